"""What the theorems say, in the specification's own subset of Python.

Each predicate is translated for the solver, and also runs on real positions.
"""

from marblepegs.spec.board import (
    Marble,
    distance,
    end,
    in_spot,
    marble_at,
    may_be_in,
    place_of,
    put,
    start,
    track,
    track_length,
    valid_position,
)
from marblepegs.spec.cards import JOKER_CARD
from marblepegs.spec.game import skipped
from marblepegs.spec.options import ACE, Power, classic_powers, valid_power
from marblepegs.spec.powers import plays, targets
from marblepegs.spec.teams import finished, has_won, same_team

# Words used by several claims


def is_seat(rules, seat):
    return 0 <= seat < rules.players


def is_marble(rules, marble):
    return is_seat(rules, marble.seat) and 0 <= marble.number < rules.marbles


def all_marbles(rules):
    return tuple(Marble(seat, n) for seat in range(rules.players) for n in range(rules.marbles))


def team_of(rules, seat):
    return tuple(other for other in range(rules.players) if same_team(rules, seat, other))


def depth(place):
    """How far into the end zone a place is; 0 outside it."""
    return place.hole if place.zone == "end" else 0


def at_most_one(flags):
    return all(not (flag and any(flags[:i])) for i, flag in enumerate(flags))


# Positions


def is_valid(rules, position):
    """B5 as a premise, in a form that a proof can hide."""
    return valid_position(rules, position)


def seat_is_valid(rules, position, seat):
    return all(
        may_be_in(rules, seat, place) and (place.zone == "start" or place not in position[seat][:i])
        for i, place in enumerate(position[seat])
    )


def validity_holds_for_each_seat(rules, position, valid):
    return not valid or all(seat_is_valid(rules, position, seat) for seat in range(rules.players))


def finds_the_only_marble(rules, position, place, found):
    return (
        not valid_position(rules, position)
        or place.zone == "start"
        or all(
            (place_of(position, marble) == place) == (marble == found)
            for marble in all_marbles(rules)
        )
    )


def put_keeps_position_valid(rules, position, marble, place, after):
    """B5 survives a marble's going to its start, or to an empty hole that is open to it."""
    return valid_position(rules, after) or not (
        valid_position(rules, position)
        and is_marble(rules, marble)
        and may_be_in(rules, marble.seat, place)
        and (place.zone == "start" or all(place not in row for row in position))
    )


def any_put_keeps_position_valid(rules, position, seat, place):
    """The lemma above for each marble of a seat in turn, which is far quicker than all at once."""
    return all(
        put_keeps_position_valid(rules, position, marble, place, put(position, marble, place))
        for marble in all_marbles(rules)
        if marble.seat == seat
    )


# A landing, with the chain that it sets off


def ready_to_land(rules, position, marble, place):
    """A lifted marble is about to land on the track, or on a free hole of its end zone."""
    return (
        valid_position(rules, position)
        and is_marble(rules, marble)
        and place_of(position, marble) == start(marble.seat)
        and may_be_in(rules, marble.seat, place)
        and place.zone != "start"
        and (place.zone == "track" or place not in position[marble.seat])
    )


def most_further_landings(rules, position, marble, place):
    """The measure that falls along a chain.

    A marble that lands on its own in-spot carries the chain on only by ousting another colour from
    it, and that leaves one such in-spot fewer.
    """
    seats = team_of(rules, marble.seat)
    if place != in_spot(rules, marble.seat):
        return len(seats) + 1
    return len(tuple(seat for seat in seats if in_spot(rules, seat) not in position[seat]))


def chain_is_short(rules, position, marble, place):
    """Each landing bumps one marble at most, so a chain has at most team size + 2 bumps."""
    size = len(team_of(rules, marble.seat))
    return 0 <= most_further_landings(rules, position, marble, place) <= size + 1


def landing_keeps_position_valid(rules, position, marble, place, after):
    return valid_position(rules, after)


def landing_changes_no_other_depth(rules, position, marble, place, after):
    return all(
        depth(place_of(after, other))
        == depth(place if other == marble else place_of(position, other))
        for other in all_marbles(rules)
    )


def landing_sends_one_back_at_most(rules, position, marble, place, after):
    """The lander counts too, should it end up in its start."""
    return at_most_one(
        tuple(
            place_of(after, other).zone == "start"
            and (other == marble or place_of(position, other).zone != "start")
            for other in all_marbles(rules)
        )
    )


# A leg


def ready_for_leg(rules, position, seat, power):
    return (
        valid_position(rules, position)
        and is_seat(rules, seat)
        and valid_power(power)
        and power.kind not in ("split", "seesaw")
    )


def is_sound(rules, position, leg):
    """A marble goes to a hole open to it; in an end zone, only onwards and over free holes."""
    owner = marble_at(position, leg.source).seat
    return (
        is_seat(rules, owner)
        and may_be_in(rules, owner, leg.target)
        and leg.target.zone != "start"
        and (leg.source.zone != "end" or depth(leg.target) > depth(leg.source))
        and not any(
            depth(leg.source) < depth(place) <= depth(leg.target) for place in position[owner]
        )
    )


def is_sound_for_team(rules, position, seat, power, leg):
    marble = marble_at(position, leg.source)
    return (
        is_sound(rules, position, leg)
        and is_marble(rules, marble)
        and same_team(rules, seat, marble.seat)
    )


def ready_to_make(rules, position, leg):
    return valid_position(rules, position) and is_sound(rules, position, leg)


def leg_keeps_position_valid(rules, position, leg, after):
    return valid_position(rules, after)


def leg_changes_no_other_depth(rules, position, leg, after):
    """No marble is bumped out of, within or into an end zone."""
    return landing_changes_no_other_depth(
        rules, position, marble_at(position, leg.source), leg.target, after
    )


def leg_sends_one_back_at_most(rules, position, leg, after):
    return landing_sends_one_back_at_most(
        rules, position, marble_at(position, leg.source), leg.target, after
    )


def leg_finishes_no_other_seat(rules, position, leg, after):
    owner = marble_at(position, leg.source).seat
    return all(
        seat == owner or finished(after, seat) == finished(position, seat)
        for seat in range(rules.players)
    )


def leg_keeps_end_zone_order(rules, position, leg, after):
    return end_zones_keep_order(rules, position, after)


def end_zones_keep_order(rules, before, after):
    """A marble in an end zone never leaves or goes back, and none that is behind it gets past."""
    return all(
        depth(after[seat][i]) >= depth(before[seat][i])
        and all(
            depth(after[seat][j]) < depth(after[seat][i])
            for j in range(rules.marbles)
            if j != i and depth(before[seat][j]) < depth(before[seat][i])
        )
        for seat in range(rules.players)
        for i in range(rules.marbles)
    )


# Exact entry


def one_step(rules, owner, place, turning_in):
    """M1 for a single step, without the specification's arithmetic."""
    if place.zone == "end":
        return end(owner, place.hole + 1)
    if turning_in and place == in_spot(rules, owner):
        return end(owner, 1)
    return track(0 if place.hole + 1 == track_length(rules) else place.hole + 1)


def walk(rules, owner, place, steps, turning_in):
    for taken in range(20):
        place = one_step(rules, owner, place, turning_in) if taken < steps else place
    return place


def covers_its_count(rules, owner, source, steps, target):
    """So many single steps lead to the target, passing the in-spot only if M4 has that option."""
    return target == walk(rules, owner, source, steps, True) or (
        rules.pass_in_spot != "never" and target == walk(rules, owner, source, steps, False)
    )


def leg_covers_its_count(rules, position, steps, leg):
    return covers_its_count(
        rules, marble_at(position, leg.source).seat, leg.source, steps, leg.target
    )


def shares_the_whole_count(power, division):
    first = division[0]
    second = division[1]
    return first.steps >= 1 and second.steps >= 1 and first.steps + second.steps == power.steps


# A move


def valid_state(state):
    """The invariant of a game, apart from its cards."""
    return (
        valid_position(state.rules, state.marbles)
        and is_seat(state.rules, state.turn)
        and all(
            (seat in state.winners) == has_won(state.rules, state.marbles, seat)
            for seat in range(state.rules.players)
        )
    )


def all_are_cards(hand):
    return all(0 <= card <= JOKER_CARD for card in hand)


def only_movers_team_wins(state, after):
    return all(same_team(state.rules, state.turn, seat) for seat in after.winners)


def turn_is_not_skipped(after):
    return after.winners != () or not skipped(after.rules, after.marbles, after.turn)


# The ace


def has_free_target(rules, position, marble, power):
    return any(
        target.zone != "start" and target not in position[marble.seat]
        for target in targets(rules, position, marble, power)
    )


def steps_to_in_spot(rules, seat, place):
    return distance(rules, place, in_spot(rules, seat))


def leader_can_step(rules, position, leader):
    """The track marble nearest its in-spot can step, unless the end zone's first hole is taken."""
    row = position[leader.seat]
    place = place_of(position, leader)
    return (
        place.zone != "track"
        or any(
            other.zone == "track"
            and steps_to_in_spot(rules, leader.seat, other)
            < steps_to_in_spot(rules, leader.seat, place)
            for other in row
        )
        or end(leader.seat, 1) in row
        or has_free_target(rules, position, leader, Power("forward", 1))
    )


def any_leader_can_step(rules, position, seat):
    return not seat_is_valid(rules, position, seat) or all(
        leader_can_step(rules, position, Marble(seat, n)) for n in range(rules.marbles)
    )


def ace_has_two_targets_at_most(rules, position, seat):
    return not seat_is_valid(rules, position, seat) or all(
        len(targets(rules, position, Marble(seat, number), power)) <= 2
        for power in classic_powers(ACE)
        for number in range(rules.marbles)
    )


def ace_has_a_free_target(rules, position, seat):
    return (
        not seat_is_valid(rules, position, seat)
        or finished(position, seat)
        or any(
            has_free_target(rules, position, Marble(seat, number), power)
            for power in classic_powers(ACE)
            for number in range(rules.marbles)
        )
    )


def only_own_colour_forbids(rules, position, marble, place, allowed):
    return allowed or place in position[marble.seat]


def bumps_go_to_start(rules, position, marble, place):
    return rules.teammate_bump == "start" and is_marble(rules, marble)


def ace_has_a_play(rules, position, seat):
    return finished(position, seat) or any(
        plays(rules, position, seat, power) != () for power in classic_powers(ACE)
    )
