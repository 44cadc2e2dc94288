"""Guessing the cards that a view does not show."""

import itertools
import random
from collections.abc import Iterator

from marblepegs.bots.chance import derive
from marblepegs.bots.evaluation import waiting
from marblepegs.bots.worth import KEEP_SHORT, worth_under
from marblepegs.engine.cards.deck import shuffled
from marblepegs.engine.soundness import unseen_cards
from marblepegs.engine.views import state_from
from marblepegs.model.checks import as_seed
from marblepegs.model.state import State, View, as_view


def sample_state(view: View, seed: int) -> State:
    """A state that fits a view: the cards that it does not show are dealt at random.

    Every arrangement of those cards is equally likely. Nothing is inferred from earlier play.

    >>> seen = view(new_game(seed=7), 2)
    >>> view(sample_state(seen, 1), 2) == seen
    True
    """
    unseen, seed = unseen_cards(as_view(view)), as_seed(seed)
    return state_from(view, shuffled(unseen, seed, 0), seed)


def likely_states(view: View, seed: int) -> Iterator[State]:
    """Endless states that fit a view, in which the other seats hold what one tends to keep.

    Hands are far from random: a release leaves at once, while useful counts pile up. A search that
    ignores this guards against cards that nobody holds.
    """
    worth, unseen = worth_under(view.rules), unseen_cards(view)
    kept = {card: min(value, KEEP_SHORT) ** 2 + 1 for card, value in worth.cards.items()}
    unless_release = {card: 1 if worth.releasing[card] else kept[card] for card in kept}
    others = [
        (size, unless_release if waiting(worth, view.marbles, worth.teams[seat]) else kept)
        for seat, size in enumerate(view.hand_sizes)
        if seat != view.seat
    ]
    lot = random.Random(seed).random  # The one method that Python promises never to change.
    for number in itertools.count():
        held, pile = [], list(unseen)
        for size, weights in others:
            pile.sort(key=lambda card: lot() / weights[card])
            held += pile[:size]
            del pile[:size]
        pile.sort(key=lambda _: lot())
        yield state_from(view, (*held, *pile), derive(seed, number))


def stand_in(view: View) -> State:
    """A state in which to try one move: the board and the hand are true, the other cards not."""
    return state_from(view, unseen_cards(view), 0)
