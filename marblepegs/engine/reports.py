"""Telling what a move does, as events."""

from marblepegs.engine.codes import Masks, Way, masks_of
from marblepegs.engine.landing import take_leg
from marblepegs.engine.paths import holes_along
from marblepegs.engine.plays import is_play
from marblepegs.engine.tables import Tables, Uses, tables_for
from marblepegs.engine.turn import apply
from marblepegs.model.cards import Card
from marblepegs.model.checks import in_range
from marblepegs.model.events import (
    CardDiscarded,
    CardDrawn,
    CardPlayed,
    Event,
    GameWon,
    MarbleBumped,
    MarbleMoved,
    StockReshuffled,
    TurnPassed,
)
from marblepegs.model.moves import Move, Play
from marblepegs.model.places import Marbles
from marblepegs.model.state import State, View, as_state


def _is_jump(tables: Tables, game: State | View, card: Card, legs: Way) -> bool:
    """Whether the first of the card's powers that allows these legs is a release or a hit."""
    for power in game.rules.powers(card.rank):
        alone = {card: Uses([power], game.rules.exact_finish)}
        if is_play(tables, masks_of(game), game.turn, card, legs, alone):
            return power.steps is None
    return False  # Only the first leg of a split is allowed by no power on its own.


def marble_events(
    game: State | View, card: Card, legs: Way
) -> tuple[Marbles, list[MarbleMoved | MarbleBumped]]:
    """The board after a legal play, or the beginning of one, and what happens on the way."""
    tables, marbles = tables_for(game.rules), game.marbles
    masks: Masks = masks_of(game)
    told: list[MarbleMoved | MarbleBumped] = []
    jump = len(legs) == 1 and _is_jump(tables, game, card, legs)
    for leg in legs:
        marbles, masks, ((seat, marble, hole), *bumps) = take_leg(
            tables, marbles, masks, game.turn, leg
        )
        path = (hole,) if jump else holes_along(game.rules.board, seat, leg)
        told.append(
            MarbleMoved(
                ply=game.ply, seat=seat, marble=marble, source=leg.source, target=hole, path=path
            )
        )
        for bumped_seat, bumped_marble, target in bumps:
            told.append(
                MarbleBumped(
                    ply=game.ply,
                    seat=bumped_seat,
                    marble=bumped_marble,
                    source=hole,
                    target=target,
                    by_seat=seat,
                    by_marble=marble,
                )
            )
            seat, marble, hole = bumped_seat, bumped_marble, target
    return marbles, told


def events(state: State, move: Move, *, viewer: int | None) -> tuple[Event, ...]:
    """What :func:`apply` does, in order, as one seat or (for ``None``) a spectator may see it.

    An illegal move raises :class:`IllegalMoveError`.

    >>> state = setup(Rules(), hands={0: ["AS"]})
    >>> [type(event).__name__ for event in events(state, parse_move("AS s0-t8"), viewer=0)]
    ['CardPlayed', 'MarbleMoved', 'TurnPassed', 'CardDrawn']
    """
    ply, mover = as_state(state).ply, state.turn
    if viewer is not None:
        viewer = in_range("viewer", viewer, 0, state.rules.players - 1)
    after = apply(state, move)
    told: list[Event]
    if isinstance(move, Play):
        told = [CardPlayed(ply=ply, seat=mover, card=move.card)]
        told += marble_events(state, move.card, move.legs)[1]
    else:
        told = [CardDiscarded(ply=ply, seat=mover, card=move.card)]
    if after.over:
        return (*told, GameWon(ply, after.winners))

    draws_first = state.rules.draw == "before"
    drawer = after.turn if draws_first else mover
    card = after.hands[drawer][-1] if viewer == drawer else None
    draw: list[Event] = [CardDrawn(ply=ply, seat=drawer, card=card)]
    if after.shuffles != state.shuffles:
        draw.insert(0, StockReshuffled(ply, len(after.stock) + 1))
    passed = TurnPassed(ply, after.turn)
    return (*told, passed, *draw) if draws_first else (*told, *draw, passed)
