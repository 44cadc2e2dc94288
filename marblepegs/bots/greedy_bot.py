"""The bot that looks one move ahead."""

import attrs

from marblepegs.bots.chance import seed_for
from marblepegs.bots.evaluation import Judge
from marblepegs.bots.protocol import as_view_to_move
from marblepegs.bots.ranking import ranked
from marblepegs.model.checks import as_seed
from marblepegs.model.moves import Move
from marblepegs.model.state import View


@attrs.frozen
class GreedyBot:
    """Makes the move that leaves the best position. The seed breaks ties and guesses at cards.

    It weighs progress, short cuts, danger, the end zone and the cards that it keeps.
    """

    seed: int = attrs.field(default=0, converter=as_seed)

    def choose(self, view: View) -> Move:
        """A move for the seat to move, decided by the seed and its view alone."""
        return self.rank(view)[0][0]

    def rank(self, view: View) -> tuple[tuple[Move, int], ...]:
        """The distinct moves with their scores, best first. Only their differences mean much."""
        options = ranked(Judge(as_view_to_move(view)), view, seed_for(self.seed, view))
        return tuple([(option.move, option.score) for option in options])
