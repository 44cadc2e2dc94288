"""A loaded state or view that no game could be in is refused, with the path to the fault."""

import pytest

import marblepegs as mp
from tests.helpers import after, position

CLASSIC = position({1: "t30"}, "5S")
MERCY = position({}, "5S", mercy=2)
DOG = position({0: "t8"}, "5S", preset="dog", fresh=[0])
DEALT = mp.new_game(mp.Rules.preset("dog"), seed=1, first=0)
GIVEN = mp.apply(DEALT, mp.legal_moves(DEALT)[0])
THREE = mp.new_game(mp.Rules.preset("dog", players=3), seed=1, first=0)
GONE = after(CLASSIC, mp.Resign(2))


@pytest.mark.parametrize(
    ("game", "changes", "path", "words"),
    [
        (CLASSIC, {"waits": [0, 0, 0, 0]}, "waits", "only for games with mercy"),
        (CLASSIC, {"fresh": [0]}, "fresh", "only for games with safe_come_out"),
        (CLASSIC, {"round": 1}, "round", "only for games with deal"),
        (CLASSIC, {"lead": 1}, "lead", "only for games with deal"),
        (CLASSIC, {"giving": True}, "giving", "only for games with exchange"),
        (MERCY, {"waits": [0]}, "waits", "must be 4, not 1"),
        (MERCY, {"waits": [0, 3, 0, 0]}, "waits[1]", "up to 2"),
        (DOG, {"fresh": [0, 1]}, "fresh[1]", "no marble on its come-out, t24"),
        (DOG, {"fresh": [0, 0]}, "fresh", "each once"),
        (DOG, {"fresh": [5]}, "fresh[0]", "the seats are 0 to 3"),
        (DOG, {"lead": 4}, "lead", "the seats are 0 to 3"),
        (DOG, {"round": 1}, "hands[1]", "0 to 5 cards, not 6"),
        (DOG, {"gifts": ["2S", None, None, None]}, "gifts", "only during an exchange"),
        (DOG, {"resigned": [1]}, "resigned", "for its whole team"),
        (DEALT, {"gifts": [None]}, "gifts", "must be 4, not 1"),
        (DEALT, {"gifts": [None, "2S", None, None]}, "gifts[1]", "has not given"),
        (DEALT, {"turn": 1}, "hands[0]", "5 to 5 cards, not 6"),
        (GIVEN, {"gifts": [None] * 4}, "gifts[0]", "so it has given"),
        (THREE, {"giving": True, "gifts": [None] * 3}, "turn", "no teammate in play"),
        (CLASSIC, {"resigned": [0, 1, 2, 3]}, "resigned", "last team left would have won"),
        (CLASSIC, {"resigned": [1]}, "marbles[1]", "are in its start"),
        (CLASSIC, {"resigned": [2]}, "hands[2]", "0 to 0 cards"),
        (CLASSIC, {"resigned": [0, 2, 3]}, "winners", r"the winners are \[1\]"),
        (CLASSIC, {"over": True}, "over", "exactly when a team has won"),
        (GONE, {"turn": 2}, "turn", "has resigned"),
        (mp.view(GIVEN, 0), {"gift": None}, "gift", "so it has given"),
        (mp.view(GIVEN, 1), {"gift": "2S"}, "gift", "has not given"),
        (mp.view(GIVEN, 1), {"stock_size": 87}, "stock_size", "must be 86"),
    ],
)
def test_an_impossible_field_is_named(game, changes, path, words):
    assert mp.from_data(mp.to_data(game), type(game)) == game
    with pytest.raises(mp.FormatError, match=words) as caught:
        mp.from_data(mp.to_data(game) | changes, type(game))
    assert caught.value.path == path
