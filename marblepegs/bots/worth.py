"""What places and cards are worth under one set of rules.

The unit is a tenth of a step along the track. Everything is an integer, so that sums come out the
same on every machine. These are opinions about the game: nothing here says what is legal.
"""

import functools
from collections import Counter

from marblepegs.engine.deal import all_cards
from marblepegs.model.cards import Card
from marblepegs.model.powers import Power
from marblepegs.model.rules import Rules

STEP = 10
OUT = 900  # A marble out of its start, when one card in 13 can release it.
SAFE = 400  # A marble in its end zone, over and above the whole track.
DEPTH = 50  # Each hole further into the end zone.
CLOG = 40  # Against each free end-zone hole that lies behind a marble.
ENTRY = 300  # A marble that every card would take into its end zone.
SHORTCUT = 30  # The percentage of a move back past the in-spot that counts before it is made.
DANGER = 200  # The percentage of a marble at risk if every card would bump it.

KEEP_RELEASE = 80  # As a percentage of a marble out.
KEEP_HIT = 100  # Likewise.
KEEP_BACK = 200
KEEP_SPLIT = 60
KEEP_SHORT = 50  # A count that fits inside the end zone.
KEEP_LONG = 20


class Worth:
    """Look-up tables for the evaluation."""

    def __init__(self, rules: Rules) -> None:
        board, deck, seats = rules.board, all_cards(rules), range(rules.players)
        self.length = length = board.track_length
        self.teams = [rules.team(seat) for seat in seats]
        self.rivals = max(self.teams)
        self.in_spots = [board.in_spot(seat).hole for seat in seats]
        self.come_outs = [board.come_out(seat).hole for seat in seats]
        self.marbles = rules.marbles

        powers = {card: rules.powers(card.rank) for card in dict.fromkeys(deck)}
        lists = list(powers.values())
        # Cards of one kind have the same powers, so choosing between them is no choice.
        self.kinds = {card: lists.index(powers[card]) for card in powers}
        releases = sum(Power("release") in powers[card] for card in deck)
        counts = Counter(count for card in deck for count in _counts(powers[card], length))

        out = OUT * len(deck) // (13 * releases)
        backs = [-count for count in counts if count < 0]
        # By steps to the in-spot.
        ahead = [out + _progress(steps, backs, length) for steps in range(length)]
        # By the free holes at the mouth of the end zone, then by steps to the in-spot.
        self.track = [
            [
                worth + ENTRY * sum(counts[steps + 1 + hole] for hole in range(room)) // len(deck)
                for steps, worth in enumerate(ahead)
            ]
            for room in range(rules.marbles + 1)
        ]
        self.end = [ahead[0] + SAFE + DEPTH * hole for hole in range(rules.marbles + 1)]

        # Percentages: by the steps forward from an opponent's marble, and on its come-out.
        self.threats = [0] * length
        for count, cards in counts.items():
            self.threats[count] += DANGER * cards // len(deck)
        self.release_threat = min(DANGER * releases // len(deck), 50)

        # By whether the team has a marble in a start, then by card.
        self.cards: list[dict[Card, int]] = [
            {card: _keeping(powers[card], out, waiting) for card in powers}
            for waiting in (False, True)
        ]


@functools.lru_cache(maxsize=16)
def worth_under(rules: Rules) -> Worth:
    """The tables of these rules."""
    return Worth(rules)


def _counts(powers: tuple[Power, ...], length: int) -> list[int]:
    """How far these powers take one marble. A count below 0 goes back."""
    signs = {"forward": 1, "back": -1}
    return [signs[p.kind] * p.steps for p in powers if p.steps and p.kind in signs]


def _progress(steps: int, backs: list[int], length: int) -> int:
    """The worth of being this many steps from the in-spot, or a move back from fewer."""
    saved = max((steps - (steps + back) % length for back in backs), default=0)
    return STEP * (length - steps) + STEP * max(saved, 0) * SHORTCUT // 100


def _keeping(powers: tuple[Power, ...], out: int, waiting: bool) -> int:
    """The worth of a card in the hand: that of its best power."""

    def worth(power: Power) -> int:
        match power.kind:
            case "release":
                return out * KEEP_RELEASE // 100 if waiting else 0
            case "hit":
                return out * KEEP_HIT // 100
            case "back":
                return KEEP_BACK
            case "split" | "seesaw":
                return KEEP_SPLIT
            case "forward":
                return KEEP_SHORT if (power.steps or 0) <= 5 else KEEP_LONG

    return max(map(worth, powers), default=0)
