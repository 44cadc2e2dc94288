"""A state while it is being made, and the two ways in which its cards move (C4)."""

import importlib
from typing import TYPE_CHECKING, Any, Protocol

from marblepegs.engine.board.codes import Masks
from marblepegs.engine.board.setting import Setting, masks_of
from marblepegs.engine.cards.deck import shuffled
from marblepegs.model.cards import Card
from marblepegs.model.hidden import draft_of
from marblepegs.model.places import Marbles
from marblepegs.model.rules import Rules
from marblepegs.model.state import State, View

if TYPE_CHECKING:
    from marblepegs.model.events import Event


class Draft(Protocol):
    """The fields of a state, open to change."""

    rules: Rules
    marbles: Marbles
    hands: list[tuple[Card, ...]]
    stock: tuple[Card, ...]
    discards: tuple[Card, ...]
    turn: int
    ply: int
    over: bool
    winners: tuple[int, ...]
    seed: int
    shuffles: int
    waits: tuple[int, ...]
    fresh: tuple[int, ...]
    round: int
    lead: int
    giving: bool
    gifts: tuple[Card | None, ...]
    resigned: tuple[int, ...]
    _masks: Masks
    _safe: int


StateDraft = draft_of(State)


def thawed(state: State) -> Draft:
    """A draft that begins as a copy of a state."""
    game: Draft = StateDraft()
    game.rules = state.rules
    game.marbles = state.marbles
    game.hands = [*state.hands]
    game.stock = state.stock
    game.discards = state.discards
    game.turn = state.turn
    game.ply = state.ply
    game.over = state.over
    game.winners = state.winners
    game.seed = state.seed
    game.shuffles = state.shuffles
    game.waits = state.waits
    game.fresh = state.fresh
    game.round = state.round
    game.lead = state.lead
    game.giving = state.giving
    game.gifts = state.gifts
    game.resigned = state.resigned
    game._masks = masks_of(state)
    game._safe = state._safe
    return game


def frozen(game: Any) -> State:
    """The state that a draft has become."""
    game.hands = tuple(game.hands)
    game.__class__ = State
    return game  # type: ignore[no-any-return]


class Teller:
    """Collects the events of a move as one viewer may see them.

    It takes their classes by name: making those is a fifth of the import time, which a program
    that asks for no events need not pay.
    """

    def __init__(self, ply: int, viewer: int | None) -> None:
        self.ply = ply
        self.viewer = viewer
        self.events: list[Event] = []
        self._kinds = importlib.import_module("marblepegs.model.events")

    def tell(self, kind: str, **fields: Any) -> None:
        """Tell everybody."""
        self.events.append(getattr(self._kinds, kind)(ply=self.ply, **fields))

    def confide(self, kind: str, seat: int, card: Card) -> None:
        """Tell everybody of a card, but only this seat which it is."""
        self.tell(kind, seat=seat, card=card if seat == self.viewer else None)


def take(game: Draft, seat: int, card: Card) -> None:
    """T1: a card leaves a hand; of two equal ones, the first."""
    hand = [*game.hands[seat]]
    hand.remove(card)
    game.hands[seat] = tuple(hand)


def draw(game: Draft, seat: int, count: int, teller: Teller | None) -> None:
    """C4: a seat draws cards, and the discards become the stock when it runs out."""
    if (short := count - len(game.stock)) > 0:
        draw(game, seat, count - short, teller)
        game.stock, game.discards = shuffled(game.discards, game.seed, game.shuffles), ()
        game.shuffles += 1
        count = short
        if teller:
            teller.tell("StockReshuffled", size=len(game.stock))
    drawn = game.stock[:count]
    game.hands[seat] += drawn
    game.stock = game.stock[count:]
    if teller:
        for card in drawn:
            teller.confide("CardDrawn", seat, card)


def seats_from(game: Draft | State | View, setting: Setting, first: int) -> list[int]:
    """T3: the seats in play, clockwise from this one."""
    players = game.rules.players
    seats = [(first + offset) % players for offset in range(players)]
    return [seat for seat in seats if setting.in_play(game._masks, game.resigned, seat)]


def hand_turn_to(game: Draft, seat: int, teller: Teller | None) -> None:
    """Make a seat the one to move."""
    game.turn = seat
    if teller:
        teller.tell("TurnPassed", seat=seat)
