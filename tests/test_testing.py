import subprocess
import sys

import pytest
from hypothesis import find, given, settings

import marblepegs as mp
from marblepegs import testing


@settings(max_examples=30)
@given(testing.rules(players=6, draw="after"), testing.rules(teams=4))
def test_given_options_are_held_fixed(six, four_teams):
    assert (six.players, six.draw, four_teams.players) == (6, "after", 8)


@settings(max_examples=10)
@given(testing.games(mp.Rules(players=2), max_plies=7))
def test_games_keep_to_their_rules_and_length(record):
    assert (record.start.rules, len(record.moves) <= 7) == (mp.Rules(players=2), True)


@pytest.mark.parametrize(
    "wanted",
    [
        lambda rules: "seesaw" in repr(rules),
        lambda rules: "" in rules.cards.values(),
        lambda rules: rules.teams == 3 and not rules.exact_finish,
    ],
)
def test_rules_of_unusual_kinds_are_generated(wanted):
    assert wanted(
        find(testing.rules(), wanted, settings=settings(max_examples=1000, phases=["generate"]))
    )


def test_wrong_arguments_are_refused():
    with pytest.raises(TypeError, match="a Rules or a strategy"):
        testing.positions({"players": 4})
    with pytest.raises(mp.RulesError, match="cannot form"):
        find(testing.rules(players=5, teams=2), bool)


def test_without_hypothesis_the_message_says_what_to_install():
    program = "import sys; sys.modules['hypothesis'] = None; import marblepegs.testing"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stderr.endswith("needs Hypothesis, which is optional: pip install hypothesis\n")
