"""Putting the legal moves in order, one ply deep."""

from collections.abc import Sequence
from typing import NamedTuple

from marblepegs.bots.evaluation import board_score, card_worths, hand_score
from marblepegs.bots.sampling import stand_in
from marblepegs.bots.worth import Worth, worth_under
from marblepegs.engine.turn import apply
from marblepegs.model.moves import Move, Play
from marblepegs.model.places import End, Marbles, Track
from marblepegs.model.state import View

WIN = 10**9
SHORTLIST = 48


class Option(NamedTuple):
    """A move and the score of the position that it leaves."""

    score: int
    move: Move


def ranked(view: View, moves: Sequence[Move]) -> list[Option]:
    """The best moves first, with only one of any that leave the same board and powers in hand."""
    worth = worth_under(view.rules)
    team, state = worth.teams[view.turn], stand_in(view)
    cards = card_worths(worth, view.marbles, team)
    first_of_kind = {worth.kinds[card]: card for card in reversed(view.hand)}
    moves = [move for move in moves if move.card is first_of_kind[worth.kinds[move.card]]]
    if len(moves) > SHORTLIST:
        gains = rough_gains(worth, view.marbles, view.turn, moves)
        order = sorted(range(len(moves)), key=gains.__getitem__, reverse=True)
        moves = [moves[index] for index in order[:SHORTLIST]]

    kept = {}
    for card in first_of_kind.values():
        hand = list(view.hand)
        hand.remove(card)
        kept[card] = hand_score(worth, cards, hand)
    unmoved = board_score(worth, view.marbles, team)
    options: dict[object, Option] = {}
    for move in moves:
        if not isinstance(move, Play):
            options[move.card] = Option(unmoved + kept[move.card], move)
            continue
        after = apply(state, move)
        score = WIN if after.over else board_score(worth, after.marbles, team) + kept[move.card]
        options.setdefault((move.card, after.marbles), Option(score, move))
    return sorted(options.values(), key=lambda option: -option.score)


def rough_gains(worth: Worth, marbles: Marbles, seat: int, moves: Sequence[Move]) -> list[int]:
    """A guess at what each move gains, from its card and legs alone, without making it."""
    team, length, in_spots = worth.teams[seat], worth.length, worth.in_spots
    cards = card_worths(worth, marbles, team)
    if type(moves[0]) is not Play and type(moves[-1]) is not Play:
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
                if isinstance(source, End):
                    gain -= worth.end[source.hole]
            if isinstance(target, End):
                gain += worth.end[target.hole]
            elif isinstance(target, Track):
                gain += tracks[owner][(in_spots[owner] - target.hole) % length]
                if (bumped := owners.get(target.hole)) is not None:
                    loss = tracks[bumped][(in_spots[bumped] - target.hole) % length]
                    gain += -loss if worth.teams[bumped] == team else loss // worth.rivals
        gains.append(gain)
    return gains
