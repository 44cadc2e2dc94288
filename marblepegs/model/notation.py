"""Reading places, cards and moves: the inverse of ``str()``, forgiving of how people type."""

import re

from marblepegs.model.cards import DECK, JOKER, Card
from marblepegs.model.checks import brief, wrong_type
from marblepegs.model.errors import NotationError
from marblepegs.model.moves import Discard, Leg, Move, Play
from marblepegs.model.places import End, Place, Start, Track

MAX_LENGTH = 1000

_SUIT_SYMBOLS = {"s": "\u2660\u2664", "h": "\u2665\u2661", "d": "\u2666\u2662", "c": "\u2663\u2667"}
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63\uff0d"
# Variation selectors, which chat apps put after a suit symbol; a zero-width space; a BOM.
_INVISIBLE = "\ufe0e\ufe0f\u200b\ufeff"
_PLAIN = str.maketrans(
    {symbol: suit for suit, symbols in _SUIT_SYMBOLS.items() for symbol in symbols}
    | dict.fromkeys(_DASHES, "-")
    | dict.fromkeys(_INVISIBLE, "")
)

_CARDS = {str(card).lower(): card for card in (*DECK, JOKER)} | {"joker": JOKER}
_CARDS |= {f"t{suit}": _CARDS[f"10{suit}"] for suit in _SUIT_SYMBOLS}


def _plain(text: str, what: str) -> str:
    """Lower case, single spaces, and letters and hyphens for their typographic kin."""
    if not isinstance(text, str):
        raise wrong_type(f"the text of {what}", text, "a str")
    if len(text) > MAX_LENGTH:
        raise NotationError(f"{brief(text)} is not {what}: it is over {MAX_LENGTH} characters long")
    return " ".join(text.translate(_PLAIN).lower().split())


def parse_place(text: str) -> Place:
    """Read a place.

    >>> parse_place("E0.3")
    End(seat=0, hole=3)
    """
    plain = _plain(text, "a place")
    if found := re.fullmatch(r"([st]) ?([0-9]{1,6})", plain):
        return Start(int(found[2])) if found[1] == "s" else Track(int(found[2]))
    if found := re.fullmatch(r"e ?([0-9]{1,6}) ?\. ?([0-9]{1,6})", plain):
        if int(found[2]) == 0:
            raise NotationError(f"{brief(text)} is not a place: end-zone holes count from 1")
        return End(int(found[1]), int(found[2]))
    raise NotationError(
        f"{brief(text)} is not a place; write s0 for a start, t26 for a track hole "
        "or e0.3 for a hole of an end zone"
    )


def parse_card(text: str) -> Card:
    """Read a card.

    >>> print(parse_card("t♦"), parse_card("Joker"))
    10D JK
    """
    card = _CARDS.get(re.sub(r" (?=[shdc]$)", "", _plain(text, "a card")))
    if card is None:
        raise NotationError(
            f"{brief(text)} is not a card; write a rank (A, 2 to 10, J, Q, K) and a suit "
            "(S, H, D, C), as in 7H, or JK for a joker"
        )
    return card


def parse_leg(text: str) -> Leg:
    """Read a leg."""
    ends = _plain(text, "a leg").split("-")
    if len(ends) != 2:
        raise NotationError(f"{brief(text)} is not a leg; write two places, as in t8-t11")
    return Leg(parse_place(ends[0]), parse_place(ends[1]))


def parse_move(text: str) -> Move:
    """Read a move. Whether it is legal is for :func:`explain` or :func:`apply` to say.

    >>> print(parse_move("7♥  T8 - t11, t30-t34"))
    7H t8-t11 t30-t34
    """
    plain = _plain(text, "a move")
    # Close up the spaces inside legs and places, and the one between a rank and its suit.
    plain = re.sub(r" ?([-.]) ?", r"\1", plain)
    plain = re.sub(r"^((?:discard )?(?:10|[2-9atjqk])) (?=[shdc]\b)", r"\1", plain)
    plain = re.sub(r"(?<=[ ,-][ste]) (?=[0-9])", "", plain)
    match plain.replace(",", " ").split():
        case ["discard", card]:
            return Discard(parse_card(card))
        case [card, *legs] if card != "discard" and 1 <= len(legs) <= 2:
            return Play(parse_card(card), map(parse_leg, legs))
    raise NotationError(
        f"{brief(text)} is not a move; write a card and one or two legs, as in 'AS s0-t8' or "
        "'7H t8-t11 t30-t34', or 'discard 5C'"
    )
