"""Judging moves without making them, where there are too many to try or too little time."""

from collections.abc import Sequence

from marblepegs.bots.evaluation import waiting
from marblepegs.bots.worth import Worth
from marblepegs.model.moves import Move, Play
from marblepegs.model.places import End, Marbles, Track


def most_promising(
    worth: Worth, marbles: Marbles, seat: int, moves: Sequence[Move], most: int
) -> Sequence[Move]:
    """At most so many moves. If there are more, those that a rough guess puts first."""
    if len(moves) <= most:
        return moves
    gains = _rough_gains(worth, marbles, seat, moves)
    order = sorted(range(len(moves)), key=gains.__getitem__, reverse=True)
    return [moves[index] for index in order[:most]]


def _rough_gains(worth: Worth, marbles: Marbles, seat: int, moves: Sequence[Move]) -> list[int]:
    """A guess at what each move gains: the progress and bumps of its legs, less its card.

    It is blind to danger, and to what the first leg of a split does to the second.
    """
    team, length, in_spots = worth.teams[seat], worth.length, worth.in_spots
    cards = worth.cards_while_waiting if waiting(worth, marbles, team) else worth.cards
    if Play not in map(type, moves):
        return [-cards[move.card] for move in moves]

    tracks, owners = [], {}
    for owner, places in enumerate(marbles):
        room = worth.marbles
        for place in places:
            if type(place) is Track:
                owners[place.hole] = owner
            elif type(place) is End and place.hole <= room:
                room = place.hole - 1
        tracks.append(worth.track[room])

    gains = []
    for move in moves:
        gain = -cards[move.card]
        for leg in move.legs if type(move) is Play else ():
            source, target = leg.source, leg.target
            if isinstance(source, Track):
                owner = owners.get(source.hole, seat)
                gain -= tracks[owner][(in_spots[owner] - source.hole) % length]
            else:
                owner = source.seat
                gain -= worth.end[source.hole] if isinstance(source, End) else 0
            if isinstance(target, End):
                gain += worth.end[target.hole]
            elif isinstance(target, Track):
                gain += tracks[owner][(in_spots[owner] - target.hole) % length]
                if (bumped := owners.get(target.hole)) is not None:
                    loss = tracks[bumped][(in_spots[bumped] - target.hole) % length]
                    gain += -loss if worth.teams[bumped] == team else loss // (worth.sides - 1)
        gains.append(gain)
    return gains
