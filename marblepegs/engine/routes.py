"""Movement (M1 to M6, L2), worked out once for each colour, source and count.

Only marbles of the mover's own colour can stand in its way. So each way to move is a pattern over
that colour's mask, and checking it in play is one ``&`` whatever the options are.
"""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from marblepegs.engine.codes import ALL_BITS, BITS, way_between
from marblepegs.model.board import Board
from marblepegs.model.places import ENDS, FIRST_END, FIRST_START
from marblepegs.model.powers import MAX_STEPS


class Movement(NamedTuple):
    """The options that routes depend on."""

    board: Board
    exact_finish: bool
    pass_in_spot: str
    own_marbles: str


class Route:
    """A leg that is open when ``own & watched == taken``, ``own`` being the owner's mask."""

    __slots__ = ("leg", "taken", "target_bit", "watched", "way")

    def __init__(self, source: int, target: int, free: int, taken: int) -> None:
        self.way = way_between(source, target)
        self.leg = self.way[0]
        self.target_bit = BITS[target]
        self.watched = free | taken
        self.taken = taken


class Mover:
    """A marble of one colour in one hole, and its routes by count. A count below 0 goes back."""

    __slots__ = ("bit", "known", "movement", "owner", "source")

    def __init__(self, movement: Movement, owner: int, source: int) -> None:
        self.movement = movement
        self.owner = owner
        self.source = source
        self.bit = BITS[source]
        # Inner loops read `known[steps] or routes(steps)`, which saves a call once it is filled.
        self.known: list[tuple[Route, ...]] = [()] * (2 * MAX_STEPS + 1)

    def routes(self, steps: int) -> tuple[Route, ...]:
        """The routes of a count. Two threads may both work them out; they store the same."""
        if not self.known[steps]:
            patterns = _patterns(self.movement, self.owner, self.source, steps)
            found = tuple(Route(self.source, *pattern) for pattern in patterns)
            self.known[steps] = found or _NO_ROUTE
        return self.known[steps]


# Never open, as it needs a marble in every hole. It tells "no route" from "not worked out yet".
_NO_ROUTE = (Route(0, 0, 0, ALL_BITS),)


@functools.lru_cache(maxsize=32)
def movers_for(movement: Movement) -> list[list[Mover | None]]:
    """Room for each colour's movers by the code of their hole, shared by rules that move alike."""
    return [[None] * FIRST_START for _ in range(movement.board.players)]


def track_from(board: Board, source: int, steps: int) -> list[int]:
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
    return track_from(board, source, to_in_spot), zone


def _bits(holes: list[int]) -> int:
    return sum(BITS[hole] for hole in holes)


def _landing(own_marbles: str, target: int) -> int:
    """L2: what must be free of its own colour for a marble to land in a track hole."""
    return 0 if own_marbles == "bump" else BITS[target]


def release_route(board: Board, own_marbles: str, owner: int) -> Route:
    """P1: the route from a start, which passes nothing."""
    come_out = board.come_out(owner).hole
    return Route(FIRST_START + owner, come_out, _landing(own_marbles, come_out), 0)


def _patterns(
    movement: Movement, owner: int, source: int, steps: int
) -> Iterator[tuple[int, int, int]]:
    """Each target, with the holes that must be free of the owner's marbles and that must not."""
    board, exact_finish, pass_in_spot, own_marbles = movement

    def passing(holes: list[int]) -> int:
        return _bits(holes) if own_marbles == "block" else 0  # M1, M6

    approach, zone = way_in(board, owner, source)
    inside = steps - len(approach)
    if inside > 0:
        if inside <= len(zone) or (zone and not exact_finish):
            yield zone[:inside][-1], passing(approach) | _bits(zone[:inside]), 0  # M2, M3
        if not exact_finish:
            for depth in range(1, len(zone[:inside])):  # M3: stop short of another marble.
                yield zone[depth - 1], passing(approach) | _bits(zone[:depth]), BITS[zone[depth]]
    if source >= FIRST_END:
        return  # M5: nothing leads out of the end zone.

    *passed, target = track_from(board, source, steps)
    free = passing(passed) | _landing(own_marbles, target)
    if inside <= 0 or pass_in_spot == "optional":  # M4, M5
        yield target, free, 0
    elif pass_in_spot == "when_blocked":
        wanted = inside if exact_finish else 1
        if wanted > len(zone):
            yield target, free, 0
        else:
            for depth in range(wanted):  # One pattern for each hole that may be the first taken.
                yield target, free | _bits(zone[:depth]), BITS[zone[depth]]
