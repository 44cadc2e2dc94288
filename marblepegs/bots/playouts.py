"""Playing on from a move, quickly, to see what comes of it."""

from marblepegs.bots.evaluation import state_score
from marblepegs.bots.guesses import rough_gains
from marblepegs.bots.worth import Worth
from marblepegs.engine.legality import legal_moves
from marblepegs.engine.turn import apply
from marblepegs.model.moves import Move
from marblepegs.model.state import State

# A playout is one round, or this many plies if that is more. Longer ones chose no better:
# what they add is mostly the luck of the draw.
LEAST_PLIES = 4
MOVES_PER_POSITION = 12  # Listing and guessing at this many moves takes as long as making one.


def play_out(worth: Worth, state: State, move: Move, positions: int) -> tuple[int, int]:
    """The mover's score a round after a move, and the positions left of a budget.

    Each seat makes the move that looks best from its own hand. If the budget runs out first,
    fewer than no positions are left and the score means nothing.
    """
    team = worth.teams[state.turn]
    state, positions = apply(state, move), positions - 1
    for _ in range(max(state.rules.players, LEAST_PLIES)):
        if state.over or positions < 0:
            break
        moves = legal_moves(state)
        positions -= 1 + len(moves) // MOVES_PER_POSITION
        if positions >= 0:
            gains = rough_gains(worth, state.marbles, state.turn, moves)
            state = apply(state, moves[gains.index(max(gains))])
    return state_score(worth, state, team), positions
