"""Which moves are legal, and why the others are not."""

import enum
from typing import Literal, TypeAlias

from marblepegs.engine.codes import Masks, masks_of
from marblepegs.engine.faults import play_fault
from marblepegs.engine.plays import find_plays, forces_play, is_play
from marblepegs.engine.tables import Tables, tables_for
from marblepegs.engine.wording import refuse
from marblepegs.model.cards import DECK, JOKER, Card
from marblepegs.model.checks import as_int
from marblepegs.model.moves import Discard, Move, Play, as_move
from marblepegs.model.refusals import Refusal
from marblepegs.model.state import State, View, as_state_or_view


class _Unchecked(enum.Enum):
    """The default of ``seat``. It cannot be ``None``, which is a spectator and must be refused."""

    SEAT = enum.auto()

    def __repr__(self) -> str:
        return "..."


UNCHECKED: Literal[_Unchecked.SEAT] = _Unchecked.SEAT
Sender: TypeAlias = int | _Unchecked | None

_discard = {card: Discard(card) for card in (*DECK, JOKER)}.__getitem__


def hand_to_move(game: State | View) -> tuple[Card, ...]:
    """The cards that can be played now: none if the game is over or the view is not to move."""
    if isinstance(game, State):
        return () if game.over else game.hands[game.turn]
    as_state_or_view(game)
    return game.hand if game.seat == game.turn and not game.over else ()


def legal_moves(state: State | View) -> tuple[Move, ...]:
    """Every legal move, each once, from a state or from the view of the seat to move.

    The result is empty only when the game is over or the view is someone else's.

    >>> state = setup(Rules(), marbles={0: ["t20"]}, hands={0: ["AS", "9C"]})
    >>> [str(move) for move in legal_moves(state)]
    ['AS s0-t8', 'AS t20-t21']
    """
    cards = dict.fromkeys(hand_to_move(state))
    tables = tables_for(state.rules)
    plays = find_plays(tables, masks_of(state), state.turn, cards)
    if plays and forces_play(tables, plays):
        return tuple(plays)
    return (*plays, *map(_discard, cards))


def card_fault(game: State | View, card: Card, seat: Sender = UNCHECKED) -> Refusal | None:
    """Why this card cannot be used at all just now."""
    hand = hand_to_move(game)
    sent_by_mover = seat is UNCHECKED or (seat is not None and as_int("seat", seat) == game.turn)
    if sent_by_mover and card in hand:
        return None
    if game.over:
        return refuse("game_over", "W2", "The game is over.")
    # This comes before any look at the hand, so that no refusal tells another seat what is in it.
    if not sent_by_mover or (isinstance(game, View) and game.seat != game.turn):
        return refuse("not_your_turn", "T3", "It is not your turn.")
    return refuse("card_not_held", "T1", f"That card ({card}) is not in your hand.")


def explain(state_or_view: State | View, move: Move, *, seat: Sender = UNCHECKED) -> Refusal | None:
    """``None`` if a move is legal, or else the refusal that :func:`apply` would raise.

    A view speaks for its own seat. ``seat`` is the sender of the move, as in :func:`apply`.

    >>> state = setup(Rules(), marbles={0: ["t1"]}, hands={0: ["10S"]})
    >>> refusal = explain(state, parse_move("10S t1-e0.5"))
    >>> refusal.code, refusal.rule, refusal.needed
    ('needs_exact_count', 'M3', 7)
    """
    game = as_state_or_view(state_or_view)
    return refusal_of(tables_for(game.rules), masks_of(game), game, move, seat)


def refusal_of(
    tables: Tables, masks: Masks, game: State | View, move: Move, seat: Sender
) -> Refusal | None:
    """The check that ``explain`` and ``apply`` share."""
    card = as_move(move).card
    if fault := card_fault(game, card, seat):
        return fault
    if isinstance(move, Play):
        if is_play(tables, masks, game.turn, card, move.legs):
            return None
        return play_fault(tables, masks, game.turn, card, move.legs)
    plays = find_plays(tables, masks, game.turn, hand_to_move(game), brief=True)
    if plays and forces_play(tables, plays):
        message = "You have a card that can be played, so you cannot discard."
        return refuse("must_play", "T2", message)
    return None
