"""The bot that plays anything."""

import attrs

from marblepegs.bots.chance import derive, seed_for
from marblepegs.bots.protocol import moves_to_choose_from
from marblepegs.engine.building import choices
from marblepegs.model.checks import as_seed
from marblepegs.model.moves import Move, Play
from marblepegs.model.refusals import IllegalMoveError
from marblepegs.model.state import View


@attrs.frozen
class RandomBot:
    """Gives every legal move the same chance.

    The two orders of a split count as one move if they leave the same board.
    """

    seed: int = attrs.field(default=0, converter=as_seed)

    def choose(self, view: View) -> Move:
        """A move for the seat to move, decided by the seed and its view alone."""
        moves = moves_to_choose_from(view)
        lot = seed_for(self.seed, view)
        # Drawing again is as fair as weeding out the twins first, and looks at far fewer moves.
        while _is_second_twin(view, move := moves[lot % len(moves)]):
            lot = derive(lot, "again")
        return move


def _is_second_twin(view: View, move: Move) -> bool:
    """Whether this is a split that its other order stands for."""
    if not isinstance(move, Play) or str(move.legs[0]) <= str(move.legs[-1]):
        return False
    try:
        twin = choices(view, move.card, move.legs[::-1])
    except IllegalMoveError:
        return False
    return twin.marbles == choices(view, move.card, move.legs).marbles
