"""Guessing the cards that a view does not show."""

import itertools
from collections.abc import Iterator

from marblepegs.bots.chance import derive
from marblepegs.engine.deal import shuffled
from marblepegs.engine.soundness import cards_left
from marblepegs.model.cards import Card
from marblepegs.model.checks import as_seed
from marblepegs.model.state import State, View, as_view

CUTS = 8


def sample_state(view: View, seed: int) -> State:
    """A state that fits a view: the cards that it does not show are dealt at random.

    Every arrangement of those cards is equally likely. Nothing is inferred from earlier play.

    >>> seen = view(new_game(seed=7), 2)
    >>> view(sample_state(seen, 1), 2) == seen
    True
    """
    unseen, seed = _unseen(as_view(view)), as_seed(seed)
    return _dealt(view, shuffled(unseen, seed, 0), seed)


def sample_states(view: View, seed: int) -> Iterator[State]:
    """Endless states that fit a view.

    Each shuffle is cut in several places. That is quicker than shuffling again, and it shares the
    good cards out more evenly, so fewer samples are needed.
    """
    unseen = _unseen(view)
    for number in itertools.count():
        fresh = derive(seed, number)
        pile = shuffled(unseen, fresh, 0)
        for cut in range(CUTS):
            top = len(pile) * cut // CUTS
            yield _dealt(view, pile[top:] + pile[:top], fresh)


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
