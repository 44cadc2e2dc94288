"""Cards, the shuffle, the deal and the draw.

A card is a number: 13 times its suit (spades 0, hearts 1, diamonds 2, clubs 3) plus its rank, or 52
for a joker.
"""

from hashlib import sha256
from typing import NamedTuple

from .options import JOKER, Rules

JOKER_CARD = 52

Cards = tuple[int, ...]


class Piles(NamedTuple):
    """C2, C4: where the cards are, and what decides the next shuffle.

    ``stock[0]`` is drawn next, ``discards[-1]`` is on top, and ``shuffles`` counts those made.
    """

    hands: tuple[Cards, ...]
    stock: Cards
    discards: Cards
    seed: int
    shuffles: int


def rank_of(card: int) -> int:
    """C1: a card's powers go by its rank, never by its suit."""
    return JOKER if card == JOKER_CARD else card % 13


def unshuffled(rules: Rules) -> Cards:
    """C1: deck after deck, each in the order of its card numbers, with its jokers last."""
    deck = tuple(range(52)) + (JOKER_CARD,) * rules.jokers
    return deck * rules.decks


def pick(seed: int, shuffle: int, i: int, n: int) -> int:
    """C1: a number from 0 to ``n - 1``, the game's only source of chance."""
    message = seed.to_bytes(32, "big") + shuffle.to_bytes(8, "big") + i.to_bytes(8, "big")
    return int.from_bytes(sha256(message).digest(), "big") % n


def swapped(cards: Cards, i: int, j: int) -> Cards:
    """C1: the cards with two exchanged, where ``j`` is at most ``i``."""
    if i == j:
        return cards
    return (*cards[:j], cards[i], *cards[j + 1 : i], cards[j], *cards[i + 1 :])


def shuffled(cards: Cards, seed: int, shuffle: int) -> Cards:
    """C1, C4: the game's shuffle with the given number, by Fisher and Yates's method."""
    for i in range(len(cards) - 1, 0, -1):
        cards = swapped(cards, i, pick(seed, shuffle, i, i + 1))
    return cards


def deal(rules: Rules, seed: int) -> Piles:
    """C2: after shuffle 0, each seat in order takes its whole hand from the front."""
    cards = shuffled(unshuffled(rules), seed, 0)
    size = rules.hand_size
    hands = tuple(cards[seat * size : (seat + 1) * size] for seat in range(rules.players))
    return Piles(hands, stock=cards[rules.players * size :], discards=(), seed=seed, shuffles=1)


def lot(rules: Rules, seed: int) -> int:
    """C2: the seat that moves first. No shuffle picks with ``i`` = 0, so this is independent."""
    return pick(seed, 0, 0, rules.players)


def with_hand(piles: Piles, seat: int, hand: Cards) -> Piles:
    """C3, T1: the piles with one seat's hand replaced."""
    return piles._replace(hands=(*piles.hands[:seat], hand, *piles.hands[seat + 1 :]))


def reshuffle(piles: Piles) -> Piles:
    """C4: all the discards, bottom first, go through the next shuffle and become the stock."""
    stock = shuffled(piles.discards, piles.seed, piles.shuffles)
    return piles._replace(stock=stock, discards=(), shuffles=piles.shuffles + 1)


def draw(piles: Piles, seat: int) -> Piles:
    """C3, C4: the first card of the stock goes last in a seat's hand."""
    if len(piles.stock) == 0:
        piles = reshuffle(piles)
    hand = (*piles.hands[seat], piles.stock[0])
    return with_hand(piles, seat, hand)._replace(stock=piles.stock[1:])


def lay_down(piles: Piles, seat: int, card: int) -> Piles:
    """T1, C4: the first such card in a seat's hand goes on top of the discards."""
    hand = piles.hands[seat]
    i = hand.index(card)
    return with_hand(piles, seat, hand[:i] + hand[i + 1 :])._replace(
        discards=(*piles.discards, card)
    )
