import attrs
import pytest

import marblepegs as mp
from tests.helpers import position, story


def test_a_split_with_a_chain_of_bumps_is_told_in_order():
    marbles = {0: "s0 t20", 1: "t39", 2: "t50 s2 t23"}
    state = position(marbles, "7H", teams=2, teammate_bump="in_spot")
    assert story(state, "7H t20-t23 t39-e2.4", viewer=1) == [
        "CardPlayed 0 7H",
        "MarbleMoved 0 1 t20 t23 t21,t22,t23 split 7",
        "MarbleBumped 2 2 t23 t39 0 1 landing",
        "MarbleBumped 1 0 t39 s1 2 2 landing",
        "MarbleMoved 2 2 t39 e2.4 e2.1,e2.2,e2.3,e2.4 split 7",
        "TurnPassed 1",
        f"CardDrawn 1 {state.stock[0]}",
    ]


@pytest.mark.parametrize(
    ("draw", "ending"),
    [
        ("before", ["TurnPassed 1", "StockReshuffled {}", "CardDrawn 1 None"]),
        ("after", ["StockReshuffled {}", "CardDrawn 0 None", "TurnPassed 1"]),
    ],
)
def test_the_draw_comes_before_or_after_the_turn_passes(draw, ending):
    state = position({}, "2S", draw=draw)
    state = attrs.evolve(state, stock=(), discards=state.stock, ply=9)
    size = len(state.discards) + 1
    assert story(state, "discard 2S") == ["CardDiscarded 0 2S", *(e.format(size) for e in ending)]


def test_a_win_ends_the_events():
    assert story(position({0: "t2"}, "2S", marbles=1), "2S t2-e0.1")[1:] == [
        "MarbleMoved 0 0 t2 e0.1 t3,e0.1 forward 2",
        "GameWon 0",
    ]


@pytest.mark.parametrize(
    ("powers", "leg", "path"),
    [
        ("release", "s0-t8", "t8"),
        ("hit, forward 3", "t70-t1", "t1"),
        ("forward 3, hit", "t70-t1", "t71,t0,t1"),
        ("forward 2, split 5, hit", "t70-t1", "t1"),
        ("back 3", "t70-t67", "t69,t68,t67"),
        ("back 20", "t70-t50", ",".join(f"t{hole}" for hole in range(69, 49, -1))),
        ("forward 2", "e0.1-e0.3", "e0.2,e0.3"),
    ],
)
def test_the_first_power_that_allows_a_leg_gives_its_path(powers, leg, path):
    state = position({0: "t70 e0.1", 1: "t1"}, "JS", cards={"J": powers})
    assert story(state, f"JS {leg}")[1].split()[5] == path


@pytest.mark.parametrize(
    ("powers", "path"), [("forward 16, back 8", "t9 t0"), ("back 8, forward 16", "t7 t0")]
)
def test_on_a_small_board_the_power_says_which_way_round_a_leg_went(powers, path):
    state = position({0: "t8"}, "JS", players=2, sides=2, side_length=12, cards={"J": powers})
    (move,) = mp.legal_moves(state)
    moved = mp.events(state, move, viewer=None)[1]
    assert (f"{moved.path[0]} {moved.path[-1]}", str(moved.power)) == (path, powers.split(",")[0])


def test_a_swap_moves_two_marbles_and_a_wild_card_names_the_power_used():
    state = position({0: "t10", 1: "s1 t30"}, "JK", preset="dog")
    assert story(state, "JK t10=t30")[1:3] == [
        "MarbleMoved 0 0 t10 t30 t30 swap",
        "MarbleMoved 1 1 t30 t10 t10 swap",
    ]


def test_swept_marbles_go_back_in_the_order_passed_and_before_the_landing():
    state = position({0: "t10 t12", 1: "t11", 2: "t17"}, "7S", preset="dog")
    assert story(state, "7S t10xt17")[2:5] == [
        "MarbleBumped 1 0 t11 s1 0 0 sweep",
        "MarbleBumped 0 1 t12 s0 0 0 sweep",
        "MarbleBumped 2 0 t17 s2 0 0 landing",
    ]


def test_an_illegal_move_has_no_events():
    with pytest.raises(mp.IllegalMoveError):
        story(position({}, "2S"), "2S s0-t8")
