"""Building a play one leg at a time."""

from collections.abc import Iterable

from marblepegs.engine.codes import masks_of
from marblepegs.engine.faults import play_fault
from marblepegs.engine.legality import card_fault
from marblepegs.engine.plays import find_plays
from marblepegs.engine.reports import marble_events
from marblepegs.engine.tables import tables_for
from marblepegs.model.cards import Card
from marblepegs.model.events import Choices
from marblepegs.model.moves import Leg, Play, as_card, as_legs
from marblepegs.model.refusals import IllegalMoveError
from marblepegs.model.state import State, View


def choices(state_or_view: State | View, card: Card, legs: Iterable[Leg] = ()) -> Choices:
    """What can follow when a player has picked a card and, so far, these legs.

    A card that cannot be played now gives no legs. Legs that begin no legal play raise
    :class:`IllegalMoveError`.

    >>> state = setup(Rules(), marbles={0: ["t20", "e0.4"]}, hands={0: ["9S"]})
    >>> first = choices(state, parse_card("9S")).legs
    >>> [str(leg) for leg in first]
    ['e0.4-e0.5', 't20-t28']
    >>> [str(leg) for leg in choices(state, parse_card("9S"), first[:1]).legs]
    ['t20-t28']
    """
    game, legs = state_or_view, as_legs(legs)
    if refusal := card_fault(game, as_card(card)):
        if legs:
            raise IllegalMoveError(refusal)
        return Choices(legs=(), move=None, marbles=game.marbles, events=())

    tables, masks, seat = tables_for(game.rules), masks_of(game), game.turn
    plays = find_plays(tables, masks, seat, [card], legs[0] if legs else None, brief=not legs)
    rests = [play.legs[len(legs) :] for play in plays if play.legs[: len(legs)] == legs]
    following = tuple(dict.fromkeys(rest[0] for rest in rests if rest))
    move = Play(card, legs) if () in rests else None
    if legs and not move and not following:
        raise IllegalMoveError(play_fault(tables, masks, seat, card, legs, unfinished=True))
    marbles, told = marble_events(game, card, legs)
    return Choices(legs=following, move=move, marbles=marbles, events=tuple(told))
