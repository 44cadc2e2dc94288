"""The legs and plays that each power allows."""

from typing import NamedTuple

from .board import Marble, Place, Position, come_out, marble_at, place_of
from .landing import land, lift, may_land
from .movement import back_targets, forward_targets
from .options import Power, Rules
from .teams import controls, same_team


class Leg(NamedTuple):
    """P1 to P6: one marble's part of a play. The target is where it first lands."""

    source: Place
    target: Place


def release_targets(rules: Rules, owner: int, source: Place) -> tuple[Place, ...]:
    """P1: from the start to the come-out."""
    return (come_out(rules, owner),) if source.zone == "start" else ()


def may_hit(rules: Rules, owner: int, victim: int) -> bool:
    """P6: which colours a marble of ``owner`` may hit."""
    if rules.joker_hits_teammates:
        return victim != owner
    return not same_team(rules, owner, victim)


def hit_targets(rules: Rules, position: Position, owner: int, source: Place) -> tuple[Place, ...]:
    """P6: straight onto a marble on the track."""
    if source.zone == "end" or (source.zone == "start" and not rules.joker_from_start):
        return ()
    return tuple(
        place
        for victim, row in enumerate(position)
        for place in row
        if place.zone == "track" and may_hit(rules, owner, victim)
    )


def targets(rules: Rules, position: Position, marble: Marble, power: Power) -> tuple[Place, ...]:
    """P1, P2, P3, P6: where a power of one leg may take a marble, landing aside."""
    source = place_of(position, marble)
    if power.kind == "release":
        return release_targets(rules, marble.seat, source)
    if power.kind == "forward":
        return forward_targets(rules, position, marble.seat, source, power.steps)
    if power.kind == "back":
        return back_targets(rules, position, marble.seat, source, power.steps)
    return hit_targets(rules, position, marble.seat, source)


def movers(rules: Rules, position: Position, seat: int) -> tuple[Marble, ...]:
    """H2: the marbles that a seat controls."""
    return tuple(
        Marble(owner, number)
        for owner in range(rules.players)
        if controls(rules, position, seat, owner)
        for number in range(rules.marbles)
    )


def legs(rules: Rules, position: Position, seat: int, power: Power) -> tuple[Leg, ...]:
    """H2, L2: the legal legs of a power of one leg. Marbles in a start all give the same legs."""
    return tuple(
        Leg(place_of(position, marble), target)
        for marble in movers(rules, position, seat)
        for target in targets(rules, position, marble, power)
        if may_land(rules, lift(position, marble), marble, target)
    )


def after_leg(rules: Rules, position: Position, leg: Leg) -> Position:
    """P1, L1: the marble at the source leaves it and lands on the target."""
    marble = marble_at(position, leg.source)
    return land(rules, lift(position, marble), marble, leg.target)


def second_legs(
    rules: Rules, position: Position, seat: int, first: Leg, power: Power
) -> tuple[Leg, ...]:
    """P4: the legs that may follow ``first``: on the board that it leaves, by another marble."""
    after = after_leg(rules, position, first)
    used = place_of(after, marble_at(position, first.source))
    return tuple(leg for leg in legs(rules, after, seat, power) if leg.source != used)


def divisions(power: Power) -> tuple[tuple[Power, Power], ...]:
    """P4, P5: the ways to share a count between a first leg and a second."""
    total = power.steps
    if power.kind == "split":
        return tuple((Power("forward", n), Power("forward", total - n)) for n in range(1, total))
    forward_first = tuple((Power("forward", n), Power("back", total - n)) for n in range(1, total))
    back_first = tuple((Power("back", n), Power("forward", total - n)) for n in range(1, total))
    return forward_first + back_first


def plays(rules: Rules, position: Position, seat: int, power: Power) -> tuple[tuple[Leg, ...], ...]:
    """T1, P4, P5: every way to use a power in full, each as its legs in order."""
    if power.kind in ("split", "seesaw"):
        return tuple(
            (first, second)
            for first_power, second_power in divisions(power)
            for first in legs(rules, position, seat, first_power)
            for second in second_legs(rules, position, seat, first, second_power)
        )
    return tuple((leg,) for leg in legs(rules, position, seat, power))


def after_play(rules: Rules, position: Position, play: tuple[Leg, ...]) -> Position:
    """P4: the legs happen one after the other."""
    for leg in play:
        position = after_leg(rules, position, leg)
    return position
