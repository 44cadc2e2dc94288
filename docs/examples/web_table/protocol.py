"""Reading what browsers send. Nothing in it is trusted."""

import json
from dataclasses import dataclass
from typing import Any, TypeAlias

import marblepegs as mp

from .store import Player

Json: TypeAlias = dict[str, Any]

MAX_BYTES = 8192
MAX_NAME = 40


class BadMessageError(ValueError):
    """A message that the server will not act on. Its text is for the sender."""


@dataclass(frozen=True)
class Choose:
    """Asks what may follow a card and the legs so far."""

    ply: int
    card: mp.Card
    legs: list[mp.Leg]


@dataclass(frozen=True)
class Submit:
    """Makes a move."""

    ply: int
    move: mp.Move


def _parse(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BadMessageError("That is not JSON.") from None


def read_key(text: str | bytes) -> str:
    """The key in a socket's first message."""
    match _parse(text):
        case {"type": "join", "key": str(key)} if key.isascii():
            return key
    raise BadMessageError("The first message must be a join with a key.")


def read_request(text: str | bytes) -> Choose | Submit:
    """Any later message."""
    match _parse(text):
        case {"type": "choose", "ply": ply, "card": card, "legs": legs} if type(ply) is int:
            return Choose(ply, mp.from_data(card, mp.Card), mp.from_data(legs, list[mp.Leg]))
        case {"type": "move", "ply": ply, "move": move} if type(ply) is int:
            return Submit(ply, mp.from_data(move, mp.Move))
    raise BadMessageError("Send a choose with ply, card and legs, or a move with ply and move.")


def read_table(text: bytes) -> tuple[mp.Rules, list[Player]]:
    """The host's form."""
    match _parse(text):
        case {"rules": options, "players": list(players)}:
            rules = mp.from_data(options, mp.Rules)
            if len(players) == rules.players:
                return rules, [_player(player) for player in players]
    raise BadMessageError("A table needs rules, and a player for each seat.")


def _player(data: object) -> Player:
    match data:
        case {"name": str(name), "bot": bool(bot)} if 0 < len(name.strip()) <= MAX_NAME:
            return Player(name.strip(), bot)
    raise BadMessageError(f"Each player needs a name of 1 to {MAX_NAME} characters and a bot flag.")
