"""How good a position is for a team: progress, danger, the end zone and the cards kept."""

from collections.abc import Sequence

from marblepegs.bots.worth import CLOG, Worth
from marblepegs.model.cards import Card
from marblepegs.model.places import End, Marbles, Start, Track


def board_score(worth: Worth, marbles: Marbles, team: int) -> int:
    """The worth of a team's marbles, less the average of its rivals'."""
    totals = [0] * (worth.rivals + 1)
    exposed = []
    for seat, places in enumerate(marbles):
        zone = [place.hole for place in places if type(place) is End]
        room = min(zone) - 1 if zone else worth.marbles
        clogged = worth.marbles - room - len(zone)
        totals[worth.teams[seat]] += sum(map(worth.end.__getitem__, zone)) - CLOG * clogged
        for place in places:
            if type(place) is Track:
                steps = (worth.in_spots[seat] - place.hole) % worth.length
                exposed.append((worth.teams[seat], place.hole, steps, worth.track[room][steps]))

    for side, hole, _, value in exposed:
        risk = 0
        for other, behind, reach, _ in exposed:
            gap = (hole - behind) % worth.length
            # A marble turns into its end zone, so it seldom threatens the holes beyond that.
            if other != side and not reach < gap < worth.length // 2:
                risk += worth.threats[gap]
        if hole in worth.come_outs:
            seat = worth.come_outs.index(hole)
            if worth.teams[seat] != side and Start in map(type, marbles[seat]):
                risk += worth.release_threat
        totals[side] += value * 100 // (100 + risk)
    return totals[team] - (sum(totals) - totals[team]) // worth.rivals


def card_worths(worth: Worth, marbles: Marbles, team: int) -> dict[Card, int]:
    """What each card is worth to a team on this board."""
    for places in marbles[team :: worth.rivals + 1]:
        if Start in map(type, places):
            return worth.cards[True]
    return worth.cards[False]


def hand_score(worth: Worth, cards: dict[Card, int], hand: Sequence[Card]) -> int:
    """The worth of a hand. A mixed one fits more positions, so repeats count for a little less."""
    kinds = {worth.kinds[card] for card in hand}
    return sum(map(cards.__getitem__, hand)) + 25 * len(kinds)
