"""What happens during a move. Each event's ``ply`` is that of the state before the move."""

from typing import TypeAlias

import attrs

from marblepegs.model.cards import Card
from marblepegs.model.moves import Leg, Play
from marblepegs.model.places import Marbles, Place


@attrs.frozen(kw_only=True)
class CardPlayed:
    """A seat played a card. The marbles' events follow."""

    ply: int
    seat: int
    card: Card


@attrs.frozen(kw_only=True)
class CardDiscarded:
    """A seat discarded a card."""

    ply: int
    seat: int
    card: Card


@attrs.frozen(kw_only=True)
class MarbleMoved:
    """A marble took a leg."""

    ply: int
    seat: int
    """The marble's owner, who need not be the seat that played."""
    marble: int
    source: Place
    target: Place
    path: tuple[Place, ...]
    """Every hole after the source, up to the target; for a release or a hit, the target alone."""


@attrs.frozen(kw_only=True)
class MarbleBumped:
    """A marble was landed on, and went to its start (L1) or its in-spot (L3)."""

    ply: int
    seat: int
    marble: int
    source: Place
    target: Place
    by_seat: int
    """The owner of the marble that landed."""
    by_marble: int


@attrs.frozen
class TurnPassed:
    """The turn passed to ``seat``."""

    ply: int
    seat: int


@attrs.frozen
class StockReshuffled:
    """The discards became a new stock of ``size`` cards."""

    ply: int
    size: int


@attrs.frozen(kw_only=True)
class CardDrawn:
    """A seat drew a card."""

    ply: int
    seat: int
    card: Card | None
    """``None`` for every viewer but that seat."""


@attrs.frozen
class GameWon:
    """The game ended with a win for the seats in ``winners``."""

    ply: int
    winners: tuple[int, ...]


Event: TypeAlias = (
    CardPlayed
    | CardDiscarded
    | MarbleMoved
    | MarbleBumped
    | TurnPassed
    | StockReshuffled
    | CardDrawn
    | GameWon
)


@attrs.frozen(kw_only=True)
class Choices:
    """A play that is being built click by click, as given by :func:`choices`."""

    legs: tuple[Leg, ...]
    """The legs that may come next. None is a dead end."""
    move: Play | None
    """The finished play, if the legs so far make one."""
    marbles: Marbles
    """The board after the legs so far."""
    events: tuple[MarbleMoved | MarbleBumped, ...]
    """What the legs so far do to the marbles."""
