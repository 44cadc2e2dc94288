"""The whole game: the opening state, the legal moves of a state, and the state after a move."""

from typing import NamedTuple

from .board import NO_SEAT, Position, opening_position
from .cards import JOKER_CARD, Piles, deal, draw, lay_down, lot, rank_of
from .options import Rules
from .powers import Leg, after_play, plays
from .teams import finished, winners


class Move(NamedTuple):
    """T1: a card and its legs. A move without legs is a discard."""

    card: int
    legs: tuple[Leg, ...]


class State(NamedTuple):
    """T1, W2: a game between two moves. ``turn`` is to move, and ``ply`` moves have been made."""

    rules: Rules
    marbles: Position
    piles: Piles
    turn: int
    ply: int
    winners: tuple[int, ...]


def new_game(rules: Rules, seed: int, first: int = NO_SEAT) -> State:
    """B5, C2, C3: the opening state. Naming the first seat replaces the lot, not the deal."""
    turn = lot(rules, seed) if first == NO_SEAT else first
    piles = deal(rules, seed)
    if rules.draw == "before":
        piles = draw(piles, turn)
    return State(rules, opening_position(rules), piles, turn, ply=0, winners=())


def legal_plays(state: State) -> tuple[Move, ...]:
    """T1: the plays of every power of every card in the hand."""
    return tuple(
        Move(card, play)
        for card in state.piles.hands[state.turn]
        for power in state.rules.cards[rank_of(card)]
        for play in plays(state.rules, state.marbles, state.turn, power)
    )


def may_discard(rules: Rules, playable: tuple[Move, ...]) -> bool:
    """T2: whether a seat that has these plays may discard."""
    if rules.must_play == "never":
        return True
    if rules.must_play == "except_joker":
        return all(move.card == JOKER_CARD for move in playable)
    return len(playable) == 0


def legal_moves(state: State) -> tuple[Move, ...]:
    """T1, T2, W2: every legal move, once, however many cards or powers allow it."""
    if len(state.winners) > 0:
        return ()
    moves = legal_plays(state)
    if may_discard(state.rules, moves):
        moves = moves + tuple(Move(card, ()) for card in state.piles.hands[state.turn])
    return tuple(sorted(set(moves)))


def skipped(rules: Rules, position: Position, seat: int) -> bool:
    """T3: a seat that has finished and may not help takes no more turns."""
    return rules.team_help == "never" and finished(position, seat)


def next_seat(rules: Rules, position: Position, seat: int) -> int:
    """T3: the first seat clockwise that is not skipped."""
    for offset in range(1, rules.players):
        other = (seat + offset) % rules.players
        if not skipped(rules, position, other):
            return other
    return seat


def successor(state: State, move: Move) -> State:
    """T1, T3, C3, W2: the state after a legal move."""
    rules = state.rules
    marbles = after_play(rules, state.marbles, move.legs)
    piles = lay_down(state.piles, state.turn, move.card)
    won = winners(rules, marbles)
    if len(won) > 0:
        return State(rules, marbles, piles, state.turn, state.ply + 1, won)
    turn = next_seat(rules, marbles, state.turn)
    piles = draw(piles, turn if rules.draw == "before" else state.turn)
    return State(rules, marbles, piles, turn, state.ply + 1, winners=())
