"""The board under the marbles: the slab, each seat's paint, the highlights and the holes."""

from collections.abc import Iterator, Sequence

from marblepegs.model.places import ENDS, STARTS, Place
from marblepegs.render.geometry import HOLE_RADIUS, RIM, Polygon
from marblepegs.render.markup import circle, line, stroke, tag
from marblepegs.render.palette import EDGE, GROOVE, HOLE, INK, PAPER, WOOD, ink_on, mix


def _slab(polygon: Polygon) -> Iterator[str]:
    """It is opaque, so that the picture is the same on a light page and a dark one."""
    track, width = line(*polygon.corners) + "z", 2 * RIM * polygon.pitch
    yield stroke(track, EDGE, width)
    yield tag("path", d=track, fill=WOOD, stroke=WOOD, stroke_width=width - 12)
    yield stroke(track, GROOVE, 1.06 * polygon.pitch)


def _chevrons(polygon: Polygon) -> str:
    """Marks along each side that point forward."""
    size = 0.24 * polygon.spread
    shape = (-size - size * 1j, 0, -size + size * 1j)
    marks = (
        line(*(polygon.at(side, 12 + 2 * size * i + 1.1j * polygon.spread + p) for p in shape))
        for side in range(polygon.board.sides)
        for i in range(3)
    )
    return stroke("".join(marks), mix(GROOVE, EDGE, 40), 0.4 * size * polygon.pitch)


def _paint(polygon: Polygon, seat: int, color: str) -> Iterator[str]:
    """The lanes from a seat's in-spot into its end zone, and from its start to its come-out."""
    board, holes, pitch = polygon.board, polygon.holes, polygon.pitch
    start, come_out = polygon.starts[seat], holes[board.come_out(seat)]
    upright, arms = (start[:-2], start[-2:]) if board.marbles > 3 else (start, start)
    lanes = line(holes[board.in_spot(seat)], holes[ENDS[seat][board.marbles - 1]])
    lanes += line(upright[0], upright[-1]) + line(arms[0], arms[-1])
    # A pale colour needs a darker outline to show on the wood.
    outline = mix(color, INK, 18) if ink_on(color) == INK else color
    width = 2 * polygon.marble_radius + 0.08 * pitch
    yield stroke(line(come_out, start[0]), outline, 0.24 * pitch)
    yield circle(come_out, 0.54 * pitch, fill=outline)
    yield stroke(lanes, outline, width + 0.14 * pitch)
    yield stroke(lanes, mix(color, PAPER, 72), width)


def _holes(polygon: Polygon) -> Iterator[tuple[Place, complex]]:
    yield from polygon.holes.items()
    for start, cross in zip(STARTS, polygon.starts, strict=False):
        yield from ((start, point) for point in cross)


def _highlights(polygon: Polygon, places: frozenset[Place]) -> Iterator[str]:
    """Every rim comes before any disc, so that highlights side by side run together."""
    lit = [(place, point) for place, point in _holes(polygon) if place in places]
    radius = polygon.marble_radius + 4
    yield from (circle(point, radius + 5, fill=INK) for _, point in lit)
    yield from (circle(point, radius, fill="#fff", data_highlight=str(p)) for p, point in lit)


def _drilling(polygon: Polygon, colors: Sequence[str]) -> str:
    """The holes. An unseen outline widens each to meet the next, so no click falls between."""
    board, radius = polygon.board, HOLE_RADIUS * polygon.pitch
    fills: dict[Place, str] = {}
    for seat, color in enumerate(colors):
        own: tuple[Place, ...] = (STARTS[seat], *ENDS[seat], board.in_spot(seat))
        fills |= dict.fromkeys(own, mix(mix(color, INK, 18), PAPER, 38))
        fills[board.come_out(seat)] = mix(color, PAPER, 72)
    holes = (
        circle(point, radius, fill=fills.get(place, HOLE), data_place=str(place))
        for place, point in _holes(polygon)
    )
    return tag("g", *holes, stroke=HOLE, stroke_opacity=0, stroke_width=polygon.pitch - 2 * radius)


def woodwork(polygon: Polygon, colors: Sequence[str], highlight: frozenset[Place]) -> Iterator[str]:
    """The empty board."""
    yield from _slab(polygon)
    yield _chevrons(polygon)
    for seat, color in enumerate(colors):
        yield from _paint(polygon, seat, color)
    yield from _highlights(polygon, highlight)
    yield _drilling(polygon, colors)
