"""Finding room beside the track for a seat's end zone and start (B3, B4).

Both stand square to the track if they can. Near a corner or each other they slant, on a small
board they shrink, and a start that has no room inside the track goes outside it.
"""

import cmath
import functools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from marblepegs.render.outline import Outline

_CROSS = (-1j, 0, 1j, -1, 1)

# Best first: the degrees that each leans forward, and its extra distance from the track.
_END_ZONES = (
    *((0, 0.2), (30, 0.5), (-30, 0.5), (15, 0.3), (-15, 0.3), (45, 0.7), (-45, 0.7)),
    (0, 1.4),  # Out of a triangle's corner.
)
_STARTS_INSIDE = ((0, 0.4), (45, 1.4), (-45, 1.4), (30, 1.2), (-30, 1.2), (45, 2.4), (-45, 2.4))
_START_OUTSIDE = ((180, 0.4),)
_ATTEMPTS = (
    *((scale, _STARTS_INSIDE) for scale in (1, 0.9, 0.8)),
    *((scale, _START_OUTSIDE) for scale in (1, 0.9, 0.8, 0.7, 0.6, 0.5)),
)

# The least room between centres, in marbles: beside the track, and beside another lane. No sum of
# the figures above comes to either, so the last bit of a sine cannot change the choice.
_OFF_TRACK, _APART = 1.147, 1.347


class Arrangement(NamedTuple):
    """The holes of a seat at side 0, in the terms of an outline."""

    end_zone: tuple[complex, ...]
    start: tuple[complex, ...]
    size: float
    """The width of a marble."""
    spread: float
    """The distance between neighbours in an end zone or a start."""


def cross(marbles: int) -> tuple[complex, ...]:
    """The holes of a start, as steps along (real) and away from (imaginary) the track."""
    # Four marbles leave out the middle, to stay a cross.
    return tuple(hole for hole in _CROSS if hole or marbles != 4)[:marbles]


def apart(some: Iterable[complex], others: Sequence[complex], room: float) -> bool:
    """Whether each of some points is that far from all the others."""
    return all(abs(one - other) > room for one in some for other in others)


def _crossing(one: Sequence[complex], other: Sequence[complex]) -> bool:
    """Whether two lines cross, each given by its ends."""

    def straddles(ends: Sequence[complex], line: Sequence[complex]) -> bool:
        first, second = (((end - line[0]) / (line[1] - line[0])).imag for end in ends)
        return first * second < -1e-9

    return straddles(one, other) and straddles(other, one)


def _slants(
    outline: Outline, offset: int, slants: Iterable[tuple[int, float]], scale: float
) -> Iterator[tuple[complex, complex]]:
    """For each slant from a track hole: where it begins, and its direction."""
    for degrees, gap in slants:
        way = outline.inwards(offset) * cmath.rect(1, -math.radians(degrees))
        yield outline.hole(offset) + gap * scale * way, way


def _elsewhere(outline: Outline, points: Sequence[complex]) -> list[complex]:
    """The same points at every other side."""
    return [point * turn for turn in outline.turns[1:] for point in points]


@functools.lru_cache(maxsize=128)
def arrange(sides: int, side_length: int, in_spot: int, come_out: int, marbles: int) -> Arrangement:
    """The best arrangement in which nothing touches, even with a seat at every side."""
    outline = Outline(sides, side_length)
    # Large boards have small holes but room to spare inside, so the holes there spread out.
    usual = 1.0 if sides <= 4 else 1.1 if sides == 5 else 1.25
    for scale, starts in _ATTEMPTS:
        spread = usual * scale
        size = min(spread, 1)
        for foot, way in _slants(outline, in_spot, _END_ZONES, scale):
            end_zone = [foot + (i + 1) * spread * way for i in range(marbles)]
            if min(map(outline.depth, end_zone)) < _OFF_TRACK * size:
                continue
            end_zones = _elsewhere(outline, end_zone)
            if not apart(end_zone, end_zones, _APART * size):
                continue
            end_zones += end_zone
            lanes = [(outline.hole(in_spot) * turn, end_zone[-1] * turn) for turn in outline.turns]
            for root, out in _slants(outline, come_out, starts, scale):
                start = [root + (2j + hole) * spread * out * -1j for hole in cross(marbles)]
                link = (outline.hole(come_out), start[0])
                if starts is _START_OUTSIDE or (
                    min(map(outline.depth, start)) > _OFF_TRACK * size
                    and apart(start, end_zones + _elsewhere(outline, start), _APART * size)
                    and apart([(link[0] + 2 * link[1]) / 3], end_zones, 0.947 * size)
                    and not any(_crossing(link, lane) for lane in lanes)
                ):
                    return Arrangement(tuple(end_zone), tuple(start), size, spread)
    raise AssertionError("the last attempt fits every board")
