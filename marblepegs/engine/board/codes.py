"""Between places and the integers that the engine computes with."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from marblepegs.engine.keeping import shelf, spend
from marblepegs.model.moves import SIGNS, Leg, Manner
from marblepegs.model.places import ENDS, FIRST_END, FIRST_START, NOWHERE, STARTS, TRACK, Place

Masks: TypeAlias = Sequence[int]
Way: TypeAlias = tuple[Leg, ...]  # The legs of a play.

PLACES: tuple[Place, ...] = (*TRACK, *(end for zone in ENDS for end in zone), *STARTS)
# A start is no hole, so it has no bit.
BITS = tuple(1 << code if code < FIRST_START else 0 for code in range(NOWHERE + 1))
NOBODY = -1
TRACK_BITS = (1 << FIRST_END) - 1
ALL_BITS = (1 << FIRST_START) - 1

_ways: dict[Manner, dict[int, tuple[Leg]]] = {manner: shelf() for manner in SIGNS}


def ways_to(
    sources: Iterable[int], targets: Sequence[int], manner: Manner = "move"
) -> list[tuple[Leg]]:
    """The legs of a one-leg play from each source to each target, shared by all such plays."""
    known = _ways[manner].get
    return [
        known(source << 8 | target) or _new_way(source, target, manner)
        for source in sources
        for target in targets
    ]


def _new_way(source: int, target: int, manner: Manner) -> tuple[Leg]:
    spend(300)
    way = (Leg(PLACES[source], PLACES[target], manner=manner),)
    return _ways[manner].setdefault(source << 8 | target, way)


def mask_of(places: Iterable[Place]) -> int:
    """The mask of some places, of which no two are the same hole."""
    return sum([BITS[place._code] for place in places])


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
