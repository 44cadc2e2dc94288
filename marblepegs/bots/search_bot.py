"""The bot that plays its best few moves out."""

import attrs

from marblepegs.bots.chance import seed_for
from marblepegs.bots.outlook import outlook_under
from marblepegs.bots.playouts import play_out
from marblepegs.bots.protocol import as_view_to_move
from marblepegs.bots.ranking import Option, ranked
from marblepegs.bots.sampling import likely_states
from marblepegs.engine.menus import distinct_moves
from marblepegs.model.checks import as_seed, in_range
from marblepegs.model.moves import Move, Play
from marblepegs.model.state import View

WIDTH = 6  # The most moves that are played out.
MARGIN = 1000  # A move that scores this much less than the best is not worth playing out.
TRUST = 2  # How much a playout counts against the score at one ply, which is free of luck.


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
        moves, outlook = distinct_moves(as_view_to_move(view)), outlook_under(view.rules)
        options = _contenders(ranked(view, moves, outlook.seat_score))
        # Between discards, the difference mostly shows only long after a playout has ended.
        if len(options) == 1 or not any(isinstance(move, Play) for _, move in options):
            return options[0].move
        return _race(view, options, self.positions, seed_for(self.seed, view))


def _contenders(options: list[Option]) -> list[Option]:
    """The best use of each card, so that no split crowds the others out; then the next best."""
    close = [option for option in options if option.score > options[0].score - MARGIN]
    best_uses = {option.move.card: option for option in reversed(close)}
    return sorted(close, key=lambda option: option is not best_uses[option.move.card])[:WIDTH]


def _race(view: View, options: list[Option], positions: int, seed: int) -> Move:
    """Play the moves out, dropping the worst each time that another share of the budget is gone.

    All are tried in the same states, so that the luck of the cards cancels out between them.
    """
    outlook, left, share = outlook_under(view.rules), positions, positions // (len(options) - 1)
    totals = dict.fromkeys(options, 0)
    for state in likely_states(view, seed):
        scores = []
        for at_once, move in totals:
            later, left = play_out(outlook, state, move, left)
            scores.append(at_once + TRUST * later)
        if left < 0:
            break  # Some of these playouts were cut short, so none of them counts.
        for option, score in zip(totals, scores, strict=True):
            totals[option] += score
        if len(totals) > 2 and left < share * (len(totals) - 2):
            del totals[min(reversed(totals), key=totals.__getitem__)]
    return max(totals, key=totals.__getitem__).move
