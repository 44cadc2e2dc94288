"""The name plates, which also show the teams, whose turn it is and who has won."""

from collections.abc import Iterator, Sequence

from marblepegs.model.state import State, View
from marblepegs.render.marbles import marble
from marblepegs.render.markup import circle, tag, words
from marblepegs.render.names import columns, shortened, standing, team
from marblepegs.render.palette import EDGE, FAINT_INK, GROOVE, INK, PAPER
from marblepegs.render.seating import PLATE_HEIGHT, WIDEST_PLATE, plate_centres

# Plates keep their size on every board: a name is 12 pixels high in a picture 360 wide.
_FONT = 34
_LEFT, _RIGHT = 60, 16
_CAPTION_ROOM = 104

_NARROW, _BROAD = " !'(),-./:;I[]fijlrt|", "%@MWmw…"


def _length(text: str) -> int:
    """A guess at the length of text, as only the viewer knows the font."""
    hundredths = (
        31 if c in _NARROW else 95 if c in _BROAD else 72 if c.isupper() else 57 * columns(c)
        for c in text
    )
    return sum(hundredths) * _FONT // 100


def _name(name: str, at: complex, room: int, fill: str) -> str:
    """A long name is first squeezed a little, and only then cut."""
    name = shortened(name, 1.2 * room, _length)
    fit: dict[str, str | float] = {}
    # Beyond the Latin alphabets the guess may be far out, so there the text is held to it.
    if _length(name) > room or max(name) > "\u024f":
        fit = {"textLength": min(_length(name), room), "lengthAdjust": "spacingAndGlyphs"}
    return words("text", name, x=at.real, y=at.imag, font_size=_FONT, fill=fill, **fit)


def _plate(
    game: State | View, seat: int, name: str, color: str, centre: complex, width: int
) -> Iterator[str]:
    status = standing(game, seat)
    caption = status or team(game, seat)
    left = centre - width / 2
    yield tag(
        "rect",
        x=left.real,
        y=left.imag - PLATE_HEIGHT / 2,
        width=width,
        height=PLATE_HEIGHT,
        rx=20,
        fill=INK if status else PAPER,
        stroke=EDGE if status else GROOVE,
        stroke_width=3,
    )
    yield circle(left + 32, 22, fill=PAPER)
    yield marble(seat, color, left + 32, 19)
    baseline = left + complex(_LEFT, -3 if caption else 12)
    yield _name(name, baseline, width - _LEFT - _RIGHT, PAPER if status else INK)
    if caption:
        fill = GROOVE if status else FAINT_INK
        yield words("text", caption, x=baseline.real, y=left.imag + 27, font_size=28, fill=fill)


def plates(
    game: State | View, bottom: int, names: Sequence[str], colors: Sequence[str]
) -> Iterator[str]:
    """A plate beside each seat's start. It keeps its size and place as the turn passes."""
    board = game.rules.board
    widths = tuple(
        min(_LEFT + max(_length(name), _CAPTION_ROOM) + _RIGHT, WIDEST_PLATE[board.sides])
        for name in names
    )
    for seat, centre in enumerate(plate_centres(board, bottom, widths)):
        drawn = _plate(game, seat, names[seat], colors[seat], centre, widths[seat])
        yield tag("g", *drawn, data_plate=seat)
