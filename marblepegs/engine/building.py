"""Building a play one leg at a time."""

from collections.abc import Iterable

from marblepegs.engine.following import Thread, Walk, follow_beginning
from marblepegs.engine.legality import card_refusal, judge_legs
from marblepegs.engine.powers.unit import DONE
from marblepegs.engine.reports import marble_events
from marblepegs.engine.tables import tables_for
from marblepegs.model.cards import Card
from marblepegs.model.events import Choices
from marblepegs.model.moves import Leg, Play, as_card, as_legs
from marblepegs.model.refusals import IllegalMoveError, Refusal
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
    refusal = card_refusal(game, as_card(card))
    if not legs:
        tables = tables_for(game.rules)
        units = () if refusal else tables.uses_in(game)[card].units
        walk = Walk([tables.position(game)], [Thread(unit, unit.plan) for unit in units])
        return Choices(legs=_next_legs(walk), move=None, marbles=game.marbles, events=())

    verdict = refusal or judge_legs(game, card, legs, follow_beginning)
    if isinstance(verdict, Refusal):
        raise IllegalMoveError(verdict)
    marbles, told = marble_events(game, legs, verdict)
    plans = [thread.plan for thread in verdict.threads]
    return Choices(
        legs=_next_legs(verdict),
        move=Play(card, legs) if DONE in plans else None,
        marbles=marbles,
        events=tuple(told),
        steps_left=max(plan.steps for plan in plans) or None,
    )


def _next_legs(walk: Walk) -> tuple[Leg, ...]:
    at, going = walk.positions[-1], [thread for thread in walk.threads if thread.plan is not DONE]
    found = (way[0] for unit, plan, _ in going for way in unit.ways(at, plan, depth=1))
    return tuple({leg._code: leg for leg in found}.values())
