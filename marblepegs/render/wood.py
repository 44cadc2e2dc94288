"""The board under the marbles: the slab, each seat's paint, the highlights and the holes."""

from collections.abc import Iterator, Sequence

from marblepegs.model.places import End, Place, Start
from marblepegs.render.arrangement import apart
from marblepegs.render.geometry import HOLE_RADIUS, RIM, Geometry
from marblepegs.render.markup import circle, line, stroke, tag
from marblepegs.render.palette import EDGE, GROOVE, HOLE, INK, PAPER, WOOD, ink_on, mix


def _slab(geometry: Geometry) -> Iterator[str]:
    """It is opaque, so that the picture is the same on a light page and a dark one."""
    board, corners = geometry.board, geometry.outline.corners()
    sides = range(board.sides)
    track = line(*(geometry.at(side, corner) for side in sides for corner in corners)) + "z"
    wood, width = track, 2 * RIM * geometry.unit
    for seat, start in enumerate(geometry.starts):
        if geometry.depth(start[0]) < 0:
            wood += line(geometry.holes[board.come_out(seat)], *start)
    yield stroke(wood, EDGE, width)
    yield tag("path", d=track, fill=WOOD)
    yield stroke(wood, WOOD, width - 12)
    yield stroke(track, GROOVE, 1.06 * geometry.unit)


def _chevrons(geometry: Geometry) -> Iterator[str]:
    """Marks that point forward, two thirds along each side or as near to that as there is room."""
    outline, own = geometry.outline, geometry.arrangement
    taken = [point * turn for turn in outline.turns for point in (*own.end_zone, *own.start)]
    taken.append((outline.hole(geometry.board.come_out_at) + own.start[0]) / 2)
    size = 0.24 * own.spread
    shape = (-size - size * 1j, 0, -size + size * 1j)
    for offset in sorted(
        range(1, outline.side_length), key=lambda o: abs(3 * o - 2 * outline.side_length)
    ):
        forward = outline.inwards(offset) * -1j
        marks = [
            [outline.hole(offset) + (2 * size * i + 1.1j * own.spread + p) * forward for p in shape]
            for i in range(3)
        ]
        points = [point for mark in marks for point in mark]
        if (
            apart(points, taken, 0.77 * own.size)
            and min(map(outline.depth, points)) > 0.67 * own.size
        ):
            path = "".join(
                line(*(geometry.at(side, point) for point in mark))
                for side in range(outline.sides)
                for mark in marks
            )
            yield stroke(path, mix(GROOVE, EDGE, 40), 0.4 * size * geometry.pitch)
            return


def _edging(color: str) -> str:
    """A pale colour needs a darker outline to show on the wood."""
    return mix(color, INK, 18) if ink_on(color) == INK else color


def _paint(geometry: Geometry, seat: int, color: str) -> Iterator[str]:
    """The lanes from a seat's in-spot into its end zone, and from its start to its come-out."""
    board, holes, unit = geometry.board, geometry.holes, geometry.unit
    start, come_out = geometry.starts[seat], holes[board.come_out(seat)]
    upright, arms = (start[:-2], start[-2:]) if board.marbles > 3 else (start, start)
    lanes = line(holes[board.in_spot(seat)], holes[End(seat, board.marbles)])
    lanes += line(upright[0], upright[-1]) + line(arms[0], arms[-1])
    yield stroke(line(come_out, start[0]), _edging(color), 0.24 * unit)
    yield stroke(lanes, _edging(color), 1.18 * unit)
    yield stroke(lanes, mix(color, PAPER, 72), 1.04 * unit)


def _holes(geometry: Geometry) -> Iterator[tuple[Place, complex]]:
    yield from geometry.holes.items()
    for seat, cross in enumerate(geometry.starts):
        yield from ((Start(seat), point) for point in cross)


def _highlights(geometry: Geometry, places: frozenset[Place]) -> Iterator[str]:
    """Every rim comes before any disc, so that highlights side by side run together."""
    lit = [(place, point) for place, point in _holes(geometry) if place in places]
    radius = geometry.unit / 2 + 3
    yield from (circle(point, radius + 5, fill=INK) for _, point in lit)
    yield from (circle(point, radius, fill="#fff", data_highlight=str(p)) for p, point in lit)


def _drilling(geometry: Geometry, colors: Sequence[str]) -> str:
    """The holes. An unseen outline widens each to a marble's size, for clicks."""
    board, radius = geometry.board, HOLE_RADIUS * geometry.unit
    fills: dict[Place, str] = {}
    for seat, color in enumerate(colors):
        ends = (End(seat, hole + 1) for hole in range(board.marbles))
        own: tuple[Place, ...] = (Start(seat), *ends, board.in_spot(seat))
        fills |= dict.fromkeys(own, mix(mix(color, INK, 18), PAPER, 38))
        fills[board.come_out(seat)] = mix(color, PAPER, 72)
    holes = (
        circle(point, radius, fill=fills.get(place, HOLE), data_place=str(place))
        for place, point in _holes(geometry)
    )
    return tag("g", *holes, stroke=HOLE, stroke_opacity=0, stroke_width=geometry.unit - 2 * radius)


def woodwork(
    geometry: Geometry, colors: Sequence[str], highlight: frozenset[Place]
) -> Iterator[str]:
    """The empty board."""
    yield from _slab(geometry)
    yield from _chevrons(geometry)
    for seat, color in enumerate(colors):
        yield from _paint(geometry, seat, color)
    for seat, color in enumerate(colors):
        come_out = geometry.holes[geometry.board.come_out(seat)]
        yield circle(come_out, 0.54 * geometry.unit, fill=_edging(color))
    yield from _highlights(geometry, highlight)
    yield _drilling(geometry, colors)
