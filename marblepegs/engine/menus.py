"""The moves that differ in what they do."""

from collections.abc import Iterable, Iterator
from typing import cast

from marblepegs.engine.board.codes import Masks, Way, mask_of
from marblepegs.engine.board.landing import take_leg
from marblepegs.engine.board.position import Position
from marblepegs.engine.legality import legal_moves
from marblepegs.engine.plays import plays_of
from marblepegs.engine.tables import tables_for
from marblepegs.model.cards import Card, Rank
from marblepegs.model.moves import Move, Play
from marblepegs.model.places import Marbles
from marblepegs.model.rules import Rules
from marblepegs.model.state import State, View, safe_holes


def _distinct(at: Position, moves: Iterable[Move]) -> Iterator[tuple[Move, Masks, int]]:
    setting, seat = at.setting, at.seat
    seen: set[object] = set()
    first_card: dict[tuple[type, Rank], Card] = {}
    # Plays that begin alike are listed together, so the boards along the last one are kept.
    taken: Way = ()
    boards = [(at.masks, at.safe)]
    for move in moves:
        kind, card = type(move), move.card
        if first_card.setdefault((kind, card.rank), card) is not card:
            continue
        legs, shared = move.legs if isinstance(move, Play) else (), 0
        for leg, earlier in zip(legs, taken, strict=False):
            if leg is not earlier:
                break
            shared += 1
        del boards[shared + 1 :]
        masks, safe = boards[shared]
        for leg in legs[shared:]:
            _, masks, safe = take_leg(setting, (), masks, safe, seat, leg)
            boards.append((masks, safe))
        taken = legs
        if (key := (kind, card, safe, *masks)) not in seen:
            seen.add(key)
            yield move, masks, safe


def boards_after(game: State | View) -> Iterator[tuple[Move, Masks, int]]:
    """Each distinct move, with the masks and the safe holes that it leaves."""
    moves = legal_moves(game)
    return _distinct(tables_for(game.rules).position(game), moves)


def distinct_moves(state_or_view: State | View) -> tuple[Move, ...]:
    """The legal moves for a menu: the first of any of one kind and rank that leave the same board.

    Which marble of a colour is where makes no difference.

    >>> state = setup(Rules(), marbles={0: ["t20", "t40"]}, hands={0: ["9S", "9H"]})
    >>> len(legal_moves(state)), len(distinct_moves(state))
    (32, 8)
    """
    return tuple(move for move, _, _ in boards_after(state_or_view))


def outcomes_of(
    rules: Rules, marbles: Marbles, fresh: tuple[int, ...], seat: int, card: Card
) -> Iterator[tuple[Way, Marbles, tuple[int, ...]]]:
    """The distinct plays of a card on any board, with the marbles and fresh seats they leave."""
    tables = tables_for(rules)
    safe = mask_of(safe_holes(rules, marbles, fresh))
    at = Position(tables, [*map(mask_of, marbles)], safe, seat)
    for move, _, now_safe in _distinct(at, plays_of(at, tables.uses, [card])):
        legs, board = cast(Play, move).legs, (marbles, at.masks, safe)
        for leg in legs:
            board = take_leg(tables, *board, seat, leg)
        yield legs, board[0], tables.fresh_seats(now_safe)
