"""An audit of all that a client received, against the saved game."""

import json
import re

import marblepegs as mp

CARD = re.compile(r"(?<![\w#-])(?:(?:10|[2-9AJQK])[SHDC]|JK)(?![\w-])")


def audit(frames, record, game, seat):
    """Fail if a frame holds the seed, a key, or a card that the seat had not seen by then."""
    states = record.states()
    ply = updates = 0
    for frame in frames:
        assert_no_secret(frame, record, game)
        message = json.loads(frame)
        if message["type"] == "update":
            updates += 1
            ply = message["view"]["ply"]
            assert message["view"] == mp.to_data(mp.view(states[ply], seat))
            if message["events"]:
                told = mp.events(states[ply - 1], record.moves[ply - 1], viewer=seat)
                assert message["events"] == mp.to_data(told)
        hand = () if seat is None else states[ply].hands[seat]
        known = {str(card) for card in (*hand, *(move.card for move in record.moves[:ply]))}
        assert set(CARD.findall(frame)) <= known
    assert updates


def assert_no_secret(text, record, game):
    seed = record.start.seed
    for secret in (str(seed), f"{seed:x}", game.host, *game.keys.values()):
        assert secret not in text
