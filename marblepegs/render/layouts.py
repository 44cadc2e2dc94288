"""The board's geometry as a value, for front ends that draw for themselves."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

import attrs

from marblepegs.model.checks import in_range
from marblepegs.model.mappings import FrozenMap
from marblepegs.model.places import Place
from marblepegs.model.rules import Rules, as_rules
from marblepegs.render.geometry import HOLE_RADIUS, SIZE, Polygon, rounded
from marblepegs.render.palette import COLORS

Point: TypeAlias = tuple[float, float]


def _holes(points: Mapping[Place, Point]) -> Mapping[Place, Point]:
    return FrozenMap({place: (x, y) for place, (x, y) in points.items()})


def _starts(crosses: Iterable[Iterable[Point]]) -> tuple[tuple[Point, ...], ...]:
    return tuple(tuple((x, y) for x, y in cross) for cross in crosses)


def _colors(colors: Iterable[str]) -> tuple[str, ...]:
    return tuple(colors)


@attrs.frozen(kw_only=True)
class Layout:
    """Where to draw each hole, in a square: x and y run from 0 to 1, with y down."""

    holes: Mapping[Place, Point] = attrs.field(converter=_holes)
    """The centre of every track and end-zone hole."""
    starts: tuple[tuple[Point, ...], ...] = attrs.field(converter=_starts)
    """``starts[seat][i]`` is the centre of the hole in which marble ``i`` waits."""
    colors: tuple[str, ...] = attrs.field(converter=_colors)
    """Each seat's colour, as ``'#rrggbb'``."""
    radius: float
    """The radius of a hole. Marbles of up to 1.6 times this do not touch."""


def _point(point: complex) -> Point:
    return rounded(point.real / SIZE, 5), rounded(point.imag / SIZE, 5)


def layout(rules: Rules, *, bottom: int = 0) -> Layout:
    """The board as a regular polygon, with the side of seat ``bottom`` at the bottom.

    Forward is clockwise. Times 1000, these are the coordinates that :func:`svg` uses.

    >>> layout(Rules()).holes[Track(9)]
    (0.5, 0.94776)
    """
    board = as_rules(rules).board
    polygon = Polygon(board, in_range("bottom", bottom, 0, board.players - 1))
    return Layout(
        holes={place: _point(point) for place, point in polygon.holes.items()},
        starts=[map(_point, cross) for cross in polygon.starts],
        colors=COLORS[: board.players],
        radius=rounded(HOLE_RADIUS * polygon.pitch / SIZE, 5),
    )
