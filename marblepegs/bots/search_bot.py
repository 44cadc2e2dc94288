"""The bot that plays its best few moves out."""

from operator import attrgetter

import attrs

from marblepegs.bots.chance import derive, seed_for
from marblepegs.bots.evaluation import MARBLE, Judge
from marblepegs.bots.playouts import play_out
from marblepegs.bots.protocol import as_view_to_move
from marblepegs.bots.ranking import Option, ranked
from marblepegs.bots.sampling import sample_state
from marblepegs.model.checks import as_seed, in_range
from marblepegs.model.moves import Move, Play
from marblepegs.model.state import View

WIDTH = 3  # The most moves that are played out.
MARGIN = MARBLE // 5  # A move that scores this much less than the best is not worth playing out.
DOUBT = 2  # The score at one ply, which is free of luck, counts as much as this many playouts.
PER_SAMPLE = 100  # Each sampled state uses up at least this much of the budget.


def _positions(value: int) -> int:
    return in_range("positions", value, 0, 10**9)


@attrs.frozen
class SearchBot:
    """Plays its best few moves out, through its next turn, in states sampled from its view.

    It sees what one ply cannot: what the others can do in reply, how its cards go together, and
    which of them it will be forced to play.
    """

    seed: int = attrs.field(default=0, converter=as_seed)
    positions: int = attrs.field(default=1200, converter=_positions, kw_only=True)
    """The most positions to search for one decision. With 0 it plays as :class:`GreedyBot` does."""

    def choose(self, view: View) -> Move:
        """A move for the seat to move, decided by the bot's fields and the view alone."""
        return self.rank(view)[0][0]

    def rank(self, view: View) -> tuple[tuple[Move, int], ...]:
        """The distinct moves with their scores, best first. Only their differences mean much."""
        judge, seed = Judge(as_view_to_move(view)), seed_for(self.seed, view)
        options = ranked(judge, view, seed)
        contenders = _contenders(judge, options)
        if len(contenders) > 1:
            gains = _gains(judge, view, [*contenders.values()], self.positions, seed)
            gain_of = dict(zip(contenders, gains, strict=True))
            # A move that was not played out has shown nothing, so it fares as the worst that was.
            options = [
                option._replace(
                    score=option.score + gain_of.get(_effect(judge, option), min(gains))
                )
                for option in options
            ]
            options.sort(key=attrgetter("score"), reverse=True)
        return tuple([(option.move, option.score) for option in options])


def _effect(judge: Judge, option: Option) -> object:
    """What two moves have in common if there is nothing to choose between them."""
    return judge.survey.abilities[option.move.card], type(option.move), option.safe, *option.masks


def _contenders(judge: Judge, options: list[Option]) -> dict[object, Option]:
    """The best use of each kind of card, so that no split crowds the others out; then the rest."""
    # Between discards or gifts, the difference mostly shows only after a playout has ended.
    if not any(isinstance(option.move, Play) for option in options):
        return {}
    close: dict[object, Option] = {}
    for option in options:
        if option.score > options[0].score - MARGIN:
            close.setdefault(_effect(judge, option), option)
    kinds = judge.survey.abilities
    best_uses = {kinds[option.move.card]: option for option in reversed(close.values())}
    order = sorted(close.items(), key=lambda pair: pair[1] not in best_uses.values())
    return dict(order[:WIDTH])


def _gains(judge: Judge, view: View, options: list[Option], positions: int, seed: int) -> list[int]:
    """How much better than the first each move does when played out than it did at one ply.

    All are tried in the same states, so that the luck of the cards cancels out between them.
    """
    totals, samples = [0] * len(options), 0
    while positions >= PER_SAMPLE:
        state, changes, left = sample_state(view, derive(seed, samples)), [], positions
        for option in options:
            later, left = play_out(judge, state, option.move, left)
            changes.append(later - option.score)
        if left < 0:
            break  # Some of these playouts were cut short, so none of them counts.
        totals = [
            total + change - changes[0] for total, change in zip(totals, changes, strict=True)
        ]
        positions, samples = min(left, positions - PER_SAMPLE), samples + 1
    return [total // (samples + DOUBT) for total in totals]
