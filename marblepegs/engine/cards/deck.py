"""The cards, the shuffle and the lot (C1, C2)."""

from collections.abc import Sequence
from hashlib import sha256

from marblepegs.model.cards import DECK, JOKER, Card
from marblepegs.model.rules import Rules

_from_bytes = int.from_bytes
_INDEXES = [index.to_bytes(8) for index in range(8 * (len(DECK) + 4))]  # For the most cards.


def all_cards(rules: Rules) -> tuple[Card, ...]:
    """C1: the cards of a game, before any shuffle."""
    return (DECK + (JOKER,) * rules.jokers) * rules.decks


def _picks(seed: int, shuffle: int, count: int) -> list[int]:
    """The first 256-bit numbers of a shuffle. Without the seed, none tells anything of another."""
    prefix = sha256(seed.to_bytes(32) + shuffle.to_bytes(8)).copy
    picks = []
    for index in _INDEXES[:count]:
        hashed = prefix()
        hashed.update(index)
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


def lot(rules: Rules, seed: int) -> int:
    """C2: the seat that moves first."""
    return _picks(seed, 0, 1)[0] % rules.players  # No shuffle uses index 0.
