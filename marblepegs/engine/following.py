"""Following the legs that a player submits, through all the powers of a card at once."""

from collections.abc import Sequence
from typing import NamedTuple

from marblepegs.engine.board.codes import NOBODY, Way
from marblepegs.engine.board.faults import Fault, Stage, furthest
from marblepegs.engine.board.position import Position
from marblepegs.engine.powers.unit import Options, Plan, Unit
from marblepegs.model.moves import Leg
from marblepegs.model.places import End
from marblepegs.model.powers import Power


class Thread(NamedTuple):
    """One reading of the legs so far: a power, what is left of it, and each leg's count."""

    unit: Unit
    plan: Plan
    counts: tuple[int, ...] = ()


class Walk(NamedTuple):
    """Legs that are allowed: the positions before and after each, and the readings that hold."""

    positions: list[Position]
    threads: list[Thread]


class NoPower(Unit):
    """Stands in where a card has no power for a single marble, so that the source is checked."""

    def __init__(self, splits: Sequence[Unit]) -> None:
        super().__init__(Power("wild"))
        self.any = any(unit.any for unit in splits)
        code, rule = ("must_split", splits[0].rule) if splits else ("no_power", "T1")
        self.fault = Fault(Stage.SOURCE, code, rule)

    def tries(self, at: Position, options: Options, owner: int, source: int) -> tuple[()]:
        return ()

    def miss(
        self, at: Position, options: Options, owner: int, leg: Leg, counts: Sequence[int]
    ) -> Fault:
        return self.fault

    def idle(self, at: Position, options: Options, owner: int, source: int) -> Fault:
        return self.fault._replace(place=source)


def follow_play(at: Position, units: Sequence[Unit], legs: Way) -> Walk | Fault:
    """These legs as a whole play, or why they are none."""
    fitting = [unit for unit in units if len(legs) in unit.plan.lengths]
    several = [unit for unit in units if max(unit.plan.lengths) > 1]
    if len(legs) > 1 and not fitting:
        rule, reason = (several[0].rule, "too_many") if several else ("P4", "one_marble")
        return Fault(Stage.CONTROL, "cannot_split", rule, reason)
    own = [unit for unit in fitting if not unit.stands_in]
    only_splits_move = several and not any("move" in unit.manners for unit in own)
    if not own or (only_splits_move and legs[0].manner == "move"):
        fitting.insert(0, NoPower(several))
    walk = _follow(at, fitting, legs, whole=True)
    if several and isinstance(walk, Fault) and walk.reason == "no_count":
        return walk._replace(reason="split_only")
    return walk


def follow_beginning(at: Position, units: Sequence[Unit], legs: Way) -> Walk | Fault:
    """These legs as a play or the beginning of one, or why they are neither."""
    whole = follow_play(at, units, legs)
    longer = [unit for unit in units if max(unit.plan.lengths) > len(legs)]
    if not longer:
        return whole
    begun = _follow(at, longer, legs, whole=False)
    if isinstance(begun, Walk):
        now = begun.positions[-1]
        going = [thread for thread in begun.threads if thread.unit.can_finish(now, thread.plan)]
        if isinstance(whole, Walk):
            return Walk(whole.positions, whole.threads + going)
        if going:
            return Walk(begun.positions, going)
        return Fault(Stage.REST, "no_second_leg", begun.threads[0].unit.rule, "leg")
    if isinstance(whole, Walk):
        return whole
    # A lone leg that fits no part of a count is more likely meant as a whole play.
    meant_whole = len(legs) == 1 and begun.stage < Stage.WAY and whole.stage > Stage.CONTROL
    return whole if meant_whole else begun


def _follow(at: Position, units: Sequence[Unit], legs: Way, whole: bool) -> Walk | Fault:
    """If ``whole``, the last leg must use the power up."""
    walk = Walk([at], [Thread(unit, unit.plan) for unit in units])
    for index, leg in enumerate(legs):
        step = _step(walk, leg, len(legs) - index - 1 if whole else None)
        if isinstance(step, Fault):
            if whole and len(legs) == 1:
                return step
            reason = "leg" if step.code == "cannot_release" else step.reason
            return step._replace(reason=reason).adding(leg=index)
        walk = step
    return walk


def _step(walk: Walk, leg: Leg, legs_left: int | None) -> Walk | Fault:
    at, source, target = walk.positions[-1], leg.source._code, leg.target._code
    owner = at.owner(source)
    if owner == NOBODY:
        return Fault(Stage.CONTROL, "no_marble", "T1", None, source)
    threads: dict[tuple[Unit, Plan], Thread] = {}
    faults: list[Fault] = []
    missed: list[tuple[Unit, Options]] = []
    for unit, plan, counts in walk.threads:
        if fault := unit.refusal(at, owner, source) or _unsuited(unit, leg):
            faults.append(fault)
            continue
        options = [
            each for each in plan.options if legs_left is None or legs_left in each[1].lengths
        ]
        tries = [t for t in unit.tries(at, options, owner, source) if t.leg.target._code == target]
        for found, steps, rest, fault in tries:
            if fault or found.manner != leg.manner:
                faults.append(fault or _wrong_manner(Stage.WAY, "L4", "must", leg, found.manner))
            else:
                threads.setdefault((unit, rest), Thread(unit, rest, (*counts, steps)))
        if not tries:
            missed.append((unit, options))
    if threads:
        after = at.after(owner, leg)
        return (
            after
            if isinstance(after, Fault)
            else Walk([*walk.positions, after], [*threads.values()])
        )
    wanted = [*dict.fromkeys(steps for _, options in missed for steps, _ in options if steps)]
    return furthest(faults + [unit.miss(at, each, owner, leg, wanted) for unit, each in missed])


def _unsuited(unit: Unit, leg: Leg) -> Fault | None:
    """Why a leg is not the sort that this power makes, wherever the other marbles are."""
    source, target = leg.source, leg.target
    if isinstance(source, End) and not (
        isinstance(target, End) and target.seat == source.seat and target.hole > source.hole
    ):
        return Fault(Stage.UNSUITED, "cannot_leave_end_zone", "M5", "leg", source._code)
    if leg.manner in unit.manners or isinstance(unit, NoPower):
        return None
    if leg.manner == "move":
        return _wrong_manner(Stage.UNSUITED, unit.rule, "must", leg, unit.manners[0])
    return _wrong_manner(Stage.UNSUITED, unit.rule, "cannot", leg, leg.manner)


def _wrong_manner(stage: Stage, rule: str, reason: str, leg: Leg, manner: str) -> Fault:
    return Fault(stage, "wrong_manner", rule, reason, leg.target._code, {"manner": manner})
