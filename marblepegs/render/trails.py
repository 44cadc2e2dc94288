"""Which way the legs of a move go. Only the engine knows, so this reads it from events."""

from collections.abc import Sequence
from typing import NamedTuple

import attrs

from marblepegs import IllegalMoveError, choices, view
from marblepegs.model.events import MarbleBumped, MarbleMoved
from marblepegs.model.moves import Leg, Play
from marblepegs.model.places import Place
from marblepegs.model.state import State, View


class Trail(NamedTuple):
    """A leg, as it is drawn."""

    leg: Leg
    passed: tuple[Place, ...] = ()
    """The holes between its ends, where they are known."""
    swept: tuple[Place, ...] = ()


def trails_in(events: Sequence[MarbleMoved | MarbleBumped]) -> list[Trail]:
    """The legs that some events tell of."""
    trails: list[Trail] = []
    for before, event in zip([None, *events], events, strict=False):
        if not isinstance(event, MarbleMoved):
            continue
        # Only in a swap does a marble leave the hole that another has just reached, unbumped.
        if isinstance(before, MarbleMoved) and event.source == before.target:
            trails[-1] = Trail(Leg(before.source, before.target, manner="swap"))
            continue
        swept = tuple(
            bump.source
            for bump in events
            if isinstance(bump, MarbleBumped)
            and (bump.cause, bump.by_seat, bump.by_marble) == ("sweep", event.seat, event.marble)
        )
        leg = Leg(event.source, event.target, manner="sweep" if swept else "move")
        trails.append(Trail(leg, event.path[:-1], swept))
    return trails


def trails_of(play: Play, game: State | View) -> list[Trail]:
    """A play's legs: with their paths if it can be made on this board, and else without."""
    public = view(game, None) if isinstance(game, State) else game
    # The card is put in the hand, or the arrows would show whether the seat to move holds it.
    holding = attrs.evolve(public, seat=game.turn, hand=(play.card,))
    try:
        return trails_in(choices(holding, play.card, play.legs).events)
    except IllegalMoveError:
        return [Trail(leg) for leg in play.legs]
