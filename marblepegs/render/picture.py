"""The board as SVG. It has no ids and no styles, so any number can share a page."""

from collections.abc import Iterable, Iterator, Sequence

from marblepegs.model.checks import in_range
from marblepegs.model.moves import Move
from marblepegs.model.places import Marbles, Place, Start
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
from marblepegs.render.geometry import SIZE, Polygon
from marblepegs.render.marbles import marble
from marblepegs.render.markup import number, tag, words
from marblepegs.render.names import headline
from marblepegs.render.plates import plates
from marblepegs.render.seating import picture_height
from marblepegs.render.wood import woodwork

MAX_SIZE = 100_000


def _marbles(polygon: Polygon, marbles: Marbles, colors: Sequence[str]) -> Iterator[str]:
    for seat, places in enumerate(marbles):
        for i, place in enumerate(places):
            point = polygon.starts[seat][i] if isinstance(place, Start) else polygon.holes[place]
            # The outer element has no transform of its own, which a page's would replace.
            drawn = marble(seat, colors[seat], point, polygon.marble_radius)
            yield tag("g", drawn, data_place=str(place), data_seat=seat, data_marble=i)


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
    bottom = as_bottom(bottom, game)
    polygon = Polygon(board, bottom)
    names, colors = as_names(names, board.players), as_colors(colors, board.players)
    marked, legs = as_highlight(highlight, board), legs_of(move, board)

    top, height = (SIZE - polygon.height) / 2, picture_height(polygon)
    pixels = {}
    if size is not None:
        size = in_range("size", size, 1, MAX_SIZE)
        pixels = {"width": size, "height": size * height / SIZE}
    return tag(
        "svg",
        words("title", f"Pegs & Marbles: {headline(game, names)}"),
        words("desc", _description(game.marbles, names)),
        *woodwork(polygon, colors, marked),
        *plates(game, bottom, names, colors),
        *_marbles(polygon, game.marbles, colors),
        tag("g", *arrows(polygon, game.marbles, legs), pointer_events="none"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 {number(top)} {SIZE} {number(height)}",
        **pixels,
        role="img",
        direction="ltr",
        font_family="Helvetica, Arial, sans-serif",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
