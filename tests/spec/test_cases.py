"""The specification agrees with the worked positions."""

import json
from pathlib import Path

import pytest

from marblepegs.spec import board, game
from tests.spec import notation

LINES = (Path(__file__).parents[1] / "data" / "cases.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


def cases_with(key):
    chosen = [pytest.param(case, id=case["name"]) for case in CASES if key in case]
    return pytest.mark.parametrize("case", chosen)


def state_of(case):
    rules = notation.rules(**case["rules"])
    state = notation.state(rules, case["marbles"], case["hand"], case["turn"])
    assert board.valid_position(rules, state.marbles)
    return state


@cases_with("exactly")
def test_lists_exactly_these_moves(case):
    assert list(game.legal_moves(state_of(case))) == sorted(map(notation.move, case["exactly"]))


@cases_with("legal")
def test_lists_these_moves_among_others(case):
    assert set(map(notation.move, case["legal"])) <= set(game.legal_moves(state_of(case)))


@cases_with("refused")
def test_lists_no_refused_move(case):
    assert set(map(notation.move, case["refused"])).isdisjoint(game.legal_moves(state_of(case)))


@cases_with("after")
def test_a_move_leaves_this_board_turn_and_winners(case):
    state, expected = state_of(case), case["after"]
    move = notation.move(expected["move"])
    assert move in game.legal_moves(state)
    after = game.successor(state, move)
    assert after.marbles == notation.position(state.rules, expected["marbles"])
    assert (after.turn, list(after.winners)) == (expected["turn"], expected["winners"])
