"""The arrows that show a move."""

import itertools
from collections.abc import Iterator, Sequence

from marblepegs.model.places import Marbles, Place, Start
from marblepegs.render.arrangement import apart
from marblepegs.render.geometry import Geometry
from marblepegs.render.markup import circle, lettering, line, pair, stroke, tag
from marblepegs.render.palette import INK, PAPER
from marblepegs.render.trails import Trail


def _point(geometry: Geometry, marbles: Marbles, place: Place, other_end: Place) -> complex:
    if not isinstance(place, Start):
        return geometry.holes[place]
    # After the move, the marble is at the other end; before it, it is the first in the start (P1).
    own = marbles[place.seat]
    index = next((own.index(where) for where in (other_end, place) if where in own), 0)
    return geometry.starts[place.seat][index]


def _unit(vector: complex) -> complex:
    return vector / abs(vector)


def _beside(geometry: Geometry, points: Sequence[complex], lift: float) -> list[complex]:
    """Points that follow the holes passed, on the side towards the middle of the board."""
    turn = (points[1] - geometry.middle) / (points[0] - geometry.middle)
    inwards = 1j if turn.imag > -1e-9 else -1j
    lifted = [
        point + _unit(after - before) * inwards * lift
        for before, point, after in zip(points, points[1:], points[2:], strict=False)
    ]
    # On the inside of a bend, some would fall back on the path.
    return [point for point in lifted if apart([point], points, 0.83 * lift)]


def _hop(geometry: Geometry, source: complex, target: complex, lift: float) -> list[complex]:
    """Two points that bow a line into the board."""
    chord = target - source
    aside = _unit(chord) * 1j
    if ((geometry.middle - (source + target) / 2) / aside).real < -0.001:
        aside = -aside
    rise = aside * (lift + 0.05 * min(abs(chord), 12 * geometry.unit))
    # The ends of a long hop lean towards each other; those of a short one bulge apart.
    lean = _unit(chord) * (0.3 * abs(chord) - 0.4 * lift)
    return [source + rise + lean, target + rise - lean]


def _head(hole: complex, coming_from: complex, radius: float, size: float) -> tuple[str, complex]:
    """The outline of an arrowhead that touches a marble, and where the shaft joins it."""
    heading = _unit(hole - coming_from)
    tip = hole - heading * radius
    neck = tip - heading * size
    return line(tip, neck + 0.45j * size * heading, neck - 0.45j * size * heading) + "z", neck


def _arrow(
    geometry: Geometry, trail: Trail, points: Sequence[complex], lane: int, number: int | None
) -> Iterator[str]:
    """An arrow clear of the holes that it passes, with a head at both ends for a swap."""
    radius, size = geometry.unit / 2, max(0.52 * geometry.unit, 19)
    source, target, lift = points[0], points[-1], radius + (1.5 + 0.8 * lane) * size
    bends = _beside(geometry, points, lift) if len(points) > 3 else []
    bends = bends or _hop(geometry, source, target, lift)

    heads, neck = _head(target, bends[-1], radius, size)
    tail = source + _unit(bends[0] - source) * radius
    if trail.leg.manner == "swap":
        other, tail = _head(source, bends[0], radius, size)
        heads += other
    joints = [(one + two) / 2 for one, two in itertools.pairwise(bends)]
    curves = (f"Q{pair(a)} {pair(b)}" for a, b in zip(bends, [*joints, neck], strict=True))
    shaft = f"M{pair(tail)}{''.join(curves)}"
    crosses = "".join(
        line(geometry.holes[place] - way * radius * 0.6, geometry.holes[place] + way * radius * 0.6)
        for place in trail.swept
        if not isinstance(place, Start)
        for way in (1 + 1j, 1 - 1j)
    )
    yield stroke(shaft + crosses, PAPER, 0.24 * size + 5) + stroke(heads, PAPER, 0.1 * size + 5)
    yield stroke(shaft, INK, 0.24 * size)
    yield tag("path", d=heads, fill=INK, stroke=INK, stroke_width=0.1 * size)
    if crosses:
        swept = tag(
            "g", stroke(crosses, INK, 0.24 * size), data_swept=" ".join(map(str, trail.swept))
        )
        yield swept
    if number is not None:
        at = joints[len(joints) // 2] if joints else (tail + 2 * bends[0] + neck) / 4
        yield circle(at, 0.56 * size, fill=PAPER, stroke=INK, stroke_width=0.1 * size)
        x, y, font = at.real, at.imag + 0.32 * size, 0.9 * size
        yield lettering(
            "text", str(number), x=x, y=y, font_size=font, text_anchor="middle", fill=INK
        )


def arrows(geometry: Geometry, marbles: Marbles, trails: Sequence[Trail]) -> Iterator[str]:
    """An arrow for each leg, numbered if there are several, on the board before or after them."""
    lanes: list[set[Place]] = [set() for _ in trails]
    for number, trail in enumerate(trails, 1):
        source, target = trail.leg.source, trail.leg.target
        if source == target and not trail.passed:
            continue
        points = [
            _point(geometry, marbles, source, target),
            *(_point(geometry, marbles, place, source) for place in trail.passed),
            _point(geometry, marbles, target, source),
        ]
        # Legs over the same holes run side by side.
        lane = next(i for i, used in enumerate(lanes) if used.isdisjoint((*trail.passed, target)))
        lanes[lane].update((*trail.passed, target))
        drawn = _arrow(geometry, trail, points, lane, number if len(trails) > 1 else None)
        yield tag("g", *drawn, data_leg=str(trail.leg))
