"""The bot that plays its best few moves out."""

import attrs

from marblepegs.bots.chance import seed_for
from marblepegs.bots.evaluation import board_score, card_worths, hand_score
from marblepegs.bots.protocol import moves_to_choose_from
from marblepegs.bots.ranking import WIN, ranked, rough_gains
from marblepegs.bots.sampling import sample_states
from marblepegs.bots.worth import Worth, worth_under
from marblepegs.engine.legality import legal_moves
from marblepegs.engine.turn import apply
from marblepegs.model.checks import as_seed, in_range
from marblepegs.model.moves import Move
from marblepegs.model.state import State, View

WIDTH = 5
MARGIN = 300
ROUNDS = 3
VICTORY = 2000
MOVES_PER_POSITION = 12


def _positions(value: int) -> int:
    return in_range("positions", value, 0, 10**9)


@attrs.frozen
class SearchBot:
    """Plays its best few moves out, a few rounds deep, in states sampled from its view."""

    seed: int = attrs.field(default=0, converter=as_seed)
    positions: int = attrs.field(default=1500, converter=_positions, kw_only=True)
    """The most positions to visit for one decision. One with many moves counts as several."""

    def choose(self, view: View) -> Move:
        """A move for the seat to move, decided by the bot's fields and the view alone."""
        options = ranked(view, moves_to_choose_from(view))
        best = options[0].score
        moves = [move for score, move in options[:WIDTH] if score >= best - MARGIN]
        if len(moves) == 1 or best == WIN:
            return moves[0]
        worth, left = worth_under(view.rules), self.positions
        totals = [0] * len(moves)
        for state in sample_states(view, seed_for(self.seed, view)):
            scores = []
            for move in moves:
                score, left = _play_out(worth, state, move, left)
                scores.append(score)
            if left < 0:
                break
            totals = [a + b for a, b in zip(totals, scores, strict=True)]
        return moves[totals.index(max(totals))]


def _play_out(worth: Worth, state: State, move: Move, left: int) -> tuple[int, int]:
    seat, team = state.turn, worth.teams[state.turn]
    state = apply(state, move)
    left -= 1
    for _ in range(ROUNDS * len(worth.teams)):
        if state.over or left < 0:
            break
        moves = legal_moves(state)
        left -= 1 + len(moves) // MOVES_PER_POSITION
        gains = rough_gains(worth, state.marbles, state.turn, moves)
        state = apply(state, moves[gains.index(max(gains))])
    score = board_score(worth, state.marbles, team)
    if state.over:
        return score + (VICTORY if seat in state.winners else -VICTORY), left
    for side, hand in zip(worth.teams, state.hands, strict=True):
        held = hand_score(worth, card_worths(worth, state.marbles, side), hand)
        score += held if side == team else -held // worth.rivals
    return score, left
