"""How good a position is for a team: progress, danger, the end zone and the cards kept."""

from collections.abc import Sequence

from marblepegs.bots.worth import CLOG, VARIETY, VICTORY, Worth
from marblepegs.model.cards import Card
from marblepegs.model.places import End, Marbles, Start, Track
from marblepegs.model.state import State


def seat_score(worth: Worth, marbles: Marbles, seat: int, hand: Sequence[Card]) -> int:
    """A position as one seat knows it: the board and its own hand."""
    team = worth.teams[seat]
    totals = _marble_totals(worth, marbles)
    totals[team] += _hands_total(worth, [hand], waiting(worth, marbles, team))
    return _lead(totals, team)


def state_score(worth: Worth, state: State, team: int) -> int:
    """A sampled state: the board and every hand."""
    totals = _marble_totals(worth, state.marbles)
    if state.over:
        won = worth.teams[state.winners[0]] == team
        return _lead(totals, team) + (VICTORY if won else -VICTORY)
    for side in range(worth.sides):
        hands = state.hands[side :: worth.sides]
        totals[side] += _hands_total(worth, hands, waiting(worth, state.marbles, side))
    return _lead(totals, team)


def waiting(worth: Worth, marbles: Marbles, team: int) -> int:
    """How many of a team's marbles are in a start."""
    return [type(place) for places in marbles[team :: worth.sides] for place in places].count(Start)


def _lead(totals: list[int], team: int) -> int:
    """How far a team is ahead of its average rival."""
    return totals[team] - (sum(totals) - totals[team]) // (len(totals) - 1)


def _marble_totals(worth: Worth, marbles: Marbles) -> list[int]:
    """The worth of each team's marbles."""
    totals = [0] * worth.sides
    exposed = []
    for seat, places in enumerate(marbles):
        team = worth.teams[seat]
        zone = [place.hole for place in places if type(place) is End]
        room = min(zone) - 1 if zone else worth.marbles
        shut_off = worth.marbles - room - len(zone)
        totals[team] += sum(map(worth.end.__getitem__, zone)) - CLOG * shut_off
        for place in places:
            if type(place) is Track:
                steps = (worth.in_spots[seat] - place.hole) % worth.length
                exposed.append((team, place.hole, steps, worth.track[room][steps]))

    for team, hole, _, value in exposed:
        odds = 0
        for other_team, other_hole, steps, _ in exposed:
            gap = (hole - other_hole) % worth.length
            # A marble makes for its end zone, so it is little threat to the holes just beyond.
            if other_team != team and not steps < gap < worth.length // 2:
                odds += worth.threats[gap]
        if hole in worth.come_outs:
            seat = worth.come_outs.index(hole)
            if worth.teams[seat] != team and Start in map(type, marbles[seat]):
                odds += worth.come_out_threat
        totals[team] += value * 100 // (100 + odds)
    return totals


def _hands_total(worth: Worth, hands: Sequence[Sequence[Card]], waiting: int) -> int:
    """The worth of a team's cards, when this many of its marbles wait to be released."""
    total = releases = 0
    for hand in hands:
        total += sum(map(worth.cards.__getitem__, hand))
        total += VARIETY * len(set(map(worth.kinds.__getitem__, hand)))
        releases += sum(map(worth.releasing.__getitem__, hand))
    return total + worth.needed_release * min(releases, waiting)
