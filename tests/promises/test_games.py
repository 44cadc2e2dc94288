"""Games that release 1.0.0 played go the same way, move for move and refusal for refusal."""

import json

import pytest

import marblepegs as mp
from tests.promises.pinning import GAMES, step, verdict

LINES = GAMES.read_text("utf-8").splitlines()


@pytest.mark.parametrize("number", range(len(LINES)))
def test_moves_events_views_saves_and_refusals_are_those_of_the_release(number):
    game = json.loads(LINES[number])
    state = mp.from_data(game["start"], mp.State)
    assert mp.to_data(state) == game["start"]
    for move, digests, refused in game["steps"]:
        assert {text: verdict(mp, state, text) for text in refused} == refused, state
        state, found = step(mp, state, mp.parse_move(move))
        assert found == digests, (move, state)
