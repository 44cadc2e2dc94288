"""Where everything lies on a grid of characters.

A cell is a complex number, column + row * 1j. Characters are about twice as tall as wide, so holes
in a row are two columns apart. A slanted side costs a row for each hole, which would make an
octagon 55 rows tall: beyond four sides the track is laid round a rectangle instead.
"""

from marblepegs.model.board import Board
from marblepegs.model.places import ENDS, SIDE, TRACK, End, Track
from marblepegs.render.geometry import cross

_LEFT, _UP, _RIGHT, _DOWN = -2, -1j, 2, 1j
_RECTANGLES = {4: (18, 18), 5: (27, 18), 6: (36, 18), 7: (36, 27), 8: (36, 36)}


def _edges(sides: int) -> list[tuple[int, complex, complex]]:
    """Clockwise from the bottom right: the number of steps, one step, and a step inwards."""
    if sides == 3:
        return [(SIDE, _LEFT, -1 - 1j), (SIDE, 1 - 1j, _RIGHT), (SIDE, 1 + 1j, -1 + 1j)]
    across, up = _RECTANGLES[sides]
    return [(across, _LEFT, _UP), (up, _UP, _RIGHT), (across, _RIGHT, _DOWN), (up, _DOWN, _LEFT)]


def _beside(cell: complex, direction: complex, text: str) -> complex:
    """Where text begins, if it is to stand next to a cell: in its row, or above or below it."""
    if direction.imag:
        return cell + direction - len(text) // 2
    return cell + 2 if direction.real > 0 else cell - 1 - len(text)


class Grid:
    """A board with one seat along the bottom edge."""

    def __init__(self, board: Board, bottom: int) -> None:
        self.holes: dict[Track | End, complex] = {}
        self.starts: list[list[complex]] = []
        self.labels: dict[complex, str] = {}
        self._inwards: dict[Track, complex] = {}
        self._lay_track(board, bottom)
        for seat in range(board.players):
            self._add_end_zone(board, seat)
            self._add_start(board, seat)

    def _label(self, cell: complex, direction: complex, text: str) -> None:
        self.labels[_beside(cell, direction, text)] = text

    def _lay_track(self, board: Board, bottom: int) -> None:
        # With 5 or 7 sides, a corner falls in mid-side: one hole's shift keeps it off the come-out.
        hole, cell = SIDE * board.side(bottom) + (board.sides in (5, 7)), 0j
        for count, step, inwards in _edges(board.sides):
            for _ in range(count):
                place = TRACK[hole % board.track_length]
                self.holes[place], self._inwards[place] = cell, inwards
                if place.hole % 2 == 0:
                    self._label(cell, _outwards(step), str(place.hole))
                hole, cell = hole + 1, cell + step

    def _add_end_zone(self, board: Board, seat: int) -> None:
        in_spot = board.in_spot(seat)
        cell, inwards = self.holes[in_spot], self._inwards[in_spot]
        for end in ENDS[seat][: board.marbles]:
            self.holes[end] = cell = cell + inwards
        self._label(cell, inwards, f"e{seat}")

    def _add_start(self, board: Board, seat: int) -> None:
        come_out = board.come_out(seat)
        inwards = self._inwards[come_out]
        if board.sides == 3 and inwards != _RIGHT:
            inwards = _UP if inwards.imag < 0 else _LEFT
        along = _RIGHT if inwards.imag else _DOWN
        heart = self.holes[come_out] + 2 * inwards
        cells = [heart + hole.real * along + hole.imag * inwards for hole in cross(board.marbles)]
        self.starts.append(cells)
        if board.sides == 3 and inwards == _LEFT:
            # Beyond this cross lies its own end zone, so the label goes underneath.
            self._label(heart + _DOWN * (board.marbles > 3), _DOWN, f"s{seat}")
        else:
            self._label(heart + min(board.marbles - 2, 1) * inwards, inwards, f"s{seat}")


def _outwards(step: complex) -> complex:
    """The side of an edge on which its numbers go."""
    return step.imag if step.imag else -1j * step / 2
