"""Guessing the cards that a view does not show."""

import itertools
import random
from collections.abc import Iterator

from marblepegs.bots.chance import derive
from marblepegs.bots.evaluation import waiting
from marblepegs.bots.worth import KEEP_SHORT, worth_under
from marblepegs.engine.cards.deck import shuffled
from marblepegs.engine.soundness import cards_left
from marblepegs.model.cards import Card
from marblepegs.model.checks import as_seed
from marblepegs.model.state import State, View, as_view


def sample_state(view: View, seed: int) -> State:
    """A state that fits a view: the cards that it does not show are dealt at random.

    Every arrangement of those cards is equally likely. Nothing is inferred from earlier play.

    >>> seen = view(new_game(seed=7), 2)
    >>> view(sample_state(seen, 1), 2) == seen
    True
    """
    unseen, seed = _unseen(as_view(view)), as_seed(seed)
    return _dealt(view, shuffled(unseen, seed, 0), seed)


def likely_states(view: View, seed: int) -> Iterator[State]:
    """Endless states that fit a view, in which the other seats hold what one tends to keep.

    Hands are far from random: a release leaves at once, while useful counts pile up. A search that
    ignores this guards against cards that nobody holds.
    """
    worth, unseen = worth_under(view.rules), _unseen(view)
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
        yield _dealt(view, (*held, *pile), derive(seed, number))


def stand_in(view: View) -> State:
    """A state in which to try one move: the board and the hand are true, the other cards not."""
    return _dealt(view, view.hand[:1] * sum(view.hand_sizes), 0)


def _unseen(view: View) -> list[Card]:
    return cards_left(view.rules, view.hand + view.discards, "hand and discards")


def _dealt(view: View, pile: tuple[Card, ...], seed: int) -> State:
    hands = []
    for seat, size in enumerate(view.hand_sizes):
        if seat == view.seat:
            hands.append(view.hand)
        else:
            hands.append(pile[:size])
            pile = pile[size:]
    return State(
        rules=view.rules,
        marbles=view.marbles,
        hands=tuple(hands),
        stock=pile,
        discards=view.discards,
        turn=view.turn,
        ply=view.ply,
        over=view.over,
        winners=view.winners,
        seed=seed,
        shuffles=1,
    )
