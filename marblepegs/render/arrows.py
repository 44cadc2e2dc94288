"""The arrows that show a move."""

from collections.abc import Iterator, Sequence

from marblepegs.model.moves import Leg
from marblepegs.model.places import Marbles, Place, Start
from marblepegs.render.geometry import Polygon
from marblepegs.render.markup import line, pair, stroke, tag
from marblepegs.render.palette import INK, PAPER


def _point(polygon: Polygon, marbles: Marbles, place: Place, other_end: Place) -> complex:
    if not isinstance(place, Start):
        return polygon.holes[place]
    # After the move, the marble is at the other end; before it, it is the first in the start (P1).
    own = marbles[place.seat]
    index = next((own.index(where) for where in (other_end, place) if where in own), 0)
    return polygon.starts[place.seat][index]


def _unit(vector: complex) -> complex:
    return vector / abs(vector)


def _arrow(polygon: Polygon, source: complex, target: complex) -> Iterator[str]:
    """A hop that bows into the board, clear of the holes that it passes."""
    pitch, chord, halfway = polygon.pitch, target - source, (source + target) / 2
    aside = _unit(chord) * 1j
    if ((polygon.middle - halfway) / aside).real < -0.001:
        aside = -aside
    size = max(0.52 * pitch, 19)
    lift = aside * (polygon.marble_radius + 1.9 * size + 0.06 * min(abs(chord), 12 * pitch))
    # The ends of a long hop lean towards each other; those of a short one bulge apart.
    lean = _unit(chord) * (0.36 * abs(chord) - 1.2 * size)
    rise, fall = source + lift + lean, target + lift - lean

    heading = _unit(target - fall)
    tail = source + _unit(rise - source) * polygon.marble_radius
    tip = target - heading * polygon.marble_radius
    neck = tip - heading * size
    shaft = f"M{pair(tail)}C{pair(rise)} {pair(fall)} {pair(neck)}"
    head = line(tip, neck + 0.45j * size * heading, neck - 0.45j * size * heading) + "z"
    yield stroke(shaft, PAPER, 0.24 * size + 5) + stroke(head, PAPER, 0.1 * size + 5)
    yield stroke(shaft, INK, 0.24 * size)
    yield tag("path", d=head, fill=INK, stroke=INK, stroke_width=0.1 * size)


def arrows(polygon: Polygon, marbles: Marbles, legs: Sequence[Leg]) -> Iterator[str]:
    """An arrow for each leg, on the board before the move or the board after it."""
    for leg in legs:
        if leg.source != leg.target:
            source = _point(polygon, marbles, leg.source, leg.target)
            target = _point(polygon, marbles, leg.target, leg.source)
            yield tag("g", *_arrow(polygon, source, target), data_leg=str(leg))
