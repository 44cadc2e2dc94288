"""Engine and specification agree on whole games, each carrying its own state from the seed."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import marblepegs as mp
from marblepegs import testing
from marblepegs.conformance.reference import Game
from tests.comparison.compare import rules_data, same_moves, same_successor, state_data

SEEDS = st.sampled_from([0, 2**256 - 1]) | st.integers(0, 2**256 - 1)
SLOW = pytest.mark.slow


def play_both(rules, seed, limit):
    """Play at random until a win or the limit, comparing at every ply. Return the last state."""
    rng = random.Random(seed)
    state, game = mp.new_game(rules, seed=seed), Game.deal(rules_data(rules), seed)
    assert state_data(state) == game.data()
    while (moves := same_moves(state, game)) and state.ply < limit:
        # Sorting keeps the game the same whatever order the engine lists its moves in.
        state, game = same_successor(state, game, rng.choice(sorted(moves, key=str)))
    return state


@settings(max_examples=60)
@given(testing.rules(), SEEDS, st.data())
def test_a_seed_gives_the_same_deal(rules, seed, data):
    first = data.draw(st.integers(0, rules.players - 1))
    options = rules_data(rules)
    assert state_data(mp.new_game(rules, seed=seed)) == Game.deal(options, seed).data()
    chosen = mp.new_game(rules, seed=seed, first=first)
    assert state_data(chosen) == Game.deal(options, seed, first).data()


@pytest.mark.parametrize(
    "rules",
    [
        mp.Rules(),
        mp.Rules(players=2, draw="after"),
        mp.Rules(teams=2, team_help="never", exact_finish=False, marbles=3, decks=2),
        mp.Rules.pegs_and_jokers(),
        *(pytest.param(mp.Rules(players=n), marks=SLOW) for n in (3, 5, 6, 7, 8)),
        pytest.param(mp.Rules(teams=2), marks=SLOW),
        pytest.param(mp.Rules(players=6, teams=3), marks=SLOW),
        pytest.param(mp.Rules(players=8, teams=4), marks=SLOW),
        pytest.param(mp.Rules.pegs_and_jokers(players=6), marks=SLOW),
    ],
    ids=lambda rules: repr(rules)[:50],
)
def test_a_game_is_the_same_through_reshuffles_to_the_win(rules):
    state = play_both(rules, seed=1, limit=20_000)
    assert state.over
    assert state.shuffles > 1


@pytest.mark.parametrize("size", [20, pytest.param(150, marks=SLOW)])
def test_games_under_generated_rules_are_the_same_past_a_reshuffle(size):
    @settings(max_examples=size)
    @given(testing.rules(decks=2), SEEDS)
    def compare(rules, seed):
        state = play_both(rules, seed, limit=150)
        assert state.over or state.shuffles > 1

    compare()
