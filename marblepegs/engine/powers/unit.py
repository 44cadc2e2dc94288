"""What a power is to the engine: which legs may come next, and why not the others."""

import abc
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from marblepegs.engine.board.codes import BITS, Way
from marblepegs.engine.board.faults import Fault, Stage, safe_marble
from marblepegs.engine.board.position import Position
from marblepegs.model.moves import MAX_LEGS, Leg, Manner
from marblepegs.model.places import FIRST_END, FIRST_START
from marblepegs.model.powers import KINDS, Power
from marblepegs.model.rules import Rules

# The counts that the next leg may have, each with what is then left. Below 0 goes back; 0 is none.
Options: TypeAlias = Sequence[tuple[int, "Plan"]]


class Plan:
    """What is left of a power. It is used up when it has no options."""

    __slots__ = ("lengths", "only", "options", "steps")

    def __init__(self, options: Options = ()) -> None:
        self.options = options
        # The steps still to take, and the numbers of legs that can take them.
        self.steps: int = abs(options[0][0]) + options[0][1].steps if options else 0
        self.lengths: set[int] = {n + 1 for _, rest in options for n in rest.lengths} or {0}
        # The count of the one leg that is left, if there is no choice about it; otherwise 0.
        self.only = options[0][0] if len(options) == 1 and self.lengths == {1} else 0


DONE = Plan()


class Try(NamedTuple):
    """A leg that a power has for a marble, and what is in its way, if anything. Landing aside."""

    leg: Leg
    steps: int
    rest: Plan
    fault: Fault | None = None


UNITS: dict[str, type["Unit"]] = {}


class Unit(abc.ABC):
    """A power. A subclass names its kinds, as in ``class Swap(Jump, kinds=["swap"])``."""

    plan = Plan([(0, DONE)])
    manners: tuple[Manner, ...] = ("move",)
    # Whether it is lent to the card, which then has no more powers of its own than before.
    stands_in = False

    def __init_subclass__(cls, kinds: Iterable[str] = ()) -> None:
        UNITS.update(dict.fromkeys(kinds, cls))

    def __init__(self, power: Power) -> None:
        self.power = power
        self.rule = KINDS[power.kind].rule
        self.any = "any" in power.modifiers

    def leaves_start(self, rules: Rules) -> bool:
        """Whether it can take a marble out of its start."""
        return False

    def takes_safe(self, rules: Rules) -> bool:
        """M7: whether it can take a safe marble that the seat controls."""
        return True

    def least_movers(self, rules: Rules) -> int:
        """With fewer of a position's ``movers`` than this, it has no play."""
        return 0 if self.any or self.leaves_start(rules) else 1

    def shapes(self, rules: Rules) -> list[Hashable] | None:
        """Labels for its plays such that unlike labels mean unlike plays, or None if unknown."""
        return None

    def refusal(self, at: Position, owner: int, source: int) -> Fault | None:
        """Why it may not take the marble in this place (H2, P1, P4, P10)."""
        rules, controlled = at.setting.rules, owner in at.colours
        if not (controlled or (self.any and source < FIRST_END)):
            reason = "off_track" if self.any else _why_not_controlled(at, owner)
            return Fault(Stage.CONTROL, "not_your_marble", "H2", reason, source, {"seat": owner})
        if at.safe & BITS[source] and not (controlled and self.takes_safe(rules)):
            return safe_marble(Stage.SOURCE, "source", source, owner)
        if at.used & BITS[source]:
            return Fault(Stage.UNSUITED, "same_marble", self.rule, None, source)
        if source >= FIRST_START and not self.leaves_start(rules):
            return cannot_release(source)
        return None

    @abc.abstractmethod
    def tries(self, at: Position, options: Options, owner: int, source: int) -> Iterable[Try]:
        """The legs that it has for a marble which it may take."""

    @abc.abstractmethod
    def miss(
        self, at: Position, options: Options, owner: int, leg: Leg, counts: Sequence[int]
    ) -> Fault:
        """Why no try has the target of this leg. ``counts`` are those of the whole card."""

    @abc.abstractmethod
    def idle(self, at: Position, options: Options, owner: int, source: int) -> Fault:
        """Why it has no try at all for a marble which it may take."""

    def next_legs(self, at: Position, plan: Plan) -> Iterable[tuple[Try, Position]]:
        """The legal legs that may come next, dead ends too, and the position that each leaves."""
        for owner in range(len(at.masks)) if self.any else at.colours:
            for source in at.places(owner):
                if not self.refusal(at, owner, source):
                    for attempt in self.tries(at, plan.options, owner, source):
                        after = attempt.fault or at.after(owner, attempt.leg)
                        if isinstance(after, Position):
                            yield attempt, after

    def ways(self, at: Position, plan: Plan, depth: int = MAX_LEGS) -> list[Way]:
        """The ways to use up a plan. Of those whose first ``depth`` legs are alike, one will do.

        A subclass may find the same more quickly, and a test holds it to this.
        """
        found: list[Way] = []
        for attempt, after in self.next_legs(at, plan):
            rests = (
                [()] if attempt.rest is DONE else Unit.ways(self, after, attempt.rest, depth - 1)
            )
            found += ((attempt.leg, *rest) for rest in rests)
            if depth < 1 and found:
                break
        return found

    def can_finish(self, at: Position, plan: Plan) -> bool:
        """Whether a plan is used up, or can be."""
        return plan is DONE or bool(self.ways(at, plan, 0))


def cannot_release(source: int) -> Fault:
    """P1."""
    return Fault(Stage.UNSUITED, "cannot_release", "P1", "card", source)


def _why_not_controlled(at: Position, owner: int) -> str:
    if owner not in at.setting.teams[at.seat]:
        return "opponent"
    if at.setting.rules.team_help == "never":
        return "no_help"
    return "not_next" if at.setting.finished(at.masks, at.seat) else "not_finished"
