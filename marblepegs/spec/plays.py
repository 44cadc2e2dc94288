"""Plays, leg after leg: a power gives one leg, and leaves a smaller power for the legs after it."""

from typing import NamedTuple

from .board import Board, Marble, marble_at
from .options import JOKER, Power, Rules
from .powers import Leg, after_leg, legs
from .teams import finished

Play = tuple[Leg, ...]


class Division(NamedTuple):
    """P4, P5, P8: a power of one leg to use ``now``, and the power, if any, that is ``left``."""

    now: Power
    left: tuple[Power, ...]


def powers_of(rules: Rules, rank: int) -> tuple[Power, ...]:
    """P9: the powers of a rank, with ``wild`` written out."""
    every = tuple(power for row in rules.cards[:JOKER] for power in row if power.kind != "wild")
    return tuple(
        power
        for listed in rules.cards[rank]
        for power in (every if listed.kind == "wild" else (listed,))
    )


def part(power: Power, forward: bool, steps: int) -> Power:
    """P4, P5, P8, P10: one leg's share of a count. It keeps ``any`` and ``sweep``."""
    return Power("forward" if forward else "back", steps, any=power.any, sweep=power.sweep)


def directions_fit(power: Power, first_forward: bool, second_forward: bool) -> bool:
    """P4, P5, P10: which ways the two legs of a split or seesaw may go."""
    if power.kind == "seesaw":
        return first_forward != second_forward
    return power.either or (first_forward and second_forward)


def divisions(power: Power) -> tuple[Division, ...]:
    """P4, P5, P8: the ways to share a power between the next leg and those after it."""
    total = power.steps
    if power.kind in ("split", "seesaw"):
        return tuple(
            Division(part(power, first, n), (part(power, second, total - n),))
            for first in (True, False)
            for second in (True, False)
            if directions_fit(power, first, second)
            for n in range(1, total)
        )
    if power.kind == "spread":
        return tuple(
            Division(part(power, True, n), (power._replace(steps=total - n),) if n < total else ())
            for n in range(1, total + 1)
        )
    return (Division(power, ()),)


def may_follow(board: Board, power: Power, moved: tuple[Marble, ...], leg: Leg) -> bool:
    """P4, P8: no marble moves twice, and a spread keeps to a colour until that has finished.

    ``moved`` holds the marbles of the legs so far, the latest first.
    """
    marble = marble_at(board.position, leg.source)
    if marble in moved:
        return False
    return power.kind != "spread" or all(
        last.seat == marble.seat or finished(board.position, last.seat) for last in moved[:1]
    )


def endings(
    rules: Rules, board: Board, seat: int, left: tuple[Power, ...], moved: tuple[Marble, ...]
) -> tuple[Play, ...]:
    """T1, P4, P5, P8: every way to use up what is left of a power, on the board so far."""
    if len(left) == 0:
        return ((),)
    return tuple(
        (leg, *rest)
        for division in divisions(left[0])
        for leg in legs(rules, board, seat, division.now)
        if may_follow(board, left[0], moved, leg)
        for rest in endings(
            rules,
            after_leg(rules, board, leg),
            seat,
            division.left,
            (marble_at(board.position, leg.source), *moved),
        )
    )


def plays(rules: Rules, board: Board, seat: int, power: Power) -> tuple[Play, ...]:
    """T1: every way to use a power in full, each as its legs in order."""
    return endings(rules, board, seat, (power,), ())


def after_play(rules: Rules, board: Board, play: Play) -> Board:
    """P4: the legs happen one after the other."""
    if len(play) == 0:
        return board
    return after_play(rules, after_leg(rules, board, play[0]), play[1:])
