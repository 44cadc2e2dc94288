"""The shape of the track (B1, B2).

A point is a complex number, x + yj, with y down and the middle of the board at 0. Lengths are in
pitches: the distance from one track hole to the next. Side 0 is at the bottom.
"""

import cmath
import math


class Outline:
    """A regular polygon or, since two straight sides enclose nothing, a circle."""

    def __init__(self, sides: int, side_length: int) -> None:
        self.sides, self.side_length, self.round = sides, side_length, sides == 2
        self.turns = [cmath.rect(1, math.tau * side / sides) for side in range(sides)]
        """Times ``turns[k]``, a point moves k sides forward."""
        if self.round:
            self._apothem = 0.5 / math.sin(math.pi / 2 / side_length)
        else:
            self._apothem = side_length / 2 / math.tan(math.pi / sides)

    def hole(self, offset: float) -> complex:
        """The point of side 0 that is so many holes after its first."""
        if self.round:
            return cmath.rect(self._apothem, math.pi * offset / self.side_length)
        return complex(self.side_length / 2 - offset, self._apothem)

    def corners(self) -> list[complex]:
        """Where side 0 begins or, for a circle, enough of its points to look round."""
        return [self.hole(self.side_length * i / 45) for i in range(45 if self.round else 1)]

    def inwards(self, offset: float) -> complex:
        """The direction from that point into the board. Times -1j, it points forward."""
        if self.round or offset == 0:
            return -self.hole(offset) / abs(self.hole(offset))
        return -1j

    def depth(self, point: complex) -> float:
        """How far a point is inside the track. Outside, it is negative."""
        if self.round:
            return self._apothem - abs(point)
        return self._apothem - max((point * turn).imag for turn in self.turns)
