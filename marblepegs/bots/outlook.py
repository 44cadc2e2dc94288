"""SearchBot's evaluation, which knows how late in the game it is.

While many of a team's marbles wait for a release, steps along the track hardly matter, for there
are turns to spare. Once few wait, the game is a race. So each weight has three parts:

- one that always counts;
- one for lateness, which counts in full when the team needs no more releases. In the classic game
  it counts half when the team needs one, a third when it needs two, and so on;
- one for rules where releases are plentiful, which counts as much as they cut the wait for one.

The weights were fitted together, by policy gradient, so one alone may mean little. Their unit is
about a ten-thousandth of the log odds of winning.
"""

import functools
from collections.abc import Iterable, Sequence

from marblepegs.bots.danger import Runner, on_rival_come_out, threat_to
from marblepegs.bots.evaluation import lead, waiting
from marblepegs.bots.worth import worth_under
from marblepegs.model.cards import Card
from marblepegs.model.places import MAX_MARBLES, End, Marbles, Track
from marblepegs.model.powers import Power
from marblepegs.model.rules import Rules

WEIGHTS = {
    "lateness": (0, 21930, 0),
    "waiting": (900, -4305, -3295),  # Each marble in a start.
    "needed": (-6145, 5595, 4565),  # Each of those for which no release is held.
    # A marble on the track.
    "on track": (415, -2400, -1130),
    "rival on track": (-2345, 0, 2525),  # A bump gains us less than it would cost us.
    "lap": (670, -2795, -1560),  # If it has a whole lap to go; pro rata for less.
    "short cut": (-190, 960, -115),  # If a move back would pass its in-spot.
    "entry": (-385, 2370, 1055),  # If every card would take it into its end zone; pro rata.
    # Danger to our marbles alone, since the rivals move next.
    "in reach": (-1860, 0, 2140),  # If any card would bump it.
    "threat": (-6895, 1620, 9445),  # If every card would; pro rata.
    "threat at the end": (-3605, 735, -9455),  # The same, as far as it has come round.
    "on a come-out": (-365, 0, -1975),  # If a release would bump it.
    # An end zone.
    "loose": (460, -2790, -835),  # Each marble that is not packed at the far end.
    "slack": (115, -825, 160),  # Each step that such a marble has left.
    "shut off": (-205, 1430, -100),  # Each free hole beyond a marble.
    # Cards in the hand.
    "spare release": (4325, -1675, -2905),
    "hit": (3755, -1065, -210),
    "back": (-5, 505, 1325),
    "split": (65, -5, 540),
    "short": (-5, 190, 0),  # A count that fits inside an end zone.
    "variety": (-35, 415, 160),  # Each different kind.
}
MOST_PLENTY = 75  # Pegs and Jokers cuts the wait by this percentage. Nothing beyond was fitted.

Weights = dict[str, int]


class Outlook:
    """The evaluation under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self.worth = worth = worth_under(rules)
        plenty = min(max(100 - worth.scarcity, 0), MOST_PLENTY)
        size = rules.players // worth.sides
        # A large team draws releases sooner, and has more rivals who bump any marble that lingers.
        wait = worth.scarcity * 4 // max(size, 2) ** 2
        self.by_releases_needed = [
            {
                term: always + late * 100 // (100 + needed * wait) + extra * plenty // 100
                for term, (always, late, extra) in WEIGHTS.items()
            }
            for needed in range(rules.marbles * size + 1)
        ]
        self.short_cut_from = worth.length + min(worth.counts, default=0)
        self.card_terms = {card: _term_for(rules.powers(card.rank)) for card in worth.cards}

    def seat_score(self, marbles: Marbles, seat: int, hand: Sequence[Card]) -> int:
        """A position as the seat that has just moved knows it: the board and its own hand."""
        hands = [hand if other == seat else () for other in range(len(marbles))]
        return self.score(marbles, hands, self.worth.teams[seat])

    def score(self, marbles: Marbles, hands: Sequence[Sequence[Card]], team: int) -> int:
        """The lead of the team that has just moved."""
        worth, totals, weights = self.worth, [], []
        for side in range(worth.sides):
            own, total = self._cards(hands[side :: worth.sides], waiting(worth, marbles, side))
            weights.append(own)
            totals.append(total)

        runners: list[Runner] = []
        for seat, places in enumerate(marbles):
            side = worth.teams[seat]
            zone = sorted([place.hole for place in places if type(place) is End], reverse=True)
            totals[side] += _end_zone(weights[side], zone, worth.marbles)
            room = zone[-1] - 1 if zone else worth.marbles
            for place in places:
                if type(place) is Track:
                    steps = (worth.in_spots[seat] - place.hole) % worth.length
                    totals[side] += self._on_track(weights[side], steps, room)
                    runners.append((side, place.hole, steps))

        for side, hole, steps in runners:
            if side == team:
                totals[side] += self._danger(weights[side], marbles, (side, hole, steps), runners)
            else:
                totals[side] += weights[side]["rival on track"]
        return lead(totals, team)

    def _cards(self, hands: Sequence[Sequence[Card]], in_start: int) -> tuple[Weights, int]:
        """A team's weights, and the worth of its cards and waiting marbles."""
        worth = self.worth
        cards = [card for hand in hands for card in hand]
        needed = in_start - sum(map(worth.releasing.__getitem__, cards))
        weights = self.by_releases_needed[max(needed, 0)]
        total = weights["lateness"] + in_start * weights["waiting"]
        total += needed * weights["needed"] if needed > 0 else -needed * weights["spare release"]
        total += sum([weights[term] for term in map(self.card_terms.get, cards) if term])
        for hand in hands:
            total += weights["variety"] * len(set(map(worth.kinds.__getitem__, hand)))
        return weights, total

    def _on_track(self, weights: Weights, steps: int, room: int) -> int:
        """A marble this many steps from its in-spot, with so many holes free beyond that."""
        worth = self.worth
        return (
            weights["on track"]
            + weights["lap"] * steps // worth.length
            + weights["short cut"] * (steps >= self.short_cut_from)
            + weights["entry"] * worth.entries[room][steps] // worth.deck_size
        )

    def _danger(
        self, weights: Weights, marbles: Marbles, runner: Runner, others: Iterable[Runner]
    ) -> int:
        worth, (team, hole, steps) = self.worth, runner
        total = 0
        if cards := threat_to(worth, team, hole, others, worth.cards_by_gap):
            late = weights["threat at the end"] * (worth.length - steps) // worth.length
            total += weights["in reach"] + (weights["threat"] + late) * cards // worth.deck_size
        if on_rival_come_out(worth, team, hole, marbles):
            total += weights["on a come-out"]
        return total


@functools.lru_cache(maxsize=16)
def outlook_under(rules: Rules) -> Outlook:
    """The evaluation for these rules."""
    return Outlook(rules)


def _end_zone(weights: Weights, holes: list[int], size: int) -> int:
    """The worth of the way that marbles lie in an end zone, given the deepest first."""
    total = slack = 0
    for ahead, hole in enumerate(holes):
        if slack := size - ahead - hole:
            total += weights["loose"] + slack * weights["slack"]
    return total + slack * weights["shut off"]


def _term_for(powers: tuple[Power, ...]) -> str | None:
    """The term, if any, that a card counts under. Releases count against waiting marbles."""
    kinds = {"split" if power.kind == "seesaw" else power.kind for power in powers}
    if "release" in kinds:
        return None
    for kind in ("hit", "back", "split"):
        if kind in kinds:
            return kind
    return "short" if any((power.steps or 0) <= MAX_MARBLES for power in powers) else None
