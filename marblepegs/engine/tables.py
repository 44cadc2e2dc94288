"""A set of rules, laid out for quick look-up."""

import threading
from collections.abc import Sequence

from marblepegs.engine.codes import mask_of
from marblepegs.engine.routes import Movement, Mover, movers_for, release_route
from marblepegs.model.cards import DECK, JOKER, Rank
from marblepegs.model.places import ENDS
from marblepegs.model.powers import Power
from marblepegs.model.rules import Rules

MAX_KEPT = 32


class Uses:
    """What a list of powers comes to. A count below 0 goes back."""

    __slots__ = ("counts", "hit", "jumps", "overlap", "pairs", "release")

    def __init__(self, powers: Sequence[Power], exact_finish: bool) -> None:
        counts: list[int] = []
        pairs: list[tuple[int, int]] = []
        for power in powers:
            steps = power.steps or 0
            parts = [(first, steps - first) for first in range(1, steps)]
            if power.kind == "forward":  # P2
                counts.append(steps)
            elif power.kind == "back":  # P3
                counts.append(-steps)
            elif power.kind == "split":  # P4
                pairs += parts
            elif power.kind == "seesaw":  # P5
                pairs += [(a, -b) for a, b in parts] + [(-a, b) for a, b in parts]
        self.release = any(power.kind == "release" for power in powers)
        self.hit = any(power.kind == "hit" for power in powers)
        self.jumps = self.release or self.hit
        self.counts = tuple(dict.fromkeys(counts))
        self.pairs = tuple(dict.fromkeys(pairs))
        # Whether the same legs can be found twice: as a hit too, or by dropping steps (M3).
        self.overlap = (self.hit or not exact_finish) and (len(powers) > 1 or bool(pairs))


class Tables:
    """Everything about a set of rules that the engine would otherwise work out on each move."""

    __slots__ = (
        "at_first",
        "chains",
        "deepest",
        "hands_over",
        "hazards",
        "in_spots",
        "marbles",
        "movement",
        "movers",
        "once_finished",
        "releases",
        "rules",
        "teams",
        "uses",
        "zones",
    )

    def __init__(self, rules: Rules) -> None:
        board = rules.board
        seats = range(rules.players)
        self.rules = rules
        self.marbles = rules.marbles
        self.in_spots = [board.in_spot(seat).hole for seat in seats]
        self.releases = [release_route(board, rules.own_marbles, seat) for seat in seats]
        self.zones = [mask_of(ENDS[seat][: rules.marbles]) for seat in seats]
        self.deepest = [zone.bit_length() - 1 for zone in self.zones]
        self.movement = Movement(board, rules.exact_finish, rules.pass_in_spot, rules.own_marbles)
        self.movers = movers_for(self.movement)
        self.chains = rules.teammate_bump == "in_spot"  # L3

        numbers = [rules.team(seat) for seat in seats]
        self.teams = [tuple(mate for mate in seats if numbers[mate] == team) for team in numbers]
        # L2, L3: the holes where a chain of each seat's team can fail, under rules where one can.
        can_fail = self.chains and rules.teams and rules.own_marbles != "bump"
        self.hazards = [
            mask_of([board.in_spot(mate) for mate in team]) if can_fail else 0
            for team in self.teams
        ]
        # H2: the colours that each seat controls, before it has finished and after.
        alone: list[tuple[int, ...]] = [(seat,) for seat in seats]
        self.at_first = self.teams if rules.team_help == "always" else alone
        self.once_finished = alone if rules.team_help == "never" else self.teams
        self.hands_over = self.at_first != self.once_finished

        by_rank = {rank: Uses(rules.powers(rank), rules.exact_finish) for rank in Rank}
        self.uses = {card: by_rank[card.rank] for card in (*DECK, JOKER)}

    def mover(self, owner: int, source: int) -> Mover:
        """The mover for a marble of this colour in this hole."""
        mover = self.movers[owner][source] or Mover(self.movement, owner, source)
        self.movers[owner][source] = mover
        return mover

    def controlled(self, masks: Sequence[int], seat: int) -> tuple[int, ...]:
        """H2, W1: the colours that a seat may move on this board."""
        return self.once_finished[seat] if masks[seat] == self.zones[seat] else self.at_first[seat]

    def handover(self, masks: Sequence[int], seat: int) -> int:
        """H2: the holes where a leg may finish a seat, and so give it its teammates' marbles."""
        if self.hands_over and (masks[seat] & self.zones[seat]).bit_count() == self.marbles - 1:
            return self.zones[seat]
        return 0

    def winners(self, masks: Sequence[int], seat: int) -> tuple[int, ...]:
        """W2: the seat's team if it has won, or nobody."""
        team = self.teams[seat]
        return team if all(masks[mate] == self.zones[mate] for mate in team) else ()

    def skips(self, masks: Sequence[int], seat: int) -> bool:
        """T3: whether the turn passes this seat by."""
        return masks[seat] == self.zones[seat] and self.rules.team_help == "never"


# Rules do not hold their tables, so a server may keep any number of rules alive at a flat cost.
_kept: dict[str, Tables] = {}
_keeping = threading.Lock()


def tables_for(rules: Rules) -> Tables:
    """The tables of these rules. Those of the rules most recently new are kept."""
    tables = _kept.get(rules._key)
    if tables is None:
        tables = Tables(rules)
        with _keeping:
            if len(_kept) >= MAX_KEPT:
                del _kept[next(iter(_kept))]
            _kept[rules._key] = tables
    return tables
