import attrs
import pytest

import marblepegs as mp
from tests.helpers import position


def told(state, text, viewer=None):
    """Each event as a line: its class, then its fields after the ply."""
    lines = []
    for event in mp.events(state, mp.parse_move(text), viewer=viewer):
        ply, *fields = attrs.astuple(event, recurse=False)
        assert ply == state.ply
        words = [",".join(map(str, f)) if isinstance(f, tuple) else str(f) for f in fields]
        lines.append(" ".join([type(event).__name__, *words]))
    return lines


def test_a_split_with_a_chain_of_bumps_is_told_in_order():
    marbles = {0: "s0 t20", 1: "t39", 2: "t50 s2 t23"}
    state = position(marbles, "7H", teams=2, teammate_bump="in_spot")
    assert told(state, "7H t20-t23 t39-e2.4", viewer=1) == [
        "CardPlayed 0 7H",
        "MarbleMoved 0 1 t20 t23 t21,t22,t23",
        "MarbleBumped 2 2 t23 t39 0 1",
        "MarbleBumped 1 0 t39 s1 2 2",
        "MarbleMoved 2 2 t39 e2.4 e2.1,e2.2,e2.3,e2.4",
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
    assert told(state, "discard 2S") == ["CardDiscarded 0 2S", *(e.format(size) for e in ending)]


def test_a_win_ends_the_events():
    assert told(position({0: "t2"}, "2S", marbles=1), "2S t2-e0.1")[1:] == [
        "MarbleMoved 0 0 t2 e0.1 t3,e0.1",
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
    assert told(state, f"JS {leg}")[1].split()[-1] == path


def test_an_illegal_move_has_no_events():
    with pytest.raises(mp.IllegalMoveError):
        told(position({}, "2S"), "2S s0-t8")
