"""For a state, a twin with other secrets, in which a seat must be told exactly the same."""

from collections.abc import Iterator
from itertools import product

from marblepegs.conformance.reference import Data, Game


def _with_other_cards(state: Data, seat: int | None, kept: set[str | None]) -> Data:
    """Each card that is hidden from a seat moves on by one place, unless it is to be kept."""
    hands, stock = [list(hand) for hand in state["hands"]], list(state["stock"])
    gifts = list(state["gifts"])
    piles = [*(hand for owner, hand in enumerate(hands) if owner != seat), stock]
    slots = [(pile, index) for pile in piles for index in range(len(pile))]
    slots += [(gifts, giver) for giver, gift in enumerate(gifts) if gift and giver != seat]
    slots = [(pile, index) for pile, index in slots if pile[index] not in kept]
    cards = [pile[index] for pile, index in slots]
    for (pile, index), card in zip(slots, cards[1:] + cards[:1], strict=True):
        pile[index] = card
    return {"hands": hands, "stock": stock} | ({"gifts": gifts} if gifts else {})


def _candidates(game: Game, seat: int | None, move: str | None) -> Iterator[Data]:
    """Twins, from the most different to the least.

    A discard may be legal only with the hand as it is, and a seat may draw from a new shuffle.
    """
    state = game.data()
    hand = state["hands"][state["turn"]]
    shown = {event.get("card") for event in game.events(move, seat)} if move else set()
    seeds = (str(int(state["seed"]) + 1), state["seed"])
    for kept, seed in product((shown, shown | set(hand)), seeds):
        changes = _with_other_cards(state, seat, kept) | {"seed": seed}
        if move is None:
            yield {"state": changes}
        elif move.startswith("give"):
            card = changes["hands"][state["turn"]][hand.index(move.split()[1])]
            yield {"move": f"give {card}", "state": changes}
        else:
            yield {"move": move, "state": changes}


def twin_of(game: Game, seat: int | None, move: str | None) -> Data:
    """The fields of the twin's ``state`` that differ and, if a move is made, its ``move``."""
    for twin in _candidates(game, seat, move):
        other = Game.read(game.data() | twin["state"])
        if move is None or (
            twin["move"] in other.moves() + other.resignations()
            and other.events(twin["move"], seat) == game.events(move, seat)
        ):
            return twin
    raise ValueError(f"the specification tells seat {seat} a secret in {move}")
