"""What places and cards are worth under one set of rules.

The unit is a tenth of a step along the track. Everything is an integer, so that sums come out the
same on every machine. These are opinions about the game: nothing here says what is legal. The
weights come from self-play in the classic game, two against two.
"""

import functools
from collections import Counter

from marblepegs.engine.cards.deck import all_cards
from marblepegs.model.places import MAX_MARBLES
from marblepegs.model.powers import Power
from marblepegs.model.rules import Rules

STEP = 10
OUT = 2400  # A marble out of its start, if one card in 13 releases; more if they are scarcer.
SHORTCUT = 60  # The percentage that counts at once of what a move back past the in-spot would save.
ENTRY = 480  # A marble that every card would take into its end zone; pro rata for fewer.
SAFE = 230  # A marble in its end zone, over one on its in-spot.
DEPTH = 40  # Each hole further into the end zone.
CLOG = 50  # Against each free end-zone hole that a marble shuts off.
DANGER = 250  # The odds, to 100, of losing a marble that every card would bump.

# Cards in the hand. The first three are percentages of a marble out.
KEEP_RELEASE = 92  # With a marble waiting for it.
KEEP_SPARE_RELEASE = 20
KEEP_HIT = 25
KEEP_SHORT = 120  # A count that fits inside an end zone.
KEEP_SPLIT = 95
KEEP_BACK = 50  # Most of its worth is in SHORTCUT, and a seat can be forced to play it.
KEEP_LONG = 30
VARIETY = 50  # Each different kind of card, since a mixed hand fits more positions.


class Worth:
    """Look-up tables for the evaluation."""

    def __init__(self, rules: Rules) -> None:
        board, deck, seats = rules.board, all_cards(rules), range(rules.players)
        self.length = length = board.track_length
        self.marbles = rules.marbles
        self.teams = [rules.team(seat) for seat in seats]
        self.sides = rules.teams or rules.players
        self.in_spots = [board.in_spot(seat).hole for seat in seats]
        self.come_outs = [board.come_out(seat).hole for seat in seats]

        powers = {card: rules.powers(card.rank) for card in dict.fromkeys(deck)}
        lists = list(powers.values())
        # Cards of one kind have the same powers, so choosing between them is no choice.
        self.kinds = {card: lists.index(powers[card]) for card in powers}
        self.releasing = {card: Power("release") in powers[card] for card in powers}
        releases = sum(map(self.releasing.__getitem__, deck))
        self.deck_size = len(deck)
        # How many cards move a marble by each count.
        self.counts = counts = Counter(count for card in deck for count in _counts(powers[card]))
        # The wait for a release, as a percentage of that when one card in 13 releases.
        self.scarcity = 100 * len(deck) // (13 * releases)
        out = OUT * len(deck) // (13 * releases)

        backs = [-count for count in counts if count < 0]
        progress = [out + _progress(steps, backs, length) for steps in range(length)]
        # Both by the free holes at the mouth of the end zone, then by the steps to the in-spot.
        self.entries = [
            [sum(counts[steps + 1 + hole] for hole in range(room)) for steps in range(length)]
            for room in range(rules.marbles + 1)
        ]
        self.track = [
            [worth + ENTRY * cards // len(deck) for worth, cards in zip(progress, row, strict=True)]
            for row in self.entries
        ]
        best = max(map(max, self.track))
        self.end = [
            max(progress[0] + SAFE, best) + DEPTH * hole for hole in range(rules.marbles + 1)
        ]

        # By the steps forward from an opponent's marble. A move back wraps round to the far end.
        self.cards_by_gap = [0] * length
        for count, cards in counts.items():
            self.cards_by_gap[count] += cards
        self.threats = [DANGER * cards // len(deck) for cards in self.cards_by_gap]
        self.come_out_threat = DANGER * releases // len(deck)

        self.cards = {card: _keeping(powers[card], out) for card in powers}
        self.needed_release = out * (KEEP_RELEASE - KEEP_SPARE_RELEASE) // 100
        self.cards_while_waiting = {
            card: worth + self.needed_release * self.releasing[card]
            for card, worth in self.cards.items()
        }


@functools.lru_cache(maxsize=16)
def worth_under(rules: Rules) -> Worth:
    """The tables of these rules."""
    return Worth(rules)


def _counts(powers: tuple[Power, ...]) -> list[int]:
    """How far these powers take a single marble. A count below 0 goes back."""
    signs = {"forward": 1, "back": -1}
    return [signs[p.kind] * p.steps for p in dict.fromkeys(powers) if p.steps and p.kind in signs]


def _progress(steps: int, backs: list[int], length: int) -> int:
    """The worth of being this many steps from the in-spot, and perhaps a move back from fewer."""
    saved = max([0, *(steps - (steps + back) % length for back in backs)])
    return STEP * (length - steps) + STEP * saved * SHORTCUT // 100


def _keeping(powers: tuple[Power, ...], out: int) -> int:
    """The worth of a card in the hand: that of its best power."""

    def worth(power: Power) -> int:
        match power.kind:
            case "release":
                return out * KEEP_SPARE_RELEASE // 100
            case "hit":
                return out * KEEP_HIT // 100
            case "back":
                return KEEP_BACK
            case "split" | "seesaw":
                return KEEP_SPLIT
            case _:
                return KEEP_SHORT if (power.steps or 0) <= MAX_MARBLES else KEEP_LONG

    return max(map(worth, powers), default=0)
