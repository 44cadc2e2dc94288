"""Small positions, each of which shows one thing that the search or a landing must get right."""

import attrs
import pytest

import marblepegs as mp
from tests.helpers import marbles_out, position

LOOSE = {"exact_finish": False}
ROUND = {"pass_in_spot": "when_blocked"}
CHAINS = {"teams": 2, "teammate_bump": "in_spot"}
FAILING = CHAINS | {"own_marbles": "no_landing"}

# The marbles, the options and the powers of the one card held; then the legs of all its plays.
# fmt: off
PLAYS = {
    "each seat hits from its own start": (
        {1: "t30"}, {"teams": 2, "joker_from_start": True}, "hit", "s0-t30, s2-t30"),
    "an empty start hits nothing": (
        {0: "t20", 1: "t30"}, {"marbles": 1, "joker_from_start": True}, "hit", "t20-t30"),
    "a marble in the end zone hits nothing": ({0: "t20 e0.1", 1: "t30"}, {}, "hit", "t20-t30"),
    "teammates hit each other, and not themselves": (
        {0: "t20", 2: "t30"}, {"teams": 2, "joker_hits_teammates": True}, "hit",
        "t20-t30, t30-t20"),
    "a hit that is also a count is one play": (
        {0: "t20", 1: "t22"}, {}, "hit, forward 2", "t20-t22"),
    "two counts shortened to one hole are one play": (
        {0: "e0.4"}, LOOSE, "forward 2, forward 3", "e0.4-e0.5"),
    "two divisions shortened to the same holes are one play": (
        {0: "e0.2 e0.4"}, LOOSE, "split 4",
        "e0.2-e0.3 e0.4-e0.5, e0.4-e0.5 e0.2-e0.3, e0.4-e0.5 e0.2-e0.4"),
    "a marble on t0 is like any other": (
        {0: "t0 t20"}, {}, "release, forward 2", "s0-t8, t0-t2, t20-t22"),
    "the longest counts forward and back are kept apart": (
        {0: "t40"}, {}, "forward 20, back 20, forward 19, back 19",
        "t40-t60, t40-t20, t40-t59, t40-t21"),
    "a shortened move stops at the first marble in its way": (
        {0: "t3 e0.2 e0.3"}, LOOSE | {"marbles": 3}, "forward 9", "t3-e0.1"),
    "a count too long for the end zone goes round": ({0: "t3"}, ROUND, "forward 6", "t3-t9"),
    "a count that reaches the last hole must go in": ({0: "t3"}, ROUND, "forward 5", "t3-e0.5"),
    "a marble deep in the end zone sends a count round": (
        {0: "t3 e0.5"}, ROUND, "forward 5", "t3-t8"),
    "going round is one play, however many marbles block the end zone": (
        {0: "t3 e0.4 e0.5"}, ROUND, "forward 5", "t3-t8"),
    "a count that can be shortened must go in": (
        {0: "t3 e0.5"}, ROUND | LOOSE, "forward 6", "t3-e0.4"),
    "a count goes round when it cannot gain even one hole": (
        {0: "t3 e0.1"}, ROUND | LOOSE, "forward 6", "t3-t9, e0.1-e0.5"),
    "a seat that never helps has no second leg after it finishes": (
        {0: "t3", 2: "t50"}, {"teams": 2, "team_help": "never", "marbles": 1},
        "split 2, forward 1", "t3-e0.1"),
    "a chain that ends well is allowed where others would fail": (
        {0: "t20 t3", 2: "t22"}, FAILING, "forward 2", "t20-t22, t3-e0.2, t22-t24"),
    "a chain may end on its own colour where that is a bump": (
        {0: "t20", 2: "t22 t39"}, CHAINS, "forward 2", "t20-t22, t22-t24, t39-e2.2"),
}
# The same, but then some plays that are legal, and some that are not.
SPLITS = {
    "a first leg may stop short of another marble": (
        {0: "t3 e0.3 t40"}, LOOSE, "split 5", "t3-e0.2 t40-t41", "t3-e0.1 t40-t41"),
    "a chain fails on either leg, unless the first clears the in-spot": (
        {0: "t20 t50", 2: "t22 t39"}, FAILING, "split 3",
        "t20-t21 t50-t52, t39-e2.1 t20-t22", "t20-t22 t50-t51, t50-t51 t20-t22"),
    "a chain fails after a first leg that bumps": (
        {0: "t20 t50", 1: "t51", 2: "t22 t39"}, FAILING, "split 3",
        "t50-t51 t22-t24", "t50-t51 t20-t22"),
    "a chain fails from the hole that the first leg has just reached": (
        {0: "t20 t3", 2: "t21"}, FAILING, "split 3", "t20-t22 t3-e0.1", "t20-t22 t21-t22"),
    "a chain that ends well may be either leg": (
        {0: "t20 t3 t50", 2: "t22"}, FAILING, "split 3", "t20-t22 t50-t51, t50-t51 t20-t22", ""),
    "the teammate that a chain moves may take the second leg": (
        {0: "t20", 1: "t39", 2: "t22"}, CHAINS, "split 3", "t20-t22 t39-e2.1", "t20-t22 t22-t23"),
    "a marble that its own chain bumps onto a third takes no second leg": (
        {0: "t37", 1: "t3", 2: "t39"}, CHAINS, "split 3", "t37-t39 t39-e2.1", "t37-t39 t3-e0.1"),
}
# fmt: on


def listed(state):
    return sorted(map(str, mp.legal_moves(state)))


def with_jack(plays):
    return sorted(f"JS {legs}" for legs in plays.split(", ") if legs)


@pytest.mark.parametrize(("marbles", "options", "powers", "plays"), PLAYS.values(), ids=PLAYS)
def test_these_are_all_the_plays(marbles, options, powers, plays):
    assert listed(position(marbles, "JS", cards={"J": powers}, **options)) == with_jack(plays)


@pytest.mark.parametrize(
    ("marbles", "options", "powers", "legal", "illegal"), SPLITS.values(), ids=SPLITS
)
def test_each_leg_of_a_split_is_judged_on_its_own_board(marbles, options, powers, legal, illegal):
    moves = listed(position(marbles, "JS", cards={"J": powers}, **options))
    assert [move for move in with_jack(f"{legal}, {illegal}") if move in moves] == with_jack(legal)


def test_a_card_without_a_marble_to_move_does_not_hide_the_next():
    assert listed(position({}, "2S AS")) == ["AS s0-t8"]


@pytest.mark.parametrize(
    ("must_play", "hand", "may_discard"),
    [
        ("always", "JK", False),
        ("never", "2S", True),
        ("except_joker", "9S", True),
        ("except_joker", "JK 9S", True),
        ("except_joker", "JK 2S", False),
        ("except_joker", "2S JK", False),
    ],
)
def test_which_plays_forbid_a_discard(must_play, hand, may_discard):
    state = position({0: "t20", 1: "t30"}, hand, must_play=must_play)
    discard = mp.Discard(state.hands[0][0])
    assert (discard in mp.legal_moves(state)) == may_discard
    assert (mp.explain(state, discard) is None) == may_discard


def test_a_bumped_teammate_goes_to_its_start_by_default():
    state = position({0: "t20", 2: "t22"}, "2S", teams=2)
    assert marbles_out(mp.apply(state, mp.parse_move("2S t20-t22"))) == {0: ["t22"]}


def test_a_marble_that_bumps_its_own_colour_keeps_its_number():
    after = mp.apply(position({0: "t20 t22"}, "2S"), mp.parse_move("2S t20-t22"))
    assert after.marbles[0][:2] == (mp.Track(22), mp.Start(0))


def test_the_plays_and_states_that_the_engine_makes_are_frozen():
    state = position({}, "AS")
    [play] = mp.legal_moves(state)
    for value, field in ((play, "card"), (mp.apply(state, play), "turn")):
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            setattr(value, field, None)
