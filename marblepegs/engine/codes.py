"""Between places and the integers that the engine computes with."""

import functools
from collections.abc import Sequence
from typing import TypeAlias

from marblepegs.model.moves import Leg
from marblepegs.model.places import ENDS, FIRST_END, FIRST_START, NOWHERE, STARTS, TRACK, Place
from marblepegs.model.state import State, View

Masks: TypeAlias = Sequence[int]
Way: TypeAlias = tuple[Leg, ...]  # The legs of a play.

PLACES: tuple[Place, ...] = (*TRACK, *(end for zone in ENDS for end in zone), *STARTS)
# A start is no hole, so it has no bit.
BITS = tuple(1 << code if code < FIRST_START else 0 for code in range(NOWHERE + 1))
NOBODY = -1
TRACK_BITS = (1 << FIRST_END) - 1
ALL_BITS = (1 << FIRST_START) - 1


@functools.cache  # Bounded by the number of pairs of places.
def way_between(source: int, target: int) -> tuple[Leg]:
    """The legs of a play that goes from one place to another, shared by all such plays."""
    return (Leg(PLACES[source], PLACES[target]),)


def mask_of(places: Sequence[Place]) -> int:
    """The mask of some places, of which no two are the same hole."""
    return sum([BITS[place._code] for place in places])


def masks_of(game: State | View) -> tuple[int, ...]:
    """Each seat's mask: left there by ``apply``, or worked out now and kept."""
    try:
        return game._masks
    except AttributeError:
        masks = tuple(map(mask_of, game.marbles))
        object.__setattr__(game, "_masks", masks)
        return masks


def codes_in(mask: int) -> list[int]:
    """The codes in a mask, highest first."""
    codes = []
    while mask:
        code = mask.bit_length() - 1
        codes.append(code)
        mask ^= BITS[code]
    return codes


def owner_at(masks: Masks, code: int) -> int:
    """Whose start this is, or whose marble is in this hole; NOBODY if the hole is empty."""
    if code >= FIRST_START:
        return code - FIRST_START
    bit = BITS[code]
    for mask in masks:
        if mask & bit:
            return masks.index(mask)  # No two seats share a hole, so no other mask is the same.
    return NOBODY
