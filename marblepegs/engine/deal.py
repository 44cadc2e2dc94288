"""The cards, the shuffle and the opening state (C1 to C3)."""

import os
from collections.abc import Sequence
from hashlib import sha256

from marblepegs.model.cards import DECK, JOKER, Card
from marblepegs.model.checks import as_seed, in_range
from marblepegs.model.places import STARTS
from marblepegs.model.rules import Rules, as_rules
from marblepegs.model.state import State

_CLASSIC = Rules()
_from_bytes = int.from_bytes


def all_cards(rules: Rules) -> tuple[Card, ...]:
    """C1: the cards of a game, before any shuffle."""
    return (DECK + (JOKER,) * rules.jokers) * rules.decks


def full_hand(rules: Rules, seat: int, turn: int) -> int:
    """C2, C3: how many cards a seat holds."""
    return rules.hand_size + (seat == turn and rules.draw == "before")


def _picks(seed: int, shuffle: int, count: int) -> list[int]:
    """The first 256-bit numbers of a shuffle. Without the seed, none tells anything of another."""
    prefix = sha256(seed.to_bytes(32) + shuffle.to_bytes(8))
    picks = []
    for index in range(count):
        hashed = prefix.copy()
        hashed.update(index.to_bytes(8))
        picks.append(_from_bytes(hashed.digest()))
    return picks


def shuffled(cards: Sequence[Card], seed: int, shuffle: int) -> tuple[Card, ...]:
    """The cards after a game's shuffle with this number, by Fisher and Yates's method."""
    pile = list(cards)
    picks = _picks(seed, shuffle, len(pile))
    for index in range(len(pile) - 1, 0, -1):
        other = picks[index] % (index + 1)
        pile[index], pile[other] = pile[other], pile[index]
    return tuple(pile)


def new_game(
    rules: Rules = _CLASSIC, *, seed: int | None = None, first: int | None = None
) -> State:
    """The opening state of a game.

    The ``seed``, from 0 to 2**256 - 1, decides the deal, the first seat and every reshuffle. Leave
    it out for a real game: it is then 128 random bits from the system, whereas a small seed can be
    guessed from one hand. ``first`` replaces the lot and leaves the deal as it is.

    >>> state = new_game(Rules(players=3), seed=7, first=0)
    >>> [len(hand) for hand in state.hands]
    [6, 5, 5]
    """
    players, size = as_rules(rules).players, rules.hand_size
    seed = int.from_bytes(os.urandom(16)) if seed is None else as_seed(seed)
    if first is None:
        first = _picks(seed, 0, 1)[0] % players  # No shuffle uses index 0.
    turn = in_range("first", first, 0, players - 1)
    pile = shuffled(all_cards(rules), seed, 0)
    hands = [pile[seat * size : (seat + 1) * size] for seat in range(players)]
    stock = pile[players * size :]
    drawn = full_hand(rules, turn, turn) - size
    hands[turn] += stock[:drawn]
    return State(
        rules=rules,
        marbles=tuple((start,) * rules.marbles for start in STARTS[:players]),
        hands=tuple(hands),
        stock=stock[drawn:],
        discards=(),
        turn=turn,
        ply=0,
        over=False,
        winners=(),
        seed=seed,
        shuffles=1,
    )
