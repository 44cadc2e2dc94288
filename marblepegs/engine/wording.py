"""Phrases for refusals. A player at a graphical board sees no notation, so they use little."""

from marblepegs.model.cards import Card, Rank
from marblepegs.model.places import Place
from marblepegs.model.refusals import Refusal

_RANK_NAMES = {
    Rank.ACE: "an ace",
    Rank.EIGHT: "an 8",
    Rank.JACK: "a jack",
    Rank.QUEEN: "a queen",
    Rank.KING: "a king",
}


def refuse(
    code: str, rule: str, message: str, place: Place | None = None, needed: int | None = None
) -> Refusal:
    """A refusal, its message begun with a capital."""
    sentence = message[0].upper() + message[1:]
    return Refusal(code=code, rule=rule, message=sentence, place=place, needed=needed)


def card_phrase(card: Card) -> str:
    """Word a card: "a 7", "an ace"."""
    return _RANK_NAMES.get(card.rank, f"a {card.rank}")


def counts_phrase(counts: list[int]) -> str:
    """Word some counts: "7 steps forward", "1 to 8 steps forward or 1 to 8 steps back"."""
    phrases = []
    for direction, found in (
        ("forward", {count for count in counts if count > 0}),
        ("back", {-count for count in counts if count < 0}),
    ):
        if sizes := sorted(found):
            is_run = len(sizes) > 2 and sizes[-1] - sizes[0] == len(sizes) - 1
            numbers = f"{sizes[0]} to {sizes[-1]}" if is_run else " or ".join(map(str, sizes))
            phrases.append(f"{numbers} {'step' if sizes == [1] else 'steps'} {direction}")
    return " or ".join(phrases)
