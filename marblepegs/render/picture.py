"""The board as SVG. It has no ids and no styles, so any number can share a page."""

from collections.abc import Iterable, Iterator, Sequence

from marblepegs.model.checks import in_range
from marblepegs.model.moves import Move
from marblepegs.model.places import ENDS, STARTS, Marbles, Place, Start
from marblepegs.model.state import State, View, as_state_or_view
from marblepegs.render.arguments import (
    BySeat,
    as_bottom,
    as_colors,
    as_highlight,
    as_names,
    legs_of,
)
from marblepegs.render.arrows import arrows
from marblepegs.render.geometry import HOLE_RADIUS, RIM, SIZE, Polygon
from marblepegs.render.marbles import marble
from marblepegs.render.markup import circle, line, number, stroke, tag, words
from marblepegs.render.names import headline
from marblepegs.render.palette import EDGE, GROOVE, HOLE, INK, PAPER, WOOD, mix
from marblepegs.render.plates import overhang, plates

MAX_SIZE = 100_000


def _slab(polygon: Polygon) -> Iterator[str]:
    """The wood. It is opaque, so the picture is the same on a light page and a dark one."""
    track, width = line(*polygon.corners) + "z", 2 * RIM * polygon.pitch
    yield stroke(track, EDGE, width)
    yield tag("path", d=track, fill=WOOD, stroke=WOOD, stroke_width=width - 12)
    yield stroke(track, GROOVE, 1.06 * polygon.pitch)


def _paint(polygon: Polygon, seat: int, color: str) -> Iterator[str]:
    """The lanes from a seat's in-spot into its end zone, and from its come-out to its start."""
    board, holes, start = polygon.board, polygon.holes, polygon.starts[seat]
    come_out = holes[board.come_out(seat)]
    lanes = line(holes[board.in_spot(seat)], holes[ENDS[seat][board.marbles - 1]])
    lanes += (
        line(*start[:-2], start[0]) + line(*start[-2:]) if start[3:] else line(*start, start[0])
    )
    width = (0.98 + 0.8 * (polygon.spread - 1)) * polygon.pitch
    yield stroke(line(come_out, start[0]), color, 0.24 * polygon.pitch)
    yield circle(come_out, 0.54 * polygon.pitch, fill=color)
    yield stroke(lanes, color, width + 0.16 * polygon.pitch)
    yield stroke(lanes, mix(color, PAPER, 58), width)


def _holes(polygon: Polygon) -> Iterator[tuple[Place, complex]]:
    yield from polygon.holes.items()
    for start, cross in zip(STARTS, polygon.starts, strict=False):
        yield from ((start, point) for point in cross)


def _drilling(polygon: Polygon, colors: Sequence[str]) -> str:
    """The holes. An unseen outline widens each to meet the next, so no click falls between."""
    board, radius = polygon.board, HOLE_RADIUS * polygon.pitch
    fills: dict[Place, str] = {}
    for seat, color in enumerate(colors):
        fills |= dict.fromkeys(
            (STARTS[seat], *ENDS[seat], board.in_spot(seat)), mix(color, HOLE, 45)
        )
        fills[board.come_out(seat)] = mix(color, PAPER, 58)
    holes = (
        circle(point, radius, fill=fills.get(place, HOLE), data_place=str(place))
        for place, point in _holes(polygon)
    )
    return tag("g", *holes, stroke=HOLE, stroke_opacity=0, stroke_width=polygon.pitch - 2 * radius)


def _marble_radius(polygon: Polygon) -> float:
    """On large boards neighbours on the track overlap a little, to be legible on a phone."""
    return 0.48 * polygon.spread * polygon.pitch


def _marbles(polygon: Polygon, marbles: Marbles, colors: Sequence[str]) -> Iterator[str]:
    for seat, places in enumerate(marbles):
        for i, place in enumerate(places):
            point = polygon.starts[seat][i] if isinstance(place, Start) else polygon.holes[place]
            # The outer element has no transform of its own, which a page's would replace.
            drawn = marble(seat, colors[seat], point, _marble_radius(polygon))
            yield tag("g", drawn, data_place=str(place), data_seat=seat, data_marble=i)


def _rings(polygon: Polygon, places: frozenset[Place]) -> Iterator[str]:
    radius = _marble_radius(polygon) + 4
    for place, point in _holes(polygon):
        if place in places:
            halo = circle(point, radius, stroke=PAPER, stroke_width=10)
            ring = circle(point, radius, stroke=INK, stroke_width=5)
            yield tag("g", halo, ring, fill="none", data_highlight=str(place))


def _description(marbles: Marbles, names: Sequence[str]) -> str:
    """The position in words, for a screen reader."""
    sentences = []
    for name, places in zip(names, marbles, strict=True):
        out = [str(place) for place in places if not isinstance(place, Start)]
        sentences.append(f"{name}: {', '.join([*out, f'{len(places) - len(out)} in the start'])}.")
    return " ".join(sentences)


def svg(
    state_or_view: State | View,
    *,
    bottom: int | None = None,
    highlight: Iterable[Place | str] = (),
    move: Move | None = None,
    names: BySeat | None = None,
    colors: BySeat | None = None,
    size: int | None = None,
) -> str:
    """The board, the marbles and whose turn it is, as an ``<svg>`` element. It shows no cards.

    ``bottom`` is the seat drawn at the bottom: by default a view's own, or else 0. ``highlight``
    rings places, and ``move`` draws an arrow for each leg. ``names`` and ``colors`` have one item
    for each seat, or map some seats to one. ``size`` is the width in pixels; without it the picture
    fills the width that it is given.

    Each hole and each marble has a ``data-place``, and a marble also has ``data-seat`` and
    ``data-marble``.

    >>> 'data-place="t26"' in svg(new_game(seed=7), names={0: "Ada"}, highlight=["t8"])
    True
    """
    game = as_state_or_view(state_or_view)
    board = game.rules.board
    polygon = Polygon(board, as_bottom(bottom, game))
    names, colors = as_names(names, board.players), as_colors(colors, board.players)
    marked, legs = as_highlight(highlight, board), legs_of(move, board)

    top = (SIZE - polygon.height) / 2
    height = SIZE + overhang(polygon) - top if overhang(polygon) else polygon.height
    pixels = {}
    if size is not None:
        size = in_range("size", size, 1, MAX_SIZE)
        pixels = {"width": size, "height": size * height / SIZE}
    return tag(
        "svg",
        words("title", f"Pegs & Marbles: {headline(game, names)}"),
        words("desc", _description(game.marbles, names)),
        *_slab(polygon),
        *(lane for seat, color in enumerate(colors) for lane in _paint(polygon, seat, color)),
        *plates(polygon, game, names, colors),
        _drilling(polygon, colors),
        *_marbles(polygon, game.marbles, colors),
        tag(
            "g",
            *_rings(polygon, marked),
            *arrows(polygon, game.marbles, legs),
            pointer_events="none",
        ),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 {number(top)} {SIZE} {number(height)}",
        **pixels,
        role="img",
        direction="ltr",
        font_family="Helvetica, Arial, sans-serif",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
