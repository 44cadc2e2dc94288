"""Masks of holes that are partly unknown, and that refuse to be read where they are."""

from marblepegs.engine.board.codes import TRACK_BITS


class UnknownHoleError(AssertionError):
    """The code under test looked at a hole that should not matter."""


class Partial:
    """``bits`` in the ``window``. Outside it stand the unknown bits of ``origin``, unchanged.

    Code that runs to its end on such masks does the same whatever those bits are. An operation
    that is not defined here raises ``TypeError``.
    """

    __slots__ = ("bits", "origin", "window")
    __hash__ = None

    def __init__(self, bits, window, origin):
        self.bits, self.window, self.origin = bits, window, origin

    def inside(self, bits):
        if bits & ~self.window:
            raise UnknownHoleError(f"bit {(bits & ~self.window).bit_length() - 1}")
        return bits

    def having(self, bits):
        return Partial(bits, self.window, self.origin)

    def __and__(self, other):
        if other < 0:  # It clears bits.
            return self.having(self.bits & ~self.inside(~other))
        return self.bits & self.inside(other)

    def __or__(self, other):
        return self.having(self.bits | self.inside(other))

    def __xor__(self, other):
        return self.having(self.bits ^ self.inside(other))

    def __sub__(self, other):
        if other & ~self.bits:
            raise UnknownHoleError("a subtraction borrows")
        return self.having(self.bits - other)

    def __add__(self, other):
        """Of two colours, which by B5 share no hole."""
        return Partial(self.bits + other.bits, self.window, None)

    def __radd__(self, zero):
        """As ``sum`` begins."""
        return self | zero

    def __eq__(self, other):
        if self.bits == other.bits:
            raise UnknownHoleError("two masks are compared")
        return False

    def __bool__(self):
        raise UnknownHoleError("a whole mask is tested")


class Colours:
    """All the holes that some colours hold, wherever they are, or just those on the track."""

    def __init__(self, colours, on_track=False):
        self.colours, self.on_track = frozenset(colours), on_track

    def whole(self, other):
        others = Colours(()) if other == 0 else other
        if self.on_track or others.on_track:
            raise UnknownHoleError("a part of a mask is combined with another")
        return others.colours

    def __or__(self, other):
        return Colours(self.colours | self.whole(other))

    def __xor__(self, other):
        return Colours(self.colours ^ self.whole(other))

    def __add__(self, other):
        if self.colours & self.whole(other):
            raise UnknownHoleError("an addition carries")
        return self | other

    __ror__, __radd__ = __or__, __add__

    def __and__(self, other):
        if other != TRACK_BITS:
            raise UnknownHoleError("some holes are picked out")
        return Colours(self.colours, on_track=True)

    def __bool__(self):
        raise UnknownHoleError("a whole mask is tested")
