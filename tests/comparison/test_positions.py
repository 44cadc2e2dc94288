"""Engine and specification agree on generated rules and crowded positions."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import marblepegs as mp
from marblepegs import testing
from tests.comparison.compare import in_spec, same_moves_and_successors

TWO_LEGS = {
    **dict.fromkeys("2345", "split 4, seesaw 3"),
    **dict.fromkeys("JQK", "hit, release, back 1"),
    "6": "seesaw 8, forward 20",
}
# Each family of rules, with the rare moves that its positions must reach.
FAMILIES = {
    "any rules": (testing.rules(), {"discard", "bump", "two legs", "win"}),
    "bump chains": (
        testing.rules(teams=2, teammate_bump="in_spot", joker_hits_teammates=True, hand_size=3),
        {"chain", "mover bumped"},
    ),
    "inexact finish": (testing.rules(exact_finish=False, hand_size=3), {"two legs", "win"}),
    "help when finished": (
        testing.rules(players=4, teams=2, team_help="when_finished", marbles=2, cards=TWO_LEGS),
        {"second leg for a teammate", "win"},
    ),
    "no help": (testing.rules(teams=2, team_help="never", hand_size=3), {"seat skipped"}),
    "splits and seesaws": (
        testing.rules(players=4, teams=2, marbles=3, hand_size=3, cards=TWO_LEGS),
        {"two legs", "bump", "win"},
    ),
}
SIZES = [150, pytest.param(1000, marks=pytest.mark.slow)]


def features(state, move, after):
    """The kinds of move that a move is."""
    legs = getattr(move, "legs", ())
    owners = {place: seat for seat, places in enumerate(state.marbles) for place in places}
    moved = sum(
        old != new
        for row, new_row in zip(state.marbles, after.marbles, strict=True)
        for old, new in zip(row, new_row, strict=True)
    )
    found = {
        "discard": not legs,
        "bump": moved > len(legs),
        "chain": moved > len(legs) + 1 == 2,
        "mover bumped": len(legs) == 1
        and legs[0].target not in after.marbles[owners[legs[0].source]],
        "two legs": len(legs) == 2,
        "second leg for a teammate": len(legs) == 2
        and owners[legs[0].source] == state.turn != owners.get(legs[1].source, state.turn),
        "seat skipped": not after.over and after.turn != (state.turn + 1) % state.rules.players,
        "win": after.over,
    }
    return [name for name, present in found.items() if present]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("family", FAMILIES)
def test_positions_have_the_same_moves_and_successors(family, size):
    rules, rare = FAMILIES[family]
    reached = Counter()

    @settings(max_examples=size)
    @given(testing.positions(rules))
    def compare(state):
        for move, after in same_moves_and_successors(state):
            reached.update(features(state, move, after))

    compare()
    assert rare <= set(reached)


@pytest.mark.parametrize("size", SIZES)
def test_apply_refuses_near_misses_that_the_specification_does_not_list(size):
    @settings(max_examples=size)
    @given(testing.positions(), st.data())
    def compare(state, data):
        listed = set(in_spec(state).moves())
        for move in data.draw(st.lists(testing.illegal_moves(state), min_size=20, max_size=20)):
            assert str(move) not in listed
            with pytest.raises(mp.IllegalMoveError):
                mp.apply(state, move)

    compare()
