"""What a seat may know."""

from collections.abc import Sequence

import attrs

from marblepegs.engine.board.setting import masks_of
from marblepegs.engine.cards.exchange import have_given
from marblepegs.engine.tables import tables_for
from marblepegs.model.cards import Card
from marblepegs.model.checks import in_range
from marblepegs.model.state import State, View, as_state


def view(state: State, seat: int | None) -> View:
    """What one seat or (for ``None``) a spectator may know.

    >>> seen = view(new_game(seed=7, first=0), 1)
    >>> len(seen.hand), seen.hand_sizes
    (5, (6, 5, 5, 5))
    """
    rules = as_state(state).rules
    if seat is not None:
        seat = in_range("seat", seat, 0, rules.players - 1)
    # Each public fact is named, so that a field added to State stays secret until it is named too.
    return View(
        rules=rules,
        seat=seat,
        marbles=state.marbles,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        stock_size=len(state.stock),
        discards=state.discards,
        turn=state.turn,
        ply=state.ply,
        over=state.over,
        winners=state.winners,
        waits=state.waits,
        fresh=state.fresh,
        round=state.round,
        lead=state.lead,
        giving=state.giving,
        gift=state.gifts[seat] if state.giving and seat is not None else None,
        resigned=state.resigned,
    )


def state_from(seen: View, unseen: Sequence[Card], seed: int) -> State:
    """The state of a view in which these are the other hands, the others' gifts and the stock."""
    cards = iter(unseen)
    hands = [
        seen.hand if seat == seen.seat else tuple([next(cards) for _ in range(size)])
        for seat, size in enumerate(seen.hand_sizes)
    ]
    masks_of(seen)
    given = have_given(seen, tables_for(seen.rules))
    gifts = [
        None if seat not in given else seen.gift if seat == seen.seat else next(cards)
        for seat in range(seen.rules.players * seen.giving)
    ]
    public = {name: getattr(seen, name) for name in _PUBLIC}
    return State(
        **public, hands=tuple(hands), gifts=tuple(gifts), stock=tuple(cards), seed=seed, shuffles=1
    )


_PUBLIC = attrs.fields_dict(State).keys() & attrs.fields_dict(View).keys()
