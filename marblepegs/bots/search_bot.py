"""The bot that plays its best few moves out."""

import attrs

from marblepegs.bots.chance import seed_for
from marblepegs.bots.playouts import play_out
from marblepegs.bots.protocol import moves_to_choose_from
from marblepegs.bots.ranking import Option, ranked
from marblepegs.bots.sampling import likely_states
from marblepegs.bots.worth import worth_under
from marblepegs.model.checks import as_seed, in_range
from marblepegs.model.moves import Move, Play
from marblepegs.model.state import View

WIDTH = 8  # The most moves that are played out.
MARGIN = 1400  # A move that scores this much less than the best is not worth playing out.


def _positions(value: int) -> int:
    return in_range("positions", value, 0, 10**9)


@attrs.frozen
class SearchBot:
    """Plays its best few moves out, through its next turn, in states sampled from its view.

    It sees what one ply cannot: how its cards go together, which of them it will be forced to
    play, and what the others are likely to do in reply.
    """

    seed: int = attrs.field(default=0, converter=as_seed)
    positions: int = attrs.field(default=1200, converter=_positions, kw_only=True)
    """The most positions to search for one decision. One with many moves counts as several."""

    def choose(self, view: View) -> Move:
        """A move for the seat to move, decided by the bot's fields and the view alone."""
        moves = _contenders(ranked(view, moves_to_choose_from(view)))
        # Between discards, the difference mostly shows only long after a playout has ended.
        if len(moves) == 1 or not any(isinstance(move, Play) for move in moves):
            return moves[0]
        return _race(view, moves, self.positions, seed_for(self.seed, view))


def _contenders(options: list[Option]) -> list[Move]:
    """The best use of each card, so that no split crowds the others out; then the next best."""
    close = [move for score, move in options if score > options[0].score - MARGIN]
    best_uses = {move.card: move for move in reversed(close)}
    return sorted(close, key=lambda move: move is not best_uses[move.card])[:WIDTH]


def _race(view: View, moves: list[Move], positions: int, seed: int) -> Move:
    """Play the moves out, dropping the worst each time that another share of the budget is gone.

    All are tried in the same states, so that the luck of the cards cancels out between them.
    """
    worth, left, share = worth_under(view.rules), positions, positions // (len(moves) - 1)
    totals = dict.fromkeys(moves, 0)
    for state in likely_states(view, seed):
        scores = []
        for move in totals:
            score, left = play_out(worth, state, move, left)
            scores.append(score)
        if left < 0:
            break  # Some of these playouts were cut short, so none of them counts.
        for move, score in zip(totals, scores, strict=True):
            totals[move] += score
        if len(totals) > 2 and left < share * (len(totals) - 2):
            del totals[min(reversed(totals), key=totals.__getitem__)]
    return max(totals, key=totals.__getitem__)
