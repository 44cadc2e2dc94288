"""What the server tells browsers. It is all made from views, never from a state."""

from collections.abc import Sequence

import marblepegs as mp
from marblepegs import render

from .protocol import MAX_NAME, Choose, Json
from .store import Link, Player


def lobby() -> Json:
    """What the host's form is made from."""
    presets = {"Classic": mp.Rules(), "Pegs and Jokers": mp.Rules.pegs_and_jokers()}
    return {
        "schema": mp.schema(mp.Rules),
        "presets": {name: mp.to_data(rules) for name, rules in presets.items()},
        "colors": render.layout(mp.Rules(players=8)).colors,
        "max_name": MAX_NAME,
    }


def links(rules: mp.Rules, players: Sequence[Player], keys: Sequence[Link]) -> Json:
    """For the host alone: the key of each seat (``None`` for a bot's), and the spectators'."""
    by_seat = {link.seat: link.key for link in keys if link.role != "host"}
    seats = [seat | {"key": by_seat.get(i)} for i, seat in enumerate(_seats(rules, players))]
    return {"type": "links", "seats": seats, "spectator": by_seat[None]}


def update(
    view: mp.View, events: Sequence[mp.Event], players: Sequence[Player], stopped: bool
) -> Json:
    """All that a page shows, and the events that led to it."""
    return {
        "type": "update",
        "view": mp.to_data(view),
        "events": mp.to_data(events),
        "seats": _seats(view.rules, players),
        "svg": render.svg(view, names=[player.name for player in players]),
        "playable": [str(card) for card in view.hand if mp.choices(view, card).legs],
        "discardable": [str(card) for card in view.hand if not mp.explain(view, mp.Discard(card))],
        "stopped": stopped,
    }


def choices(view: mp.View, request: Choose) -> Json:
    """What may follow a card and some legs. Legs that begin no play raise their refusal."""
    return {
        "type": "choices",
        "ply": view.ply,
        "card": mp.to_data(request.card),
        "legs": mp.to_data(request.legs),
        "choices": mp.to_data(mp.choices(view, request.card, request.legs)),
    }


def _seats(rules: mp.Rules, players: Sequence[Player]) -> list[Json]:
    return [
        {"name": player.name, "bot": player.bot, "color": color}
        for player, color in zip(players, render.layout(rules).colors, strict=True)
    ]
