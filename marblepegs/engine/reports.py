"""Telling what a move does, as events."""

from marblepegs.engine.board.codes import PLACES, Way
from marblepegs.engine.board.landing import marbles_after, number_of
from marblepegs.engine.board.routes import path_of
from marblepegs.engine.cards.piles import Teller
from marblepegs.engine.following import Walk
from marblepegs.engine.legality import UNCHECKED, judge
from marblepegs.engine.turn import transition
from marblepegs.model.checks import in_range
from marblepegs.model.events import Event, MarbleBumped, MarbleMoved
from marblepegs.model.moves import Move, Play, Resign
from marblepegs.model.places import Marbles
from marblepegs.model.refusals import IllegalMoveError, Refusal
from marblepegs.model.state import State, View, as_state


def marble_events(
    game: State | View, legs: Way, walk: Walk
) -> tuple[Marbles, list[MarbleMoved | MarbleBumped]]:
    """The board after legs that have been followed, and what happens on the way."""
    marbles, (unit, _, counts) = game.marbles, walk.threads[0]
    told: list[MarbleMoved | MarbleBumped] = []
    for leg, steps, after in zip(legs, counts, walk.positions[1:], strict=True):
        for shift in after.shifts:
            seat, source, target = shift.colour, PLACES[shift.source], PLACES[shift.target]
            marble = number_of(marbles, shift)
            if shift.by is None:
                holes = path_of(game.rules.board, seat, leg, steps > 0) if steps else [shift.target]
                event: MarbleMoved | MarbleBumped = MarbleMoved(
                    ply=game.ply,
                    seat=seat,
                    marble=marble,
                    source=source,
                    target=target,
                    path=tuple([PLACES[hole] for hole in holes]),
                    power=unit.power,
                )
            else:
                event = MarbleBumped(
                    ply=game.ply,
                    seat=seat,
                    marble=marble,
                    source=source,
                    target=target,
                    by_seat=shift.by.colour,
                    by_marble=number_of(marbles, shift.by),
                    cause="sweep" if shift.swept else "landing",
                )
            told.append(event)
        marbles = marbles_after(marbles, after.shifts)
    return marbles, told


def events(state: State, move: Move | Resign, *, viewer: int | None) -> tuple[Event, ...]:
    """What :func:`apply` does, in order, as one seat or (for ``None``) a spectator may see it.

    An illegal move raises :class:`IllegalMoveError`.

    >>> state = setup(Rules(), hands={0: ["AS"]})
    >>> [type(event).__name__ for event in events(state, parse_move("AS s0-t8"), viewer=0)]
    ['CardPlayed', 'MarbleMoved', 'TurnPassed', 'CardDrawn']
    """
    players = as_state(state).rules.players
    teller = Teller(
        state.ply, None if viewer is None else in_range("viewer", viewer, 0, players - 1)
    )
    verdict = judge(state, move, UNCHECKED)
    if isinstance(verdict, Refusal):
        raise IllegalMoveError(verdict)
    transition(state, move, teller)
    if verdict and isinstance(move, Play):
        teller.events[1:1] = marble_events(state, move.legs, verdict)[1]
    return tuple(teller.events)
