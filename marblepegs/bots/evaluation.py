"""GreedyBot's evaluation: progress, danger, the end zone and the cards kept."""

from collections.abc import Sequence

from marblepegs.bots.danger import Runner, on_rival_come_out, threat_to
from marblepegs.bots.worth import CLOG, VARIETY, Worth
from marblepegs.model.cards import Card
from marblepegs.model.places import End, Marbles, Start, Track


def seat_score(worth: Worth, marbles: Marbles, seat: int, hand: Sequence[Card]) -> int:
    """A position as one seat knows it: the board and its own hand."""
    team = worth.teams[seat]
    totals = _marble_totals(worth, marbles)
    totals[team] += _hand_total(worth, hand, waiting(worth, marbles, team))
    return lead(totals, team)


def waiting(worth: Worth, marbles: Marbles, team: int) -> int:
    """How many of a team's marbles are in a start."""
    return [type(place) for places in marbles[team :: worth.sides] for place in places].count(Start)


def lead(totals: list[int], team: int) -> int:
    """How far a team is ahead of its average rival."""
    return totals[team] - (sum(totals) - totals[team]) // (len(totals) - 1)


def _marble_totals(worth: Worth, marbles: Marbles) -> list[int]:
    """The worth of each team's marbles."""
    totals = [0] * worth.sides
    runners: list[Runner] = []
    values = []
    for seat, places in enumerate(marbles):
        team = worth.teams[seat]
        zone = [place.hole for place in places if type(place) is End]
        room = min(zone) - 1 if zone else worth.marbles
        shut_off = worth.marbles - room - len(zone)
        totals[team] += sum(map(worth.end.__getitem__, zone)) - CLOG * shut_off
        for place in places:
            if type(place) is Track:
                steps = (worth.in_spots[seat] - place.hole) % worth.length
                runners.append((team, place.hole, steps))
                values.append(worth.track[room][steps])

    for (team, hole, _), value in zip(runners, values, strict=True):
        odds = threat_to(worth, team, hole, runners, worth.threats)
        if on_rival_come_out(worth, team, hole, marbles):
            odds += worth.come_out_threat
        totals[team] += value * 100 // (100 + odds)
    return totals


def _hand_total(worth: Worth, hand: Sequence[Card], waiting: int) -> int:
    """The worth of a hand, when this many of its team's marbles wait to be released."""
    total = sum(map(worth.cards.__getitem__, hand))
    total += VARIETY * len(set(map(worth.kinds.__getitem__, hand)))
    releases = sum(map(worth.releasing.__getitem__, hand))
    return total + worth.needed_release * min(releases, waiting)
