"""Playing on from a move, quickly, to see what comes of it."""

from marblepegs.bots.guesses import most_promising
from marblepegs.bots.outlook import Outlook
from marblepegs.engine.legality import legal_moves
from marblepegs.engine.turn import apply
from marblepegs.model.moves import Move
from marblepegs.model.state import State

FOLLOW_UPS = 8  # The most moves that are tried on the searching seat's next turn.
MOVES_PER_POSITION = 12  # Listing and guessing at this many moves takes as long as making one.
VICTORY = 5000  # For a playout that ends in a win, on top of the lead.


def play_out(outlook: Outlook, state: State, move: Move, positions: int) -> tuple[int, int]:
    """The mover's score after a move and its best next one, and the positions left of a budget.

    In between, each seat makes the move that a rough guess puts first. Going further would add
    mostly the luck of the draw. If the budget runs out, fewer than no positions are left and the
    score means nothing.
    """
    seat = state.turn
    ends, positions = [apply(state, move)], positions - 1
    for _ in range(state.rules.players):
        state = ends[0]
        if state.over or positions < 0:
            break
        moves = legal_moves(state)
        width = min(FOLLOW_UPS if state.turn == seat else 1, len(moves))
        positions -= width + len(moves) // MOVES_PER_POSITION
        if positions >= 0:
            tried = most_promising(outlook.worth, state.marbles, state.turn, moves, width)
            ends = [apply(state, each) for each in tried]
        if state.turn == seat:
            break
    team = outlook.worth.teams[seat]
    return max(_score(outlook, end, team) for end in ends), positions


def _score(outlook: Outlook, state: State, team: int) -> int:
    score = outlook.score(state.marbles, state.hands, team)
    if state.over:
        score += VICTORY if outlook.worth.teams[state.winners[0]] == team else -VICTORY
    return score
