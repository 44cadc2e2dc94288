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
        if message["type"] == "table":
            assert len(message.pop("cards")) == 53  # The name of every card that there is.
        elif message["type"] == "update" and "view" not in message:
            updates, ply = updates + 1, message["ply"]
            assert message["hand"] == mp.to_data(mp.view(states[ply], seat).hand)
        elif message["type"] == "update":
            updates, ply = updates + 1, message["view"]["ply"]
            assert message["view"] == mp.to_data(mp.view(states[ply], seat))
            if message["events"]:
                told = mp.events(states[ply - 1], record.moves[ply - 1], viewer=seat)
                assert message["events"] == mp.to_data(told)
        assert set(CARD.findall(json.dumps(message))) <= known(states, record.moves, ply, seat)
    assert updates


def known(states, moves, ply, seat):
    """The cards that a seat holds or has just given, and those that lie or last lay face up."""
    view = mp.view(states[ply], seat)
    seen = {*view.hand, view.gift, *view.discards}
    if ply:  # A shuffle may have taken them from the discards at once.
        events = mp.events(states[ply - 1], moves[ply - 1], viewer=None)
        seen |= {each.card for each in events if isinstance(each, mp.CardPlayed | mp.CardDiscarded)}
    return set(map(str, seen))


def assert_no_secret(text, record, game):
    seed = record.start.seed
    for secret in (str(seed), f"{seed:x}", game.host, *game.keys.values()):
        assert secret not in text
