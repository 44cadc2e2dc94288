"""The shipped suite is what the specification generates, and covers what it claims to."""

import json

from marblepegs.conformance import generate, suite

SECTIONS = {"B": 5, "C": 4, "T": 3, "P": 6, "M": 6, "L": 3, "H": 2, "W": 2}
RULES = [f"{letter}{n + 1}" for letter, size in SECTIONS.items() for n in range(size)]
CASES = suite.shipped_cases()


def of_kind(kind):
    return [case for case in CASES if case["kind"] == kind]


def test_the_shipped_suite_is_what_the_specification_generates():
    current = generate.suite_text() == suite.shipped_text()
    assert current, "regenerate it: python -m marblepegs.conformance.generate"


def test_the_file_has_a_version_and_one_numbered_case_a_line():
    text = suite.shipped_text()
    assert json.loads(text)["version"] == 1
    numbers = [json.loads(line.rstrip(","))["number"] for line in text.splitlines()[1:-1]]
    assert numbers == list(range(1, len(CASES) + 1))
    assert len(text) < 600_000


def test_every_rule_has_examples_in_the_order_of_the_rulebook():
    named = [case for case in CASES if case["rule"]]
    assert list(dict.fromkeys(case["rule"] for case in named)) == RULES
    assert len({case["name"] for case in named}) == len(named)


def test_deals_have_the_smallest_and_largest_seeds_as_strings():
    assert {"0", str(2**256 - 1)} <= {case["seed"] for case in of_kind("deal")}


def test_every_game_is_reshuffled_and_won():
    ends = [case["checkpoints"][-1] for case in of_kind("game")]
    assert {(end["over"], end["shuffles"] > 1) for end in ends} == {(True, True)}


def test_generated_positions_have_every_seating_and_some_wins():
    generated = [case for case in of_kind("position") if not case["rule"]]
    all_rules = [case["state"]["rules"] for case in generated]
    assert len({(rules["players"], rules["teams"]) for rules in all_rules}) == 12
    assert any(after["over"] for case in generated for after in case["after"].values())
