"""Positions for the suite: made to order, or crowded at random."""

import random
from collections.abc import Sequence
from typing import TypeVar

from marblepegs.conformance import reference
from marblepegs.conformance.reference import Data, Game

T = TypeVar("T")


class Dice:
    """Seeded choices. Of ``random``, only ``random()`` is promised the same in every Python."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed).random

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._random() * len(choices))]

    def take(self, choices: Sequence[T], count: int) -> list[T]:
        left = list(choices)
        return [left.pop(self.pick(range(len(left)))) for _ in range(count)]


def arranged(
    rules: Data, places: dict[int, list[str]], hand: list[str], turn: int, stock: int | None = None
) -> Game:
    """A state with these marbles out and this hand to move, and every other card accounted for.

    If the size of the ``stock`` is given, the cards beyond it are on the discards.
    """
    state = Game.deal(rules, seed=0, first=turn).data()
    pile = [card for cards in (*state["hands"], state["stock"]) for card in cards]
    for card in hand:
        pile.remove(card)
    for seat, marbles in enumerate(state["marbles"]):
        out = places.get(seat, [])
        marbles[: len(out)] = out
        if seat != turn:
            state["hands"][seat], pile = pile[: rules["hand_size"]], pile[rules["hand_size"] :]
    state["hands"][turn] = hand
    size = len(pile) if stock is None else stock
    return Game.read(state | {"stock": pile[:size], "discards": pile[size:]})


_SEATINGS = (
    *((players, 0) for players in range(2, 9)),
    *((4, 2), (4, 2), (4, 2), (6, 2), (6, 3), (8, 2), (8, 4)),
)
_CHOICES: dict[str, Sequence[object]] = {
    "decks": (2,),  # More would add to the size of the file, and to nothing else.
    "jokers": range(5),
    "hand_size": range(2, 6),
    "marbles": range(1, 6),
    "draw": ("before", "after"),
    "team_help": ("always", "when_finished", "never"),
    "exact_finish": (True, False),
    "pass_in_spot": ("never", "when_blocked", "optional"),
    "own_marbles": ("bump", "no_landing", "block"),
    "teammate_bump": ("start", "in_spot"),
    "joker_from_start": (False, True),
    "joker_hits_teammates": (False, True),
    "must_play": ("always", "except_joker", "never"),
}
_POWERS = (
    *("release", "hit", "forward 1", "forward 2", "forward 13", "back 1", "back 3"),
    *("split 2", "split 4", "seesaw 3", "seesaw 5"),
)


def _any_rules(dice: Dice) -> Data:
    players, teams = dice.pick(_SEATINGS)
    options = {name: dice.pick(values) for name, values in _CHOICES.items()}
    ranks = dice.take(reference.RANKS[1:], dice.pick((0, 4, 8)))
    cards = {rank: ", ".join(dice.take(_POWERS, dice.pick((1, 2)))) for rank in ranks}
    return reference.classic(players=players, teams=teams, cards=cards, **options)


def crowded(dice: Dice) -> Game:
    """Any rules, with the marbles bunched round one team's in-spots and no team finished."""
    rules = _any_rules(dice)
    seats, marbles = range(rules["players"]), rules["marbles"]
    teams = rules["teams"] or rules["players"]
    turn = dice.pick(seats)
    length = reference.track_length(rules)
    free = [
        f"t{(reference.in_spot(rules, seat) + offset) % length}"
        for seat in seats[turn % teams :: teams]
        for offset in range(-6, 7)
    ]
    places = {}
    # The seat to move goes first, while there is room, and one seat of each team stays unfinished.
    for order, seat in enumerate([*seats[turn:], *seats[:turn]]):
        most = marbles - 1 if order < teams else marbles
        zone = [f"e{seat}.{hole + 1}" for hole in range(marbles)]
        row = dice.take(zone, dice.pick((0, dice.pick(range(most + 1)), most)))
        for _ in range(marbles - len(row)):
            out = free and dice.pick(range(5)) < (4 if order % teams == 0 else 2)
            row.append(free.pop(dice.pick(range(len(free)))) if out else f"s{seat}")
        places[seat] = dice.take(row, marbles)
    dealt = Game.deal(rules, seed=dice.pick(range(10**6)), first=turn).data()
    return arranged(rules, places, dealt["hands"][turn], turn)
