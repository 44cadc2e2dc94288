"""The shipped suite is what the specification generates, and covers what it claims to."""

import json
import re
from hashlib import sha256
from pathlib import Path

import pytest

from marblepegs.conformance import generate, suite
from tests.spec.source import RULES

CASES = suite.shipped_cases()
PLAIN = [case for case in CASES if "needs" not in case]
STALE = "regenerate it: python -m marblepegs.conformance.generate"


def of_kind(kind):
    return [case for case in CASES if case["kind"] == kind]


def test_the_named_cases_are_what_the_specification_generates():
    made = json.loads(suite.text_of(generate.named_cases()))
    shipped = [case for case in CASES if case["rule"]]
    for case, other in zip(made["cases"] + made["more_cases"], shipped, strict=True):
        assert case | {"number": 0} == other | {"number": 0}, STALE


@pytest.mark.slow
def test_the_shipped_suite_is_what_the_specification_generates():
    current = generate.suite_text() == suite.shipped_text()
    assert current, STALE


def test_the_cases_that_need_no_addition_are_those_of_the_first_release():
    assert sha256(json.dumps(PLAIN).encode()).hexdigest().startswith("d2c75c63456b1e5f")


def test_the_file_has_a_version_and_one_numbered_case_a_line():
    text = suite.shipped_text()
    assert json.loads(text)["version"] == 1
    lines = [line for line in text.splitlines() if line.startswith('{"number"')]
    assert [json.loads(line.rstrip(","))["number"] for line in lines] == [*range(1, len(CASES) + 1)]
    assert len(text) < 1_300_000


def test_every_rule_has_examples_in_the_order_of_the_rulebook():
    named = [case for case in CASES if case["rule"]]
    assert {case["rule"] for case in named} == set(RULES)
    assert named == sorted(named, key=lambda case: ("needs" in case, RULES.index(case["rule"])))
    assert len({case["name"] for case in named}) == len(named)


def test_the_manual_lists_every_addition():
    page = (Path(__file__).parents[2] / "docs" / "porting.md").read_text("utf-8")
    rows = re.findall(r"^\| (.*?) \|", page.partition("| Addition |")[2].partition("\n\n")[0], re.M)
    needs = {need for case in CASES for need in case.get("needs", ())}
    assert set(re.findall("`(.*?)`", " ".join(rows))) == needs


def test_deals_have_the_smallest_and_largest_seeds_as_strings():
    assert {"0", str(2**256 - 1)} <= {case["seed"] for case in of_kind("deal")}


def test_every_game_is_reshuffled_and_won():
    ends = [case["checkpoints"][-1] for case in of_kind("game")]
    assert {(end["over"], end["shuffles"] > 1) for end in ends} == {(True, True)}
    assert any(len(end.get("resigned", ())) == 4 for end in ends)


def test_generated_positions_have_every_seating_and_some_wins():
    generated = [case for case in of_kind("position") if not case["rule"]]
    all_rules = [case["state"]["rules"] for case in generated]
    assert len({(rules["players"], rules["teams"]) for rules in all_rules}) == 12
    assert any(after["over"] for case in generated for after in case["after"].values())


def test_the_secrets_have_every_kind_of_event_and_each_twin_has_other_cards():
    cases = of_kind("secrets")
    assert len({event["type"] for case in cases for event in case.get("events", ())}) == 12
    for case in cases:
        state, twin = case["state"], case["twin"]["state"]
        assert (state["hands"], state["stock"]) != (twin["hands"], twin["stock"])
