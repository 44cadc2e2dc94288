"""Where everything lies on the polygon (B1 to B4).

A point is a complex number, x + yj, with y down and the board centred in a square of side ``SIZE``.
"""

import cmath
import math

from marblepegs.model.board import Board
from marblepegs.model.places import ENDS, SIDE, TRACK, End, Track

SIZE = 1000
CENTRE = complex(SIZE / 2, SIZE / 2)

# These lengths are in pitches: the distance from one track hole to the next.
RIM = 1.05
HOLE_RADIUS = 0.3

_CROSS = (-1j, 0, 1j, -1, 1)


def rounded(value: float, digits: int) -> float:
    """Round alike on every machine: twice, so that the last bit of a sine cannot tip a tie."""
    return round(round(value, digits + 5), digits) + 0.0


def cross(marbles: int) -> tuple[complex, ...]:
    """The holes of a start, as steps along (real) and away from (imaginary) the track."""
    # Four marbles leave out the middle, to stay a cross.
    return tuple(hole for hole in _CROSS if hole or marbles != 4)[:marbles]


class Polygon:
    """A board with one seat's side level at the bottom."""

    def __init__(self, board: Board, bottom: int) -> None:
        self.board = board
        self._first_side = board.side(bottom)
        self._apothem = SIDE / 2 / math.tan(math.pi / board.sides)
        outline = [self._unscaled(side, 0) for side in range(board.sides)]
        top, right = min(p.imag for p in outline), max(p.real for p in outline)

        self.pitch = SIZE / (2 * right + 2 * RIM)
        self.height = (self._apothem - top + 2 * RIM) * self.pitch
        self.middle = CENTRE - 1j * (self._apothem + top) / 2 * self.pitch
        # Large boards have small holes but room to spare inside, so the holes there spread out.
        self.spread = 1.0 if board.sides <= 4 else 1.1 if board.sides == 5 else 1.25
        # There, neighbours on the track may overlap a little, to be legible on a phone.
        self.marble_radius = 0.48 * self.spread * self.pitch

        self.corners = [self.at(side, 0) for side in range(board.sides)]
        self.holes: dict[Track | End, complex] = {
            place: self.at(*divmod(place.hole, SIDE)) for place in TRACK[: board.track_length]
        }
        self.starts: list[list[complex]] = []
        for seat in range(board.players):
            self._add_seat(seat)

    def forward(self, side: int) -> complex:
        """The direction of play along a side. Times 1j, it points into the board."""
        return -cmath.rect(1, math.tau * (side - self._first_side) / self.board.sides)

    def at(self, side: int, offset: complex) -> complex:
        """The point so many pitches along (real) and in from (imaginary) a side's first hole."""
        return self.middle + self._unscaled(side, offset) * self.pitch

    def _unscaled(self, side: int, offset: complex) -> complex:
        return (offset - complex(SIDE / 2, self._apothem)) * self.forward(side)

    def _add_seat(self, seat: int) -> None:
        board, spread = self.board, self.spread
        side, in_spot = divmod(board.in_spot(seat).hole, SIDE)
        # In a triangle, an end zone square to its side would run into the side before.
        inwards = cmath.rect(1, math.pi / 3) if board.sides == 3 else 1j
        gap = 0.5 if board.sides == 3 else 0.2
        for end in ENDS[seat][: board.marbles]:
            self.holes[end] = self.at(side, in_spot + (gap + end.hole * spread) * inwards)
        heart = complex(board.come_out(seat).hole % SIDE, 0.4 + 2 * spread)
        self.starts.append([self.at(side, heart + hole * spread) for hole in cross(board.marbles)])
