"""Positions made to order, for tests, puzzles and tutorials."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from marblepegs.engine.deal import full_hand, shuffled
from marblepegs.engine.soundness import cards_left, check_marbles, check_state, winners_on
from marblepegs.model.cards import Card
from marblepegs.model.checks import as_items, as_seed, in_range, wrong_type
from marblepegs.model.errors import SetupError
from marblepegs.model.notation import parse_card, parse_place
from marblepegs.model.places import STARTS, Place
from marblepegs.model.rules import Rules, as_rules
from marblepegs.model.state import State

T = TypeVar("T")


def _values(name: str, items: object, kind: Any, parse: Callable[[str], T]) -> tuple[T, ...]:
    what = "cards" if kind is Card else "places"
    values = []
    for item in as_items(name, items, what):
        if not isinstance(item, str | kind):
            raise wrong_type(f"each item of {name}", item, f"one of the {what} or its text")
        values.append(parse(item) if isinstance(item, str) else item)
    return tuple(values)


def _by_seat(
    name: str, given: object, rules: Rules, kind: Any, parse: Callable[[str], T]
) -> dict[int, tuple[T, ...]]:
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        raise wrong_type(name, given, "a mapping of seats to lists, such as {0: [...]}")
    seats = {in_range(f"a seat in {name}", seat, 0, rules.players - 1): seat for seat in given}
    return {
        seat: _values(f"{name}[{seat}]", given[key], kind, parse) for seat, key in seats.items()
    }


def setup(
    rules: Rules,
    *,
    marbles: Mapping[int, Iterable[Place | str]] | None = None,
    hands: Mapping[int, Iterable[Card | str]] | None = None,
    stock: Iterable[Card | str] = (),
    turn: int = 0,
    seed: int = 0,
) -> State:
    """A checked position, with places and cards given as text or as values.

    The ``marbles`` listed for a seat take numbers from 0, and its others are in its start. A hand
    in ``hands`` is kept as it is, from one card up to its normal size. The other cards are shuffled
    by the ``seed``, fill the other hands, and go under the given ``stock``.

    >>> setup(Rules(), marbles={0: ["t8", "e0.5"]}, hands={0: ["7H", "JK"]})
    <State ply=0 turn=0 marbles={0: t8 e0.5} Rules()>
    """
    seats = range(as_rules(rules).players)
    turn, seed = in_range("turn", turn, 0, seats[-1]), as_seed(seed)
    placed: dict[int, tuple[Place, ...]] = _by_seat("marbles", marbles, rules, Place, parse_place)
    held = _by_seat("hands", hands, rules, Card, parse_card)
    top = _values("stock", stock, Card, parse_card)

    out = [placed.get(seat, ()) for seat in seats]
    board = tuple(out[seat] + (STARTS[seat],) * (rules.marbles - len(out[seat])) for seat in seats)
    check_marbles(rules, board)
    for seat, hand in held.items():
        most = full_hand(rules, seat, turn)
        if not 1 <= len(hand) <= most:
            raise SetupError(f"hands[{seat}]: give 1 to {most} cards, not {len(hand)}")

    given = [card for pile in (*held.values(), top) for card in pile]
    pile = shuffled(cards_left(rules, given, "hands and stock"), seed, 0)
    for seat in seats:
        if seat not in held:
            size = full_hand(rules, seat, turn)
            if len(pile) < size:
                raise SetupError(f"stock: it leaves too few cards to deal seat {seat} a hand")
            held[seat], pile = pile[:size], pile[size:]
    winners = winners_on(rules, board)
    state = State(
        rules=rules,
        marbles=board,
        hands=tuple(held[seat] for seat in seats),
        stock=top + pile,
        discards=(),
        turn=turn,
        ply=0,
        over=bool(winners),
        winners=winners,
        seed=seed,
        shuffles=1,
    )
    return check_state(state)
