"""Playing on from a move, to see what comes of it."""

from operator import attrgetter

from marblepegs.bots.evaluation import Judge
from marblepegs.bots.ranking import WIN, options
from marblepegs.engine.board.setting import masks_of
from marblepegs.engine.turn import transition
from marblepegs.model.moves import Give, Move
from marblepegs.model.state import State

ROUNDS = 3  # The most times round the table.
_SCORE = attrgetter("score")


def play_out(judge: Judge, state: State, move: Move, positions: int) -> tuple[int, int]:
    """The mover's score after a move and its next one, and the positions left of a budget.

    Every seat makes the move that scores best for it, but gives its first card unexamined. If the
    budget runs out, fewer than no positions are left and the score means nothing.
    """
    seat = state.turn
    state = transition(state, move, None)
    # A seat that has finished, or has folded, may not move again for long.
    for _ in range(ROUNDS * state.rules.players):
        if state.over or positions < 0:
            break
        hand = state.hands[state.turn]
        if state.giving:
            state = transition(state, Give(hand[0]), None)
            continue
        found = [*options(judge, state, hand, tuple(map(len, state.hands)))]
        best, positions = max(found, key=_SCORE), positions - len(found)
        if state.turn == seat and best.score != WIN:
            return best.score, positions
        state = transition(state, best.move, None)
    masks = masks_of(state)
    if state.over:
        return judge.final_score(masks, seat, state.winners), positions
    sizes = tuple(map(len, state.hands))
    return judge.scores(masks, state._safe, seat, sizes)(state.hands[seat]), positions
