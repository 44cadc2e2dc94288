"""The checks that a position from outside must pass, whether it is set up or loaded."""

from collections import Counter
from collections.abc import Iterable

from marblepegs.engine.codes import mask_of
from marblepegs.engine.deal import all_cards, full_hand
from marblepegs.engine.tables import tables_for
from marblepegs.model.cards import Card
from marblepegs.model.errors import SetupError
from marblepegs.model.places import Marbles, Place, Start, Track
from marblepegs.model.rules import Rules
from marblepegs.model.state import State, View


class UnsoundError(SetupError):
    """An impossible position, with the field at fault kept apart for the readers of files."""

    def __init__(self, field: str, reason: str) -> None:
        super().__init__(field, reason)
        self.field, self.reason = field, reason

    def __str__(self) -> str:
        return f"{self.field}: {self.reason}"


def _check_count(field: str, found: int, wanted: int, what: str) -> None:
    if found != wanted:
        raise UnsoundError(field, f"the number of {what} must be {wanted}, not {found}")


def _check_seat(field: str, seat: int, rules: Rules) -> None:
    if not 0 <= seat < rules.players:
        raise UnsoundError(field, f"the seats are 0 to {rules.players - 1}, and {seat} is not one")


def check_marbles(rules: Rules, marbles: Marbles) -> None:
    """B5: every marble is in a place that it may be in, and no two share a hole."""
    board = rules.board
    _check_count("marbles", len(marbles), rules.players, "seats")
    taken: set[Place] = set()
    for seat, places in enumerate(marbles):
        _check_count(f"marbles[{seat}]", len(places), rules.marbles, "marbles")
        for number, place in enumerate(places):
            field = f"marbles[{seat}][{number}]"
            if place not in board:
                raise UnsoundError(
                    field,
                    f"this board has no place {place}: the track is t0 to "
                    f"t{board.track_length - 1}, and this seat has s{seat} and "
                    f"e{seat}.1 to e{seat}.{rules.marbles}",
                )
            if not isinstance(place, Track) and place.seat != seat:
                raise UnsoundError(field, f"{place} is not for the marbles of seat {seat} (B5)")
            if place in taken:
                raise UnsoundError(field, f"two marbles are in the hole {place} (B5)")
            if not isinstance(place, Start):
                taken.add(place)


def winners_on(rules: Rules, marbles: Marbles) -> tuple[int, ...]:
    """W2: the team that has won on a board that B5 allows."""
    tables, masks = tables_for(rules), [mask_of(places) for places in marbles]
    teams = {tables.winners(masks, seat) for seat in range(rules.players)} - {()}
    if len(teams) > 1:
        raise UnsoundError("marbles", "two teams have finished, but the first would have won (W2)")
    return teams.pop() if teams else ()


def cards_left(rules: Rules, cards: Iterable[Card], field: str) -> list[Card]:
    """C1: the game's cards without these, in unshuffled order."""
    used = Counter(cards)
    left = []
    for card in all_cards(rules):
        if used[card]:
            used[card] -= 1
        else:
            left.append(card)
    for card, extra in (+used).items():
        copies = all_cards(rules).count(card)
        raise UnsoundError(field, f"{copies + extra} of {card}, but the game has {copies} (C1)")
    return left


def _check_public(game: State | View, field: str, hand_sizes: list[int]) -> None:
    rules = game.rules
    check_marbles(rules, game.marbles)
    _check_seat("turn", game.turn, rules)
    winners = winners_on(rules, game.marbles)
    if game.winners != winners:
        raise UnsoundError("winners", f"by the marbles, the winners are {list(winners)} (W2)")
    if game.over != bool(winners):
        raise UnsoundError("over", "a game is over exactly when a team has won (W2)")
    if not winners and tables_for(rules).skips([*map(mask_of, game.marbles)], game.turn):
        raise UnsoundError("turn", f"seat {game.turn} has finished, so the turn skips it (T3)")
    _check_count(field, len(hand_sizes), rules.players, "hands")
    for seat, size in enumerate(hand_sizes):
        # A hand from setup() may be short, but never so short that its seat is left with no move.
        least = int(not winners and (seat == game.turn or rules.draw == "after"))
        most = full_hand(rules, seat, game.turn)
        if not least <= size <= most:
            reason = f"seat {seat} must hold {least} to {most} cards, not {size} (C2, C3)"
            raise UnsoundError(f"{field}[{seat}]", reason)


def check_state(state: State) -> State:
    """The state itself, if a game can go on from it."""
    _check_public(state, "hands", [len(hand) for hand in state.hands])
    field = "hands, stock and discards"
    cards = [card for pile in (*state.hands, state.stock, state.discards) for card in pile]
    if lost := cards_left(state.rules, cards, field):
        count = "a card is" if len(lost) == 1 else f"{len(lost)} cards are"
        named = " ".join(map(str, lost[:5])) + " ..." * (len(lost) > 5)
        raise UnsoundError(field, f"{count} missing: {named} (C1)")
    return state


def check_view(view: View) -> View:
    """The view itself, if some state would give it."""
    _check_public(view, "hand_sizes", list(view.hand_sizes))
    if view.seat is not None:
        _check_seat("seat", view.seat, view.rules)
    held = 0 if view.seat is None else view.hand_sizes[view.seat]
    _check_count("hand", len(view.hand), held, "cards")
    unseen = cards_left(view.rules, view.hand + view.discards, "hand and discards")
    in_stock = len(unseen) - sum(view.hand_sizes) + held
    _check_count("stock_size", view.stock_size, in_stock, "cards")
    return view
