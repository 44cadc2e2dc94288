"""Movement (M1 to M7, L2), worked out once for each colour, source and count.

Only safe marbles and those of the mover's own colour can stand in its way. So each way to move is
a pattern over two masks, and checking it in play is two ``&`` whatever the options are.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from marblepegs.engine.board.codes import ALL_BITS, BITS, TRACK_BITS, codes_in, ways_to
from marblepegs.engine.keeping import shelf, spend
from marblepegs.model.board import Board
from marblepegs.model.moves import Leg
from marblepegs.model.places import ENDS, FIRST_END
from marblepegs.model.powers import MAX_STEPS


class Movement(NamedTuple):
    """The options that routes depend on."""

    board: Board
    exact_finish: bool
    pass_in_spot: str
    own_marbles: str


class Route:
    """A leg that is open when ``own & watched == taken`` and ``not safe & crossed``.

    ``own`` is the mask of the mover's colour. ``crossed`` are the track holes that the leg passes
    or lands in, and ``passed`` the same without its target. ``next`` is another route of the same
    count: a chain is quicker to walk than a tuple.
    """

    __slots__ = ("crossed", "leg", "next", "passed", "taken", "target_bit", "watched", "way")

    def __init__(
        self, source: int, target: int, passed: int, free: int, taken: int, next: "First"
    ) -> None:
        self.way = ways_to([source], [target])[0]
        self.leg = self.way[0]
        self.target_bit = BITS[target]
        self.passed = passed
        self.crossed = passed | self.target_bit & TRACK_BITS
        self.watched = free | taken
        self.taken = taken
        self.next = next


First: TypeAlias = Route | Literal[False]


class Mover:
    """A marble of one colour in one hole, and its routes by count. A count below 0 goes back."""

    __slots__ = ("bit", "keeps_to_track", "known", "movement", "owner", "source")

    def __init__(self, movement: Movement, owner: int, source: int, keeps_to_track: bool) -> None:
        spend(600)
        self.movement = movement
        self.owner = owner
        self.source = source
        self.keeps_to_track = keeps_to_track  # M7, P10
        self.bit = BITS[source]
        # The first route of each count: False if there is none, None if it is not worked out yet.
        self.known: list[First | None] = [None] * (2 * MAX_STEPS + 1)

    def first(self, steps: int) -> First:
        """The first route of a count. Inner loops look in ``known`` first, to save the call."""
        if (first := self.known[steps]) is None:
            first = False
            for pattern in reversed([*_patterns(self, steps)]):
                spend(300)
                first = Route(self.source, *pattern, first)
            self.known[steps] = first
        return first

    def routes(self, steps: int) -> Iterator[Route]:
        """The routes of a count."""
        route = self.first(steps)
        while route:
            yield route
            route = route.next


class Movers:
    """The movers that have been needed so far, shared by all rules that move alike."""

    __slots__ = ("by_hole", "movement", "unsettled")

    def __init__(self, movement: Movement) -> None:
        self.movement = movement
        self.by_hole: list[dict[int, Mover]] = [{} for _ in range(movement.board.players)]
        self.unsettled: dict[int, list[Mover]] = {}

    def mover(self, owner: int, source: int, keeps_to_track: bool = False) -> Mover:
        """The mover for a marble of this colour in this hole."""
        known, key = self.by_hole[owner], ~source if keeps_to_track else source
        return known.get(key) or known.setdefault(
            key, Mover(self.movement, owner, source, keeps_to_track)
        )

    def in_end_zone(self, owner: int, inside: int) -> list[Mover]:
        """The movers of an end zone whose mask, less the track's bits, is ``inside``.

        Those packed at its far end are left out, as they never move again (M2).
        """
        spend(200)
        holes = codes_in(inside << FIRST_END)
        deepest = ENDS[owner][self.movement.board.marbles - 1]._code
        loose = [hole for rank, hole in enumerate(holes) if hole != deepest - rank]
        return self.unsettled.setdefault(inside, [self.mover(owner, hole) for hole in loose])


_movers: dict[Movement, Movers] = shelf()


def movers_for(movement: Movement) -> Movers:
    """The movers of these options."""
    return _movers.setdefault(movement, Movers(movement))


def _track_from(board: Board, source: int, steps: int) -> list[int]:
    """The track holes that these steps go through, the track wrapping round (B2)."""
    step = 1 if steps > 0 else -1
    length = board.track_length
    return [(source + count) % length for count in range(step, steps + step, step)]


def way_in(board: Board, owner: int, source: int) -> tuple[list[int], list[int]]:
    """M1: the holes ahead of a marble up to its in-spot, and those after it in its end zone."""
    zone = [end._code for end in ENDS[owner][: board.marbles]]
    if source >= FIRST_END:
        return [], zone[zone.index(source) + 1 :]
    to_in_spot = (board.in_spot(owner).hole - source) % board.track_length
    return _track_from(board, source, to_in_spot), zone


def path_of(board: Board, owner: int, leg: Leg, forward: bool) -> list[int]:
    """Every hole after the source of a counted leg, up to its target."""
    source, target = leg.source._code, leg.target._code
    if target >= FIRST_END:
        approach, zone = way_in(board, owner, source)
        return approach + zone[: zone.index(target) + 1]
    ahead = (target - source) % board.track_length
    return _track_from(board, source, ahead if forward else ahead - board.track_length)


def _bits(holes: list[int]) -> int:
    return sum([BITS[hole] for hole in holes])


def _patterns(mover: Mover, steps: int) -> Iterator[tuple[int, int, int, int]]:
    """Each target, the holes passed, and those that must be free of the colour and must not."""
    board, exact_finish, pass_in_spot, own_marbles = mover.movement
    blocking = ALL_BITS if own_marbles == "block" else 0  # M1, M6

    approach, zone = way_in(board, mover.owner, mover.source)
    inside = 0 if mover.keeps_to_track else steps - len(approach)
    if inside > 0:
        passed = _bits(approach)
        if inside <= len(zone) or (zone and not exact_finish):
            yield zone[:inside][-1], passed, passed & blocking | _bits(zone[:inside]), 0  # M2, M3
        if not exact_finish:
            for depth in range(1, len(zone[:inside])):  # M3: stop short of another marble.
                free = passed & blocking | _bits(zone[:depth])
                yield zone[depth - 1], passed, free, BITS[zone[depth]]
    if mover.source >= FIRST_END:
        return  # M5: nothing leads out of the end zone.

    *holes, target = _track_from(board, mover.source, steps)
    passed = _bits(holes)
    free = passed & blocking | (0 if own_marbles == "bump" else BITS[target])  # L2
    if inside <= 0 or pass_in_spot == "optional":  # M4, M5
        yield target, passed, free, 0
    elif pass_in_spot == "when_blocked":
        wanted = inside if exact_finish else 1
        if wanted > len(zone):
            yield target, passed, free, 0
        else:
            for depth in range(wanted):  # One pattern for each hole that may be the first taken.
                yield target, passed, free | _bits(zone[:depth]), BITS[zone[depth]]
