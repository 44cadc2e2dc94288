"""The specification, speaking in the library's text forms and JSON data.

This is the only module that imports the specification. It converts values and states no rule, and
it uses nothing of the engine, so that the two stay independent.
"""

import functools
from typing import Any, cast

from marblepegs.spec import board, cards, game, options, powers

Data = dict[str, Any]
"""A JSON object."""

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "joker")
CARDS = (*(rank + suit for suit in "SHDC" for rank in RANKS[:-1]), "JK")
_CARD_NUMBERS = {text: number for number, text in enumerate(CARDS)}


@functools.cache
def _read_place(text: str) -> board.Place:
    numbers = [int(part) for part in text[1:].split(".")]
    if text[0] == "e":
        return board.end(*numbers)
    return board.start(*numbers) if text[0] == "s" else board.track(*numbers)


@functools.cache
def _place_text(place: board.Place) -> str:
    if place.zone == "end":
        return f"e{place.seat}.{place.hole}"
    return f"s{place.seat}" if place.zone == "start" else f"t{place.hole}"


def _read_cards(texts: list[str]) -> cards.Cards:
    return tuple([_CARD_NUMBERS[text] for text in texts])


def _card_texts(pile: cards.Cards) -> list[str]:
    return [CARDS[card] for card in pile]


def _move_text(move: game.Move) -> str:
    legs = " ".join(f"{_place_text(source)}-{_place_text(target)}" for source, target in move.legs)
    return f"{CARDS[move.card]} {legs}" if legs else f"discard {CARDS[move.card]}"


def _read_move(text: str) -> game.Move:
    card, *legs = text.removeprefix("discard ").split()
    return game.Move(
        _CARD_NUMBERS[card], tuple(powers.Leg(*map(_read_place, leg.split("-"))) for leg in legs)
    )


@functools.cache
def _read_powers(text: str) -> tuple[options.Power, ...]:
    listed = (part.split() for part in text.split(",") if part)
    return tuple(options.Power(cast(Any, kind), *map(int, steps)) for kind, *steps in listed)


def _powers_text(listed: tuple[options.Power, ...]) -> str:
    return ", ".join(f"{kind} {steps}" if steps else kind for kind, steps in listed)


def _read_rules(rules: Data) -> options.Rules:
    table = tuple([_read_powers(rules["cards"][rank]) for rank in RANKS])
    return options.Rules(**{**rules, "cards": table})


def _changed(base: options.Rules, changes: Data) -> Data:
    table = dict(zip(RANKS, map(_powers_text, base.cards), strict=True))
    return base._asdict() | changes | {"cards": table | changes.get("cards", {})}


def classic(**changes: Any) -> Data:
    """Every option of the classic game, with some changed."""
    return _changed(options.classic(changes.get("players", 4)), changes)


def pegs_and_jokers(**changes: Any) -> Data:
    """Every option of Pegs and Jokers, with some changed."""
    return _changed(options.pegs_and_jokers(changes.get("players", 4)), changes)


def valid_rules(rules: Data) -> bool:
    """Whether a rule set can be played."""
    return options.valid_rules(_read_rules(rules))


def in_spot(rules: Data, seat: int) -> int:
    """The number of a seat's in-spot on the track."""
    return board.in_spot(_read_rules(rules), seat).hole


def track_length(rules: Data) -> int:
    """The number of holes in the track."""
    return board.track_length(_read_rules(rules))


class Game:
    """One state of the specification."""

    def __init__(self, rules: Data, state: game.State) -> None:
        self._rules = rules
        self._state = state

    @classmethod
    def deal(cls, rules: Data, seed: int, first: int = board.NO_SEAT) -> "Game":
        """The opening state."""
        return cls(rules, game.new_game(_read_rules(rules), seed, first))

    @classmethod
    def read(cls, state: Data) -> "Game":
        """The inverse of ``data``."""
        marbles = tuple(tuple(map(_read_place, row)) for row in state["marbles"])
        piles = cards.Piles(
            hands=tuple(map(_read_cards, state["hands"])),
            stock=_read_cards(state["stock"]),
            discards=_read_cards(state["discards"]),
            seed=int(state["seed"]),
            shuffles=state["shuffles"],
        )
        rules, winners = _read_rules(state["rules"]), tuple(state["winners"])
        return cls(
            state["rules"], game.State(rules, marbles, piles, state["turn"], state["ply"], winners)
        )

    def moves(self) -> list[str]:
        """The legal moves, sorted as text."""
        return sorted(map(_move_text, game.legal_moves(self._state)))

    def after(self, move: str) -> "Game":
        """The state after a legal move."""
        return Game(self._rules, game.successor(self._state, _read_move(move)))

    def data(self) -> Data:
        """The state as the protocol writes it."""
        state, piles = self._state, self._state.piles
        return {
            "rules": self._rules,
            "marbles": [list(map(_place_text, row)) for row in state.marbles],
            "hands": list(map(_card_texts, piles.hands)),
            "stock": _card_texts(piles.stock),
            "discards": _card_texts(piles.discards),
            "turn": state.turn,
            "ply": state.ply,
            "over": bool(state.winners),
            "winners": list(state.winners),
            "seed": str(piles.seed),
            "shuffles": piles.shuffles,
        }
