import subprocess
import sys

import pytest
from hypothesis import Phase, find, given, settings

import marblepegs as mp
from marblepegs import testing
from tests.helpers import marbles_out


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
        lambda rules: rules.exchange and rules.fold and rules.in_spot_at == rules.come_out_at,
        lambda rules: rules.teams == 3 and not rules.exact_finish,
    ],
)
def test_rules_of_unusual_kinds_are_generated(wanted):
    assert wanted(
        find(testing.rules(), wanted, settings=settings(max_examples=1000, phases=[Phase.generate]))
    )


@pytest.mark.parametrize(
    "fixed",
    [
        {"sides": 2},
        {"side_length": 12},
        {"in_spot_at": 24},
        {"come_out_at": 0},
        {"in_spot_at": 5, "come_out_at": 5},
        {"decks": 1, "players": 8},
        {"fold": True},
    ],
)
def test_the_other_options_are_drawn_to_fit_those_held_fixed(fixed):
    @settings(max_examples=25)
    @given(testing.rules(**fixed))
    def check(rules):
        assert {name: getattr(rules, name) for name in fixed} == fixed

    check()


def test_a_position_shrinks_to_what_the_failure_needs():
    def two_on_the_track(state):
        return sum(isinstance(place, mp.Track) for place in state.marbles[1]) >= 2

    state = find(testing.positions(mp.Rules()), two_on_the_track, settings=settings())
    assert [len(places) for places in marbles_out(state).values()] == [2]
    assert (state.turn, state.seed) == (0, 0)


def test_wrong_arguments_are_refused():
    with pytest.raises(TypeError, match="a Rules or a strategy"):
        testing.positions({"players": 4})
    with pytest.raises(mp.RulesError, match="cannot form"):
        find(testing.rules(players=5, teams=2), bool)


def test_without_hypothesis_the_message_says_what_to_install():
    program = "import sys; sys.modules['hypothesis'] = None; import marblepegs.testing"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stderr.endswith("needs Hypothesis, which is optional: pip install hypothesis\n")
