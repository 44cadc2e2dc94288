"""The bot that looks one move ahead."""

import functools

import attrs

from marblepegs.bots.chance import seed_for
from marblepegs.bots.evaluation import seat_score
from marblepegs.bots.protocol import as_view_to_move
from marblepegs.bots.ranking import ranked
from marblepegs.bots.worth import worth_under
from marblepegs.engine.menus import distinct_moves
from marblepegs.model.checks import as_seed
from marblepegs.model.moves import Move
from marblepegs.model.state import View


@attrs.frozen
class GreedyBot:
    """Makes the move that leaves the best position. The seed only breaks ties.

    It weighs progress, the short cut back from the come-out, the danger of being bumped, a clogged
    end zone and the cards that it keeps.
    """

    seed: int = attrs.field(default=0, converter=as_seed)

    def choose(self, view: View) -> Move:
        """A move for the seat to move, decided by the seed and its view alone."""
        moves = distinct_moves(as_view_to_move(view))
        options = ranked(view, moves, functools.partial(seat_score, worth_under(view.rules)))
        best = [move for score, move in options if score == options[0].score]
        return best[seed_for(self.seed, view) % len(best)] if len(best) > 1 else best[0]
