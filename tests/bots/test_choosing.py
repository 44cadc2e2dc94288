"""What all three bots promise."""

import os
import pickle
import subprocess
import sys
from collections import Counter
from pathlib import Path

import attrs
import pytest
from hypothesis import given, settings

import marblepegs as mp
from marblepegs import testing
from marblepegs.bots import Bot, GreedyBot, RandomBot, SearchBot, playouts, ranking
from tests.bots.crowd import crowded_view
from tests.helpers import position

every_bot = pytest.mark.parametrize("kind", [RandomBot, GreedyBot, SearchBot])
BUSY = position({0: "t20 t40", 1: "t30", 2: "t60", 3: "t14"}, "7H 9S 4C JK 8D AS", teams=2)


@settings(max_examples=100, derandomize=True)
@given(testing.positions())
def test_bots_choose_legal_moves_under_any_rules(state):
    seen = mp.view(state, state.turn)
    for bot in (RandomBot(), GreedyBot(), SearchBot(positions=100)):
        assert mp.explain(state, bot.choose(seen)) is None


@every_bot
def test_a_bot_is_a_frozen_value(kind):
    assert isinstance(kind(), Bot)
    assert {kind(), kind(0), pickle.loads(pickle.dumps(kind()))} == {kind(seed=0)}
    assert kind(1) != kind(2)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        kind().seed = 1


@every_bot
@pytest.mark.parametrize(
    ("seed", "error"), [(-1, mp.SetupError), (True, TypeError), ("7", TypeError), (None, TypeError)]
)
def test_a_bad_seed_is_refused(kind, seed, error):
    with pytest.raises(error, match="seed"):
        kind(seed)


@every_bot
def test_an_equal_view_gets_the_same_move(kind):
    bot, seen = kind(5), mp.view(BUSY, 0)
    assert bot.choose(seen) == bot.choose(mp.from_json(mp.to_json(seen), mp.View))


def test_choices_do_not_depend_on_the_process():
    program = """
import marblepegs as mp
from marblepegs.bots import *
bots = [RandomBot(1), GreedyBot(2), SearchBot(3, positions=150)]
state = mp.new_game(mp.Rules.pegs_and_jokers(), seed=1)
while state.ply < 60:
    move = bots[state.ply % 3].choose(mp.view(state, state.turn))
    print(move)
    state = mp.apply(state, move)
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            cwd=Path(__file__).parents[2],
        )
        for hash_seed in "12"
    )
    assert first == second
    assert len(first.splitlines()) == 60


@every_bot
def test_a_view_that_is_not_to_move_is_refused(kind):
    with pytest.raises(mp.SetupError, match="seat 0 is to move, but this view is that of seat 1"):
        kind().choose(mp.view(BUSY, 1))
    with pytest.raises(mp.SetupError, match="a spectator's"):
        kind().choose(mp.view(BUSY, None))
    with pytest.raises(mp.SetupError, match="the game is over"):
        kind().choose(mp.view(position({0: "e0.1"}, "2S", marbles=1), 0))


@every_bot
def test_a_state_is_refused_with_advice(kind):
    with pytest.raises(TypeError, match=r"view\(state, seat\)"):
        kind().choose(BUSY)


def test_the_work_is_bounded_among_thousands_of_moves(monkeypatch):
    seen, made, listed = crowded_view(), [], []
    monkeypatch.setattr(ranking, "apply", lambda *args: made.append(1) or mp.apply(*args))
    monkeypatch.setattr(playouts, "legal_moves", lambda s: listed.append(1) or mp.legal_moves(s))
    assert len(mp.legal_moves(seen)) > 16_000
    assert mp.explain(seen, SearchBot().choose(seen)) is None
    assert 0 < len(made) <= ranking.SHORTLIST
    assert 0 < len(listed) < 100


def random_choices(state, times):
    return Counter(str(RandomBot(seed).choose(mp.view(state, 0))) for seed in range(times))


def test_random_bot_counts_both_orders_of_a_split_as_one_move():
    state = position({0: "t20 t40"}, "2S 3S", cards={"2": "split 2"})
    chosen = random_choices(state, 600)
    assert len(mp.legal_moves(state)) == 4
    assert len(chosen) == 3
    assert all(160 < times < 240 for times in chosen.values())


def test_random_bot_keeps_a_split_that_has_only_one_order():
    state = position({0: "e0.1 e0.2"}, "2S", cards={"2": "split 2"})
    assert list(random_choices(state, 5)) == ["2S e0.2-e0.3 e0.1-e0.2"]


def test_ranking_has_one_option_for_each_outcome():
    seen = mp.view(position({0: "t20 t40"}, "9S 9H KS QS"), 0)
    options = ranking.ranked(seen, mp.legal_moves(seen), lambda *_: 0)
    assert Counter(str(option.move.card) for option in options) == {"9S": 8, "KS": 2}


def test_random_bot_keeps_both_orders_where_they_leave_different_boards():
    # Whichever of the teammates reaches t22 second bumps the other.
    state = position({0: "t20", 2: "t21"}, "3S", teams=2, cards={"3": "split 3"})
    assert {"3S t20-t22 t21-t22", "3S t21-t22 t20-t22"} <= set(random_choices(state, 60))
