"""Safe marbles, which stand on their own come-out."""

from .board import Board, Place, come_out, start
from .options import Rules


def has_safe_marble(rules: Rules, board: Board, seat: int) -> bool:
    """M7: a marble of this seat stands on its come-out, and is safe there."""
    protected = rules.safe_come_out == "always" or seat in board.fresh
    return protected and come_out(rules, seat) in board.position[seat]


def is_safe(rules: Rules, board: Board, place: Place) -> bool:
    """M7: whether a place holds a safe marble."""
    return any(
        has_safe_marble(rules, board, seat) and place == come_out(rules, seat)
        for seat in range(rules.players)
    )


def fresh_after(
    rules: Rules, fresh: tuple[int, ...], source: Place, target: Place
) -> tuple[int, ...]:
    """M7: a marble is fresh from the leg that takes it from start to come-out until it moves."""
    if rules.safe_come_out != "fresh":
        return ()
    return tuple(
        seat
        for seat in range(rules.players)
        if (source == start(seat) and target == come_out(rules, seat))
        or (seat in fresh and source != come_out(rules, seat))
    )
