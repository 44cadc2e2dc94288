"""What a seat does on its turn (T1)."""

from collections.abc import Iterable
from typing import TypeAlias

import attrs

from marblepegs.model.cards import Card
from marblepegs.model.checks import as_items, wrong_type
from marblepegs.model.errors import SetupError
from marblepegs.model.hidden import Coded
from marblepegs.model.places import Place


def as_card(value: Card) -> Card:
    """Take a card."""
    if not isinstance(value, Card):
        raise wrong_type("card", value, "a Card", "parse_card(text) reads one")
    return value


def _as_place(value: Place) -> Place:
    if not isinstance(value, Place):
        expected = "a Start, Track or End"
        raise wrong_type("each end of a leg", value, expected, "parse_place(text) reads one")
    return value


@attrs.frozen
class Leg(Coded):
    """One marble's trip: ``t8-t11``. The target is where it first lands (L3)."""

    source: Place = attrs.field(converter=_as_place)
    target: Place = attrs.field(converter=_as_place)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_code", self.source._code << 8 | self.target._code)

    def __str__(self) -> str:
        return f"{self.source}-{self.target}"


def as_legs(value: Iterable[Leg], least: int = 0) -> tuple[Leg, ...]:
    """Take the legs of a play, or its first few."""
    legs = as_items("legs", value, "Leg values")
    for leg in legs:
        if not isinstance(leg, Leg):
            raise wrong_type("each leg", leg, "a Leg", "Leg(source, target) makes one")
    if not least <= len(legs) <= 2:
        raise SetupError(f"a play has one or two legs, not {len(legs)}")
    return legs


def _play_legs(value: Iterable[Leg]) -> tuple[Leg, ...]:
    return as_legs(value, least=1)


@attrs.frozen(weakref_slot=False)
class Play:
    """A card used for one leg or two: ``AS s0-t8``, ``7H t8-t11 t30-t34``."""

    card: Card = attrs.field(converter=as_card)
    legs: tuple[Leg, ...] = attrs.field(converter=_play_legs)

    def __str__(self) -> str:
        return " ".join(map(str, (self.card, *self.legs)))


@attrs.frozen
class Discard:
    """A card given up without moving: ``discard 5C``."""

    card: Card = attrs.field(converter=as_card)

    def __str__(self) -> str:
        return f"discard {self.card}"


Move: TypeAlias = Play | Discard


def as_move(value: Move) -> Move:
    """Take a move."""
    if not isinstance(value, (Play, Discard)):
        raise wrong_type("move", value, "a Play or a Discard", "parse_move(text) reads one")
    return value
