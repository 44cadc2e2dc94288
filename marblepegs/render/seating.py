"""Finding room for the name plates, which stay level whichever way their sides run."""

import functools
import itertools
import math
from collections.abc import Iterable
from typing import NamedTuple

from marblepegs.model.board import Board
from marblepegs.model.places import SIDE, TRACK, End
from marblepegs.render.geometry import Polygon

PLATE_HEIGHT = 76
_GAP, _STRIP = 12, 70

# By the number of sides.
WIDEST_PLATE = {3: 290, 4: 330, 5: 260, 6: 260, 7: 240, 8: 250}

# A triangle is full inside, so its plates stand outside: below it, to its left and to its right.
_BESIDE_TRIANGLE = (500 + 990j, 150 + 290j, 850 + 290j)

# Steps along a side and in from it, nearest first. Sideways steps count for more.
_STEPS = sorted(
    itertools.starmap(complex, itertools.product(range(-120, 121, 20), range(0, 400, 8))),
    key=lambda step: 4 * step.real**2 + step.imag**2,
)


def picture_height(polygon: Polygon) -> float:
    """The height of the board and its plates."""
    return polygon.height + (PLATE_HEIGHT + 18 if polygon.board.sides == 3 else 0)


class _Obstacle(NamedTuple):
    """A rectangle, or a point, that plates keep a margin away from."""

    centre: complex
    margin: float
    width: float = 0
    height: float = 0

    def blocks(self, centre: complex, width: float) -> bool:
        way = self.centre - centre
        across = max(abs(way.real) - (width + self.width) / 2, 0)
        down = max(abs(way.imag) - (PLATE_HEIGHT + self.height) / 2, 0)
        # The allowance settles ties alike on every machine.
        return math.hypot(across, down) < self.margin - 1e-6


def _place(polygon: Polygon, seat: int, width: float, obstacles: Iterable[_Obstacle]) -> complex:
    side, come_out = divmod(polygon.board.come_out(seat).hole, SIDE)
    anchor, forward = polygon.at(side, complex(come_out, 3)), polygon.forward(side)
    # Whatever is nearest is likeliest to be in the way, so it is asked first.
    nearest = sorted(obstacles, key=lambda obstacle: abs(obstacle.centre - anchor))
    centres = (anchor + step * forward for step in _STEPS)
    free = (at for at in centres if not any(obstacle.blocks(at, width) for obstacle in nearest))
    return next(free, polygon.middle)


@functools.lru_cache(maxsize=128)
def plate_centres(board: Board, bottom: int, widths: tuple[float, ...]) -> tuple[complex, ...]:
    """For each seat, the nearest spot to its start that covers no hole and no other plate."""
    if board.sides == 3:
        return tuple(_BESIDE_TRIANGLE[(seat - bottom) % 3] for seat in range(3))
    polygon = Polygon(board, bottom)
    inside = [point for place, point in polygon.holes.items() if isinstance(place, End)]
    inside += itertools.chain(*polygon.starts)
    obstacles = [_Obstacle(hole, polygon.marble_radius + _GAP) for hole in inside]
    # The strip along the track is kept for arrows.
    track = TRACK[: board.track_length]
    obstacles += [_Obstacle(polygon.holes[place], _STRIP) for place in track]
    centres = {}
    # From the top down, since the top of a board with an odd number of sides has the least room.
    for seat in sorted(range(board.players), key=lambda seat: round(polygon.starts[seat][0].imag)):
        centres[seat] = _place(polygon, seat, widths[seat], obstacles)
        obstacles.append(_Obstacle(centres[seat], _GAP, widths[seat], PLATE_HEIGHT))
    return tuple(centres[seat] for seat in range(board.players))
