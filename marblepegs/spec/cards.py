"""Cards, the shuffle, and every way in which a card goes from one pile to another.

A card is a number: 13 times its suit (spades 0, hearts 1, diamonds 2, clubs 3) plus its rank, or 52
for a joker.
"""

from hashlib import sha256
from typing import NamedTuple

from .options import JOKER, Rules

JOKER_CARD = 52
NO_CARD = -1

Cards = tuple[int, ...]


class Piles(NamedTuple):
    """C2, C4, C6: where the cards are, and what decides the next shuffle.

    ``stock[0]`` is drawn next, ``discards[-1]`` is on top, and ``shuffles`` counts those made.
    ``gifts[seat]`` is the card that a seat has given and that is not yet delivered, or ``NO_CARD``.
    """

    hands: tuple[Cards, ...]
    stock: Cards
    discards: Cards
    seed: int
    shuffles: int
    gifts: Cards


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


def opening_piles(rules: Rules, seed: int) -> Piles:
    """C1: before the deal, all the cards are in the stock, in the order of shuffle 0."""
    stock = shuffled(unshuffled(rules), seed, 0)
    hands = ((),) * rules.players
    return Piles(hands, stock, discards=(), seed=seed, shuffles=1, gifts=(NO_CARD,) * rules.players)


def lot(rules: Rules, seed: int) -> int:
    """C2: the seat that moves first. No shuffle picks with ``i`` = 0, so this is independent."""
    return pick(seed, 0, 0, rules.players)


def with_hand(piles: Piles, seat: int, hand: Cards) -> Piles:
    """C3, T1: the piles with one seat's hand replaced."""
    hands = tuple(hand if other == seat else old for other, old in enumerate(piles.hands))
    return piles._replace(hands=hands)


def with_gift(piles: Piles, seat: int, card: int) -> Piles:
    """C6: the piles with one seat's gift replaced."""
    gifts = tuple(card if other == seat else old for other, old in enumerate(piles.gifts))
    return piles._replace(gifts=gifts)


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


def draw_hand(piles: Piles, seat: int, size: int) -> Piles:
    """C2, C5: a seat draws a whole hand, card by card."""
    for _ in range(size):
        piles = draw(piles, seat)
    return piles


def deal(piles: Piles, seats: tuple[int, ...], size: int) -> Piles:
    """C2, C5: each of these seats in order draws its whole hand."""
    for seat in seats:
        piles = draw_hand(piles, seat, size)
    return piles


def without(hand: Cards, card: int) -> Cards:
    """T1: of two equal cards, the first leaves the hand."""
    i = hand.index(card)
    return hand[:i] + hand[i + 1 :]


def lay_down(piles: Piles, seat: int, card: int) -> Piles:
    """T1, C4: a card goes from a seat's hand to the top of the discards."""
    rest = without(piles.hands[seat], card)
    return with_hand(piles, seat, rest)._replace(discards=(*piles.discards, card))


def fold(piles: Piles, seat: int, card: int) -> Piles:
    """T5: the other cards of the hand go to the discards in their order, then the one named."""
    rest = without(piles.hands[seat], card)
    return with_hand(piles, seat, ())._replace(discards=(*piles.discards, *rest, card))


def give(piles: Piles, seat: int, card: int) -> Piles:
    """C6: a card leaves a seat's hand, and lies face down until it is delivered."""
    return with_gift(with_hand(piles, seat, without(piles.hands[seat], card)), seat, card)


def deliver(piles: Piles, giver: int, receiver: int) -> Piles:
    """C6: a seat's gift goes last in the receiver's hand."""
    hand = (*piles.hands[receiver], piles.gifts[giver])
    return with_gift(with_hand(piles, receiver, hand), giver, NO_CARD)


def surrender(piles: Piles, seat: int) -> Piles:
    """W3: a seat's hand goes to the discards, followed by any gift that is not yet delivered."""
    gift = () if piles.gifts[seat] == NO_CARD else (piles.gifts[seat],)
    discards = piles.discards + piles.hands[seat] + gift
    return with_gift(with_hand(piles, seat, ()), seat, NO_CARD)._replace(discards=discards)
