"""Engine and specification agree on the defaults, the preset, and which rule sets are valid."""

import itertools

import pytest

import marblepegs as mp
from marblepegs.conformance import reference
from tests.comparison.compare import rules_data

NUMBERS = ("decks", "jokers", "hand_size", "marbles")
WORD_OPTIONS = ("draw", "team_help", "pass_in_spot", "own_marbles", "teammate_bump", "must_play")
WORDS = (
    *("before", "after", "always", "never", "when_finished", "when_blocked", "optional"),
    *("bump", "no_landing", "block", "start", "in_spot", "except_joker", "sometimes"),
)
KINDS = ("release", "forward", "back", "split", "seesaw", "hit", "swap")
CANDIDATES = {
    "seatings": [{"players": p, "teams": t} for p in range(11) for t in range(-1, 10)],
    "numbers": [{name: n} for name in NUMBERS for n in range(-1, 13)],
    "words": [{name: word} for name in WORD_OPTIONS for word in WORDS],
    "powers": [
        {"cards": {"5": f"{kind} {steps or ''}".strip()}} for kind in KINDS for steps in range(23)
    ],
    "lists of powers": [
        {"cards": {"5": ", ".join(f"forward {n + 1}" for n in range(size))}} for size in range(7)
    ],
    "cards that release": [
        {"jokers": jokers, "cards": {"A": "forward 1", rank: "hit, release"}}
        for jokers, rank in itertools.product((0, 1), reference.RANKS)
    ],
}


def accepted(options):
    try:
        return rules_data(mp.Rules(**options))
    except mp.RulesError:
        return None


@pytest.mark.parametrize("kind", CANDIDATES)
def test_the_same_rule_sets_are_valid(kind):
    verdicts = set()
    for options in CANDIDATES[kind]:
        rules = reference.rules_of(**options)
        valid = reference.valid_rules(rules)
        assert accepted(options) == (rules if valid else None), options
        verdicts.add(valid)
    assert verdicts == {True, False}


@pytest.mark.parametrize("players", range(2, 9))
def test_the_preset_is_the_same(players):
    preset = mp.Rules.pegs_and_jokers(players=players)
    assert rules_data(preset) == reference.pegs_and_jokers(players=players)
