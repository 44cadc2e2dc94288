"""Telling in words what happened in a game."""

from collections.abc import Sequence

import marblepegs as mp


def tell_move(state: mp.State, move: mp.Move) -> str:
    """One line about a move, with nothing that a spectator may not know."""
    parts = [f"plays {move}" if isinstance(move, mp.Play) else f"discards {move.card}"]
    for event in mp.events(state, move, viewer=None):
        if isinstance(event, mp.MarbleBumped):
            goes = "its start" if isinstance(event.target, mp.Start) else str(event.target)
            parts.append(f"seat {event.seat}'s marble on {event.source} goes to {goes}")
        elif isinstance(event, mp.StockReshuffled):
            parts.append("the discards are shuffled into a new stock")
    return f"{state.ply + 1:>4}. Seat {state.turn} {'; '.join(parts)}."


def tell_last_moves(record: mp.Record, count: int) -> list[str]:
    """A line for each of the last moves of a record."""
    first = max(0, len(record.moves) - count)
    state = mp.Record(record.start, record.moves[:first]).state
    lines = []
    for move in record.moves[first:]:
        lines.append(tell_move(state, move))
        state = mp.apply(state, move)
    return lines


def _seats(seats: Sequence[int]) -> str:
    *others, last = map(str, seats)
    return f"Seats {', '.join(others)} and {last}" if others else f"Seat {last}"


def tell_outcome(state: mp.State) -> str:
    """Who has won, or who is to move."""
    moves = "1 move" if state.ply == 1 else f"{state.ply} moves"
    if not state.over:
        return f"Seat {state.turn} is to move after {moves}."
    return f"{_seats(state.winners)} {'win' if len(state.winners) > 1 else 'wins'} after {moves}."
