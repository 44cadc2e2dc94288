import itertools

import attrs
import pytest

import marblepegs as mp
from marblepegs.engine.cards.deck import shuffled
from tests.helpers import marbles_out, position


def cards(pile):
    return " ".join(map(str, pile))


@pytest.mark.parametrize(
    ("seed", "turn", "hand", "last"),
    [
        (0, 1, "4C 10C KD 3D JS 10S", "5C KS 9C"),
        (7, 3, "7S 3S 2D KC JD 8C", "6H QS 2C"),
        (2**256 - 1, 3, "JS 8C 9H AC 5S QD", "8C 8H AD"),
    ],
)
def test_a_seed_always_deals_the_same_game(seed, turn, hand, last):
    state = mp.new_game(seed=seed)
    assert (state.turn, cards(state.hands[turn]), cards(state.stock[-3:])) == (turn, hand, last)
    assert (state.ply, state.shuffles, state.discards, marbles_out(state)) == (0, 1, (), {})


def test_a_shuffle_can_give_every_order():
    assert {shuffled("abc", seed, 0) for seed in range(50)} == set(itertools.permutations("abc"))


def test_the_discards_go_through_the_games_next_shuffle():
    state = position({}, "2S")
    state = attrs.evolve(state, stock=(), discards=state.stock, seed=7, shuffles=3)
    after = mp.apply(state, mp.parse_move("discard 2S"))
    pile = (*state.discards, *state.hands[0])
    assert (after.hands[1][-1], *after.stock) == shuffled(pile, 7, 3) != pile


def test_first_replaces_the_lot_and_leaves_the_deal():
    games = [mp.new_game(seed=7, first=first) for first in range(4)]
    assert [game.turn for game in games] == [0, 1, 2, 3]
    assert len({(tuple(hand[:5] for hand in game.hands), game.stock) for game in games}) == 1


def test_without_a_seed_the_system_gives_128_bits(monkeypatch):
    monkeypatch.setattr("os.urandom", lambda size: b"\xff" * size)
    assert mp.new_game().seed == 2**128 - 1


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"seed": -1}, mp.SetupError, "seed must be from 0"),
        ({"seed": 2**256}, mp.SetupError, "seed must be from 0"),
        ({"seed": True}, TypeError, "seed must be an integer"),
        ({"seed": "7"}, TypeError, "seed must be an integer"),
        ({"first": 4}, mp.SetupError, "first must be from 0 to 3"),
        ({"first": -1}, mp.SetupError, "first must be from 0 to 3"),
    ],
)
def test_a_bad_seed_or_first_seat_is_refused(arguments, error, words):
    with pytest.raises(error, match=words):
        mp.new_game(**arguments)
