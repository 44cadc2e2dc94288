"""The JSON form of each of the library's types."""

import typing
from collections.abc import Mapping
from typing import Any

from marblepegs.engine.soundness import UnsoundError, check_state, check_view
from marblepegs.engine.turn import apply
from marblepegs.formats.house_rules import RulesShape
from marblepegs.formats.record import Record, replayed_record
from marblepegs.formats.shapes import (
    MAX_SAFE_INTEGER,
    Fields,
    Flag,
    Many,
    Notation,
    Nullable,
    Seed,
    Shape,
    Tagged,
    Text,
    TextMap,
    Whole,
)
from marblepegs.model import events
from marblepegs.model.cards import Card
from marblepegs.model.checks import wrong_type
from marblepegs.model.moves import Discard, Leg, Move, Play
from marblepegs.model.notation import parse_card, parse_leg, parse_move, parse_place
from marblepegs.model.places import MAX_MARBLES, MAX_SEATS, Place
from marblepegs.model.powers import MAX_STEPS
from marblepegs.model.refusals import IllegalMoveError, Refusal
from marblepegs.model.rules import Rules
from marblepegs.model.state import State, View

_MAX_CARDS = 1000

_PLACE_TEXT = r"(?:[st][0-9]+|e[0-9]+\.[0-9]+)"
_CARD_TEXT = "(?:(?:[2-9AJQK]|10)[SHDC]|JK)"
_LEG_TEXT = f"{_PLACE_TEXT}-{_PLACE_TEXT}"
_PLAY_TEXT = f"{_CARD_TEXT}(?: {_LEG_TEXT}){{1,2}}"
_DISCARD_TEXT = f"discard {_CARD_TEXT}"

_PLACE = Notation(Place, parse_place, _PLACE_TEXT, "t26")
_CARD = Notation(Card, parse_card, _CARD_TEXT, "7H")
_LEG = Notation(Leg, parse_leg, _LEG_TEXT, "t8-t11")
_PLAY = Notation(Play, parse_move, _PLAY_TEXT, "AS s0-t8")
_DISCARD = Notation(Discard, parse_move, _DISCARD_TEXT, "discard 5C")
_MOVE = Notation(Move, parse_move, f"{_PLAY_TEXT}|{_DISCARD_TEXT}", "AS s0-t8")

_COUNT = Whole(0, MAX_SAFE_INTEGER)
_SEAT = Whole(0, MAX_SEATS - 1)
_SEATS = Many(_SEAT, MAX_SEATS)
_MARBLE = Whole(0, MAX_MARBLES - 1)
_MARBLES = Many(Many(_PLACE, MAX_MARBLES), MAX_SEATS)
_CARDS = Many(_CARD, _MAX_CARDS)
_RULES = RulesShape()

_PROGRESS: dict[str, Shape] = {"turn": _SEAT, "ply": _COUNT, "over": Flag(), "winners": _SEATS}
_STATE = Fields(
    lambda **fields: check_state(State(**fields)),
    {
        "rules": _RULES,
        "marbles": _MARBLES,
        "hands": Many(_CARDS, MAX_SEATS),
        "stock": _CARDS,
        "discards": _CARDS,
        **_PROGRESS,
        "seed": Seed(),
        "shuffles": _COUNT,
    },
    saved=True,
)
_VIEW = Fields(
    lambda **fields: check_view(View(**fields)),
    {
        "rules": _RULES,
        "seat": Nullable(_SEAT),
        "marbles": _MARBLES,
        "hand": _CARDS,
        "hand_sizes": Many(_COUNT, MAX_SEATS),
        "stock_size": _COUNT,
        "discards": _CARDS,
        **_PROGRESS,
    },
)

_TRIP: dict[str, Shape] = {"seat": _SEAT, "marble": _MARBLE, "source": _PLACE, "target": _PLACE}
_EVENT_FIELDS: dict[type, dict[str, Shape]] = {
    events.CardPlayed: {"seat": _SEAT, "card": _CARD},
    events.CardDiscarded: {"seat": _SEAT, "card": _CARD},
    events.MarbleMoved: {**_TRIP, "path": Many(_PLACE, MAX_STEPS)},
    events.MarbleBumped: {**_TRIP, "by_seat": _SEAT, "by_marble": _MARBLE},
    events.TurnPassed: {"seat": _SEAT},
    events.StockReshuffled: {"size": _COUNT},
    events.CardDrawn: {"seat": _SEAT, "card": Nullable(_CARD)},
    events.GameWon: {"winners": _SEATS},
}


def _event(*kinds: type) -> Tagged:
    return Tagged({kind: Fields(kind, {"ply": _COUNT, **_EVENT_FIELDS[kind]}) for kind in kinds})


def _record(
    start: State, moves: tuple[Move, ...] = (), tags: Mapping[str, str] | None = None
) -> Record:
    state = start
    for index, move in enumerate(moves):
        try:
            state = apply(state, move)
        except IllegalMoveError as error:
            reason = f"'{move}' is illegal at ply {state.ply}: {error}"
            raise UnsoundError(f"moves[{index}]", reason) from None
    return replayed_record(start, moves, tags or {}, state)


_SHAPES: dict[Any, Shape] = {
    Rules: _RULES,
    State: _STATE,
    View: _VIEW,
    Move: _MOVE,
    events.Event: _event(*_EVENT_FIELDS),
    Refusal: Fields(
        Refusal,
        {
            "code": Text(),
            "rule": Text(),
            "message": Text(),
            "place": Nullable(_PLACE),
            "needed": Nullable(_COUNT),
        },
        optional=("place", "needed"),
    ),
    events.Choices: Fields(
        events.Choices,
        {
            "legs": Many(_LEG),
            "move": Nullable(_PLAY),
            "marbles": _MARBLES,
            "events": Many(_event(events.MarbleMoved, events.MarbleBumped)),
        },
    ),
    Record: Fields(
        _record,
        {"tags": TextMap(), "start": _STATE, "moves": Many(_MOVE)},
        optional=("tags", "moves"),
        saved=True,
    ),
    Place: _PLACE,
    Card: _CARD,
    Leg: _LEG,
    Play: _PLAY,
    Discard: _DISCARD,
    **{kind: _event(kind) for kind in _EVENT_FIELDS},
}
_NAMES = "Rules, State, View, Move, Event, Refusal, Choices, Record, Place, Card or Leg"


def shape_of_value(value: object) -> Shape:
    """The shape that writes this value."""
    for kind, shape in _SHAPES.items():
        if isinstance(value, kind):
            return shape
    raise wrong_type("the value", value, f"a {_NAMES}, or a list of them")


def shape_of_type(kind: object) -> Shape:
    """The shape that reads this type, which may be ``list[T]`` or ``tuple[T, ...]``."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if (origin is list and len(arguments) == 1) or (origin is tuple and arguments[1:] == (...,)):
        return Many(shape_of_type(arguments[0]), make=origin)
    for known, shape in _SHAPES.items():
        if kind == known:
            return shape
    given = kind.__name__ if isinstance(kind, type) else f"this {type(kind).__name__}"
    raise TypeError(f"the type must be {_NAMES}, or such as list[Event]; {given} is none of them")
