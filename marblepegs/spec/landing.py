"""What happens where a marble lands.

A marble that is about to land has left its last hole. The position shows it in its start, where it
is in nobody's way.
"""

from .board import NO_MARBLE, Marble, Place, Position, in_spot, marble_at, put, start
from .options import Rules
from .teams import same_team


def lift(position: Position, marble: Marble) -> Position:
    """L1, L3: take a marble out of its hole."""
    return put(position, marble, start(marble.seat))


def displace(position: Position, marble: Marble, place: Place) -> Position:
    """L1: a marble takes a hole, and any marble that was there is lifted out."""
    other = marble_at(position, place)
    cleared = position if other == NO_MARBLE else lift(position, other)
    return put(cleared, marble, place)


def goes_to_in_spot(rules: Rules, lander: Marble, other: Marble) -> bool:
    """L3: whether a bumped marble lands on its in-spot, rather than staying in its start."""
    return (
        rules.teammate_bump == "in_spot"
        and other != NO_MARBLE
        and other.seat != lander.seat
        and same_team(rules, lander.seat, other.seat)
    )


def land(rules: Rules, position: Position, marble: Marble, place: Place) -> Position:
    """L1, L3: the position after a landing and every landing that it sets off."""
    other = marble_at(position, place)
    after = displace(position, marble, place)
    if goes_to_in_spot(rules, marble, other):
        return land(rules, after, other, in_spot(rules, other.seat))
    return after


def may_land(rules: Rules, position: Position, marble: Marble, place: Place) -> bool:
    """L2, L3: whether a landing is legal, and every landing that it sets off."""
    other = marble_at(position, place)
    if other.seat == marble.seat:
        return rules.own_marbles == "bump"
    if goes_to_in_spot(rules, marble, other):
        after = displace(position, marble, place)
        return may_land(rules, after, other, in_spot(rules, other.seat))
    return True
