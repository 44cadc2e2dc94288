"""What a seat knows, as numbers from 0 to 1, with the board turned to its own side."""

import itertools
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

import marblepegs as mp
from marblepegs.learning.actions import RANK_OF, RANKS, places_from, seats_from


def _parts(rules: mp.Rules, actions: int) -> dict[str, list[int]]:
    """The parts of an observation, in order, with the count that each number is a share of."""
    players, board = rules.players, rules.board
    hand = max(rules.deal, default=rules.hand_size + 1)
    return {
        "track": [1] * players * board.track_length,
        "end_zones": [1] * players * rules.marbles,
        "starts": [rules.marbles] * players,
        "sides": [board.sides] * players,
        "turn": [1] * players,
        "lead": [1] * players,
        "fresh": [1] * players,
        "waits": [rules.mercy or 1] * players,
        "hand_sizes": [hand] * players,
        "hand": [hand] * len(RANKS),
        "gift": [1] * len(RANKS),
        "discards": [rules.decks * 4] * len(RANKS),
        "round": [1] * len(rules.deal),
        "giving": [1],
        "taken": [1] * actions,
    }


class Observer:
    """Makes one seat's observations. It is given that seat's view, and never a state."""

    def __init__(self, rules: mp.Rules, seat: int, actions: int) -> None:
        parts, board = _parts(rules, actions), rules.board
        bounds = itertools.pairwise(itertools.accumulate(map(len, parts.values()), initial=0))
        self.parts = {name: slice(*ends) for name, ends in zip(parts, bounds, strict=True)}
        self._at = {name: part.start for name, part in self.parts.items()}
        self._wholes = np.concatenate(list(parts.values())).astype(np.float32)
        self._ahead = [(other - seat) % rules.players for other in range(rules.players)]
        # The track has a plane for each colour; every other place has only one colour in it.
        planes = board.track_length * (rules.players - 1)
        self._cells = [
            {
                place: cell + (board.track_length * ahead if type(place) is mp.Track else planes)
                for cell, place in enumerate(places_from(rules, seat))
            }
            for ahead in self._ahead
        ]
        self._empty = bytearray(len(self._wholes))
        self._empty[self.parts["sides"]] = (
            (board.side(other) - board.side(seat)) % board.sides
            for other in seats_from(rules, seat)
        )

    def observe(
        self, view: mp.View, marbles: Iterable[Iterable[mp.Place]], taken: Iterable[int]
    ) -> NDArray[np.float32]:
        """The observation, given the board after the actions taken so far in this move."""
        counts, at, ahead = self._empty.copy(), self._at, self._ahead
        for cells, places in zip(self._cells, marbles, strict=True):
            for place in places:
                counts[cells[place]] += 1
        counts[at["turn"] + ahead[view.turn]] = 1
        for seat in view.fresh:
            counts[at["fresh"] + ahead[seat]] = 1
        for name, numbers in (("waits", view.waits), ("hand_sizes", view.hand_sizes)):
            counts[at[name] : at[name] + len(numbers)] = numbers[view.seat :] + numbers[: view.seat]
        for card in view.hand:
            counts[at["hand"] + RANK_OF[card]] += 1
        discards = bytes(map(RANK_OF.__getitem__, view.discards))
        counts[self.parts["discards"]] = map(discards.count, RANKS.values())
        if deal := view.rules.deal:
            counts[at["lead"] + ahead[view.lead]] = 1
            counts[at["round"] + view.round % len(deal)] = 1
            counts[at["giving"]] = view.giving
            if view.gift is not None:
                counts[at["gift"] + RANK_OF[view.gift]] = 1
        for action in taken:
            counts[at["taken"] + action] = 1
        return np.divide(np.frombuffer(counts, np.uint8), self._wholes, dtype=np.float32)
