"""What cards are called. Each rank has its own messages, as gender and case differ by rank."""

from collections.abc import Iterable

from marblepegs.model.cards import Card, Rank, Suit
from marblepegs.words.phrases import Phrase, any_of, say

_IN_A_SENTENCE = {
    Rank.ACE: say("an ace"),
    Rank.TWO: say("a 2"),
    Rank.THREE: say("a 3"),
    Rank.FOUR: say("a 4"),
    Rank.FIVE: say("a 5"),
    Rank.SIX: say("a 6"),
    Rank.SEVEN: say("a 7"),
    Rank.EIGHT: say("an 8"),
    Rank.NINE: say("a 9"),
    Rank.TEN: say("a 10"),
    Rank.JACK: say("a jack"),
    Rank.QUEEN: say("a queen"),
    Rank.KING: say("a king"),
    Rank.JOKER: say("a joker"),
}
_AS_A_LABEL = {
    Rank.ACE: say("ace"),
    Rank.JACK: say("jack"),
    Rank.QUEEN: say("queen"),
    Rank.KING: say("king"),
    Rank.JOKER: say("joker"),
}


def a_card(rank: Rank) -> Phrase:
    """Any card of a rank: "an ace"."""
    return _IN_A_SENTENCE[rank]


def any_card(ranks: Iterable[Rank]) -> object:
    """Any card of some ranks: "an ace or a king"."""
    return any_of(map(a_card, ranks))


def rank_label(rank: Rank) -> object:
    """A rank by itself: "ace", "7"."""
    return _AS_A_LABEL.get(rank, rank.value)


def card_label(card: Card) -> object:
    """A card by itself: "7 of hearts"."""
    rank = rank_label(card.rank)
    match card.suit:
        case Suit.SPADES:
            return say("{rank} of spades", rank=rank)
        case Suit.HEARTS:
            return say("{rank} of hearts", rank=rank)
        case Suit.DIAMONDS:
            return say("{rank} of diamonds", rank=rank)
        case Suit.CLUBS:
            return say("{rank} of clubs", rank=rank)
    return rank
