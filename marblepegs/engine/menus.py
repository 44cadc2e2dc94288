"""The moves that differ in what they do."""

from collections.abc import Iterable, Iterator

from marblepegs.engine.board.codes import Masks, Way, mask_of
from marblepegs.engine.board.landing import take_leg
from marblepegs.engine.board.position import Position
from marblepegs.engine.legality import legal_moves
from marblepegs.engine.plays import plays_of
from marblepegs.engine.tables import tables_for
from marblepegs.model.cards import Card, Rank
from marblepegs.model.moves import Leg, Move, Play
from marblepegs.model.places import Marbles
from marblepegs.model.rules import Rules
from marblepegs.model.state import State, View, safe_holes


def _distinct(
    at: Position, marbles: Marbles, moves: Iterable[Move]
) -> Iterator[tuple[Move, Marbles, tuple[int, ...]]]:
    setting = at.setting
    seen: set[object] = set()
    standing_for: dict[tuple[type, Rank], Card] = {}
    # Plays that begin alike are listed together, so the boards along the last one are kept.
    taken: list[Leg] = []
    boards: list[tuple[Marbles, Masks, int]] = [(marbles, at.masks, at.safe)]
    for move in moves:
        if standing_for.setdefault((type(move), move.card.rank), move.card) is not move.card:
            continue
        legs = move.legs if isinstance(move, Play) else ()
        shared = 0
        while shared < min(len(legs), len(taken)) and legs[shared] is taken[shared]:
            shared += 1
        del boards[shared + 1 :]
        taken = [*legs]
        for leg in legs[shared:]:
            boards.append(take_leg(setting, *boards[-1], at.seat, leg))
        after, masks, safe = boards[-1]
        if (key := (type(move), move.card, safe, *masks)) not in seen:
            seen.add(key)
            yield move, after, setting.fresh_seats(safe)


def outcomes(game: State | View) -> Iterator[tuple[Move, Marbles, tuple[int, ...]]]:
    """Each distinct move, with the marbles and the fresh seats that it leaves."""
    moves = legal_moves(game)
    return _distinct(tables_for(game.rules).position(game), game.marbles, moves)


def distinct_moves(state_or_view: State | View) -> tuple[Move, ...]:
    """The legal moves for a menu: the first of any of one kind and rank that leave the same board.

    Which marble of a colour is where makes no difference.

    >>> state = setup(Rules(), marbles={0: ["t20", "t40"]}, hands={0: ["9S", "9H"]})
    >>> len(legal_moves(state)), len(distinct_moves(state))
    (32, 8)
    """
    return tuple(move for move, _, _ in outcomes(state_or_view))


def outcomes_of(
    rules: Rules, marbles: Marbles, fresh: tuple[int, ...], seat: int, card: Card
) -> Iterator[tuple[Way, Marbles, tuple[int, ...]]]:
    """The same for the legs of one card on any board, whoever holds it, and without mercy."""
    tables = tables_for(rules)
    safe = mask_of(safe_holes(rules, marbles, fresh))
    at = Position(tables, [*map(mask_of, marbles)], safe, seat)
    for move, after, now_fresh in _distinct(at, marbles, plays_of(at, tables.uses, [card])):
        yield move.legs if isinstance(move, Play) else (), after, now_fresh


def controlled_by(rules: Rules, marbles: Marbles, seat: int) -> tuple[int, ...]:
    """H2: the colours that a seat may move on any board."""
    return tables_for(rules).controlled([*map(mask_of, marbles)], seat)
