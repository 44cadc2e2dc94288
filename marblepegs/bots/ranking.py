"""Putting the legal moves in order, one ply deep."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from marblepegs.bots.guesses import most_promising
from marblepegs.bots.sampling import stand_in
from marblepegs.bots.worth import worth_under
from marblepegs.engine.turn import apply
from marblepegs.model.cards import Card
from marblepegs.model.moves import Move, Play
from marblepegs.model.places import Marbles
from marblepegs.model.state import View

WIN = 10**9
SHORTLIST = 48  # The most moves that are made and scored. A rough guess picks them.

# The score of a board for a seat that has just moved and is left with these cards.
Judge = Callable[[Marbles, int, Sequence[Card]], int]


class Option(NamedTuple):
    """A move and the score of the position that it leaves."""

    score: int
    move: Move


def ranked(view: View, moves: Sequence[Move], judge: Judge) -> list[Option]:
    """The best moves first, with only one of any that leave the same board and powers in hand."""
    worth, state = worth_under(view.rules), stand_in(view)
    first_of_kind = {worth.kinds[card]: card for card in reversed(view.hand)}
    moves = [move for move in moves if move.card is first_of_kind[worth.kinds[move.card]]]

    options: dict[object, Option] = {}
    for move in most_promising(worth, view.marbles, view.turn, moves, SHORTLIST):
        after = apply(state, move) if isinstance(move, Play) else state
        hand = list(view.hand)
        hand.remove(move.card)
        score = WIN if after.over else judge(after.marbles, view.turn, hand)
        options.setdefault((move.card, after.marbles), Option(score, move))
    return sorted(options.values(), key=lambda option: -option.score)
