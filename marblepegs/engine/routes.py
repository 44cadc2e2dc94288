"""Movement (M1 to M6), worked out once for each colour, source and count.

Only marbles of the mover's own colour can stand in its way. So each way to move is a pattern over
that colour's mask, and checking it in play is one ``&`` whatever the options are.
"""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from marblepegs.engine.codes import BITS, leg_between
from marblepegs.model.board import Board
from marblepegs.model.places import ENDS, FIRST_END


class Movement(NamedTuple):
    """The options that routes depend on."""

    board: Board
    exact_finish: bool
    pass_in_spot: str
    block: bool


class Route:
    """A leg that is open when ``own & watched == taken``, ``own`` being the owner's mask."""

    __slots__ = ("leg", "owner", "taken", "target_bit", "watched")

    def __init__(self, owner: int, source: int, target: int, free: int, taken: int) -> None:
        self.owner = owner
        self.leg = leg_between(source, target)
        self.target_bit = BITS[target]
        self.watched = free | taken
        self.taken = taken


class Mover(dict[int, tuple[Route, ...]]):
    """The routes of a marble of one colour in one hole, by count. A count below 0 goes back."""

    __slots__ = ("bit", "movement", "owner", "source")

    def __init__(self, movement: Movement, owner: int, source: int) -> None:
        self.movement = movement
        self.owner = owner
        self.source = source
        self.bit = BITS[source]

    def __missing__(self, steps: int) -> tuple[Route, ...]:
        # Two threads may both get here; they store equal routes.
        patterns = _patterns(self.movement, self.owner, self.source, steps)
        routes = self[steps] = tuple(Route(self.owner, self.source, *each) for each in patterns)
        return routes


class Movers(dict[int, Mover]):
    """The movers of one colour, by the code of their hole."""

    __slots__ = ("movement", "owner")

    def __init__(self, movement: Movement, owner: int) -> None:
        self.movement = movement
        self.owner = owner

    def __missing__(self, source: int) -> Mover:
        return self.setdefault(source, Mover(self.movement, self.owner, source))


@functools.lru_cache(maxsize=32)
def movers_for(movement: Movement) -> tuple[Movers, ...]:
    """Each colour's movers, shared by all rules that move alike."""
    return tuple(Movers(movement, owner) for owner in range(movement.board.players))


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


def _patterns(
    movement: Movement, owner: int, source: int, steps: int
) -> Iterator[tuple[int, int, int]]:
    """Each target, with the holes that must be free of the owner's marbles and that must not."""
    board, exact_finish, pass_in_spot, block = movement

    def passing(holes: list[int]) -> int:
        return _bits(holes) if block else 0  # M1, M6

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
    if inside <= 0 or pass_in_spot == "optional":  # M4, M5
        yield target, passing(passed), 0
    elif pass_in_spot == "when_blocked":
        wanted = inside if exact_finish else 1
        if wanted > len(zone):
            yield target, passing(passed), 0
        else:
            for depth in range(wanted):  # One pattern for each hole that may be the first taken.
                yield target, passing(passed) | _bits(zone[:depth]), BITS[zone[depth]]
