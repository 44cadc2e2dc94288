"""The board's geometry as a value."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

import attrs

from marblepegs.model.mappings import FrozenMap
from marblepegs.model.places import Place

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
