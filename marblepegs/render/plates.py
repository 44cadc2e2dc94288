"""The name plates, which also show the teams, whose turn it is and who has won."""

from collections.abc import Iterator, Sequence

from marblepegs.model.places import SIDE
from marblepegs.model.state import State, View
from marblepegs.render.geometry import SIZE, Polygon
from marblepegs.render.marbles import marble
from marblepegs.render.markup import tag, words
from marblepegs.render.names import columns, shortened, standing
from marblepegs.render.palette import FAINT_INK, GROOVE, INK, PAPER

# Plates keep their size on every board: a name is 12 pixels high in a picture 360 wide.
_FONT = 34
_HEIGHT = 76
_LEFT, _RIGHT = 60, 16
_WIDEST = {3: 290, 4: 330, 5: 260, 6: 250, 7: 240, 8: 240}


def _width(text: str) -> float:
    """A guess at the width of text in ems, as only the viewer knows the font."""
    narrow, broad = " !'(),-./:;I[]fijlrt|", "%@MWmw…ЖШЩЮМжшщюм"
    return sum(
        0.31 if c in narrow else 0.95 if c in broad else 0.72 if c.isupper() else 0.57 * columns(c)
        for c in text
    )


def _centre(polygon: Polygon, seat: int, width: float) -> complex:
    sides, side = polygon.board.sides, polygon.board.side(seat)
    inwards = polygon.forward(side) * 1j
    # How far the plate, which stays level, reaches towards its side.
    reach = (abs(inwards.real) * width + abs(inwards.imag) * _HEIGHT) / 2
    level = abs(inwards.real) < 0.01
    if sides == 3:
        # A triangle is full inside, but leaves the corners of the picture empty.
        if level:
            return complex(SIZE / 2, SIZE - _HEIGHT / 2 - 2 + overhang(polygon))
        return complex(SIZE / 2 - (SIZE / 2 - 160) * inwards.real / abs(inwards.real), 240)
    along = SIDE / 2 if level or sides > 4 else 7.9
    depth = 1.3 + 3 * polygon.spread
    return polygon.at(side, complex(along, depth)) + inwards * reach


def overhang(polygon: Polygon) -> float:
    """How far below the square the plates reach."""
    return 32 if polygon.board.sides == 3 else 0


def _plate(polygon: Polygon, game: State | View, seat: int, name: str, color: str) -> Iterator[str]:
    status = standing(game, seat)
    caption = status or (f"team {game.rules.team(seat)}" if game.rules.teams else "")
    room = _WIDEST[polygon.board.sides] - _LEFT - _RIGHT
    # A long name is first squeezed a little, and only then cut.
    name = shortened(name, 1.2 * room / _FONT, _width)
    length = min(_width(name) * _FONT, room)
    # Beyond Latin, Greek and Cyrillic the guess may be far out, so the text is held to it.
    held = {"textLength": length} if length == room or max(name) > "\u052f" else {}

    width = _LEFT + max(length, 104) + _RIGHT
    left = _centre(polygon, seat, width) - width / 2
    x, y = left.real, left.imag
    yield tag(
        "rect",
        x=x,
        y=y - _HEIGHT / 2,
        width=width,
        height=_HEIGHT,
        rx=20,
        fill=INK if status else PAPER,
        stroke=PAPER if status else GROOVE,
        stroke_width=3,
    )
    if status:
        yield tag("circle", cx=x + 32, cy=y, r=21, fill=PAPER)
    yield marble(seat, color, left + 32, 19)
    yield words(
        "text",
        name,
        x=x + _LEFT,
        y=y + (-3 if caption else 12),
        font_size=_FONT,
        fill=PAPER if status else INK,
        lengthAdjust="spacingAndGlyphs",
        **held,
    )
    if caption:
        shade = GROOVE if status else FAINT_INK
        yield words("text", caption, x=x + _LEFT, y=y + 27, font_size=28, fill=shade)


def plates(
    polygon: Polygon, game: State | View, names: Sequence[str], colors: Sequence[str]
) -> Iterator[str]:
    """A plate beside each seat's start."""
    for seat, (name, color) in enumerate(zip(names, colors, strict=True)):
        yield tag("g", *_plate(polygon, game, seat, name, color))
