"""Putting the legal moves in order, one ply deep."""

from collections.abc import Sequence
from typing import NamedTuple

from marblepegs.bots.evaluation import seat_score
from marblepegs.bots.guesses import rough_gains
from marblepegs.bots.sampling import stand_in
from marblepegs.bots.worth import worth_under
from marblepegs.engine.turn import apply
from marblepegs.model.moves import Move, Play
from marblepegs.model.state import View

WIN = 10**9
SHORTLIST = 48  # The most moves that are made and scored. A rough guess picks them.


class Option(NamedTuple):
    """A move and the score of the position that it leaves."""

    score: int
    move: Move


def ranked(view: View, moves: Sequence[Move]) -> list[Option]:
    """The best moves first, with only one of any that leave the same board and powers in hand."""
    worth, state = worth_under(view.rules), stand_in(view)
    first_of_kind = {worth.kinds[card]: card for card in reversed(view.hand)}
    moves = [move for move in moves if move.card is first_of_kind[worth.kinds[move.card]]]
    if len(moves) > SHORTLIST:
        gains = rough_gains(worth, view.marbles, view.turn, moves)
        order = sorted(range(len(moves)), key=gains.__getitem__, reverse=True)
        moves = [moves[index] for index in order[:SHORTLIST]]

    options: dict[object, Option] = {}
    for move in moves:
        after = apply(state, move) if isinstance(move, Play) else state
        hand = list(view.hand)
        hand.remove(move.card)
        score = WIN if after.over else seat_score(worth, after.marbles, view.turn, hand)
        options.setdefault((move.card, after.marbles), Option(score, move))
    return sorted(options.values(), key=lambda option: -option.score)
