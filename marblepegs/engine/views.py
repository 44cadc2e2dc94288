"""What a seat may know, and keeping that up to date from events."""

from collections.abc import Iterable

from marblepegs.engine.soundness import check_view
from marblepegs.model.checks import as_items, brief, in_range, wrong_type
from marblepegs.model.errors import SetupError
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
from marblepegs.model.state import State, View, as_state, as_view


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
    )


def _one_move(view: View, events: Iterable[Event]) -> tuple[Event, ...]:
    """The events, if they are those of one whole move from this view."""
    told: tuple[Event, ...] = as_items("events", events, "events")
    for event in told:
        if not isinstance(event, Event):
            raise wrong_type("each event", event, "an Event", "from_data(data, Event) reads one")
        if event.ply != view.ply:
            raise SetupError(
                f"the view is at ply {view.ply}, but an event is of {brief(event.ply)}"
            )

    def count(*kinds: type) -> int:
        return sum(isinstance(event, kinds) for event in told)

    ending = (count(TurnPassed), count(CardDrawn), count(GameWon))
    if (
        count(CardPlayed, CardDiscarded) != 1
        or count(CardPlayed) != bool(count(MarbleMoved))
        or ending not in ((1, 1, 0), (0, 0, 1))
    ):
        raise SetupError("these are not the events of one whole move; pass all that events() gave")
    return told


def advance(view: View, events: Iterable[Event]) -> View:
    """The next view, from the events of one move alone.

    Events of another ply, or that do not fit the view, raise :class:`SetupError`.

    >>> state = new_game(seed=7)
    >>> move = legal_moves(state)[0]
    >>> advance(view(state, 2), events(state, move, viewer=2)) == view(apply(state, move), 2)
    True
    """
    marbles = [list(places) for places in as_view(view).marbles]
    where = {
        (seat, number): place
        for seat, places in enumerate(marbles)
        for number, place in enumerate(places)
    }
    hand, sizes, discards = list(view.hand), list(view.hand_sizes), list(view.discards)
    stock_size, turn, winners = view.stock_size, view.turn, view.winners
    for event in _one_move(view, events):
        match event:
            case CardPlayed(seat=seat, card=card) | CardDiscarded(seat=seat, card=card) if (
                not view.over and seat == view.turn and (seat != view.seat or card in hand)
            ):
                if seat == view.seat:
                    hand.remove(card)
                sizes[seat] -= 1
                discards.append(card)
            case MarbleMoved() | MarbleBumped() if (
                where.get((event.seat, event.marble)) == event.source
            ):
                where[event.seat, event.marble] = marbles[event.seat][event.marble] = event.target
            case TurnPassed():
                turn = event.seat
            case StockReshuffled():
                stock_size, discards = event.size, []
            case CardDrawn(seat=seat, card=drawn) if seat in range(len(sizes)) and stock_size:
                if seat == view.seat:
                    if drawn is None:
                        raise SetupError(f"this view needs the events made with viewer={seat}")
                    hand.append(drawn)
                sizes[seat] += 1
                stock_size -= 1
            case GameWon():
                winners = event.winners
            case _:
                raise SetupError(f"a {type(event).__name__} event does not fit this view")
    after = View(
        rules=view.rules,
        seat=view.seat,
        marbles=tuple(map(tuple, marbles)),
        hand=tuple(hand),
        hand_sizes=tuple(sizes),
        stock_size=stock_size,
        discards=tuple(discards),
        turn=turn,
        ply=view.ply + 1,
        over=bool(winners),
        winners=winners,
    )
    try:
        return check_view(after)
    except SetupError as error:
        raise SetupError(f"these events do not fit this view: {error}") from None
