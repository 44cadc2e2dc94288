"""The powers that count steps: forward, back, split, seesaw and spread (P2 to P5, P8)."""

import functools
from collections.abc import Hashable, Iterator, Sequence
from typing import cast

from marblepegs.engine.board.codes import (
    ALL_BITS,
    BITS,
    NOBODY,
    TRACK_BITS,
    Masks,
    Way,
    codes_in,
    ways_to,
)
from marblepegs.engine.board.faults import Fault, Stage, safe_marble
from marblepegs.engine.board.position import Position, after_leg, may_land
from marblepegs.engine.board.routes import Mover, Route, path_of
from marblepegs.engine.powers.distances import distance_fault, distances
from marblepegs.engine.powers.unit import DONE, Options, Plan, Try, Unit
from marblepegs.model.moves import MAX_LEGS, Leg
from marblepegs.model.places import FIRST_END
from marblepegs.model.powers import MAX_STEPS, Power
from marblepegs.model.rules import Rules


def _pair(total: int, directions: Sequence[tuple[int, Sequence[int]]]) -> Plan:
    """Two legs: each direction of the first, with those that the second may then have."""
    return Plan(
        [
            (first * steps, Plan([(second * (total - steps), DONE) for second in seconds]))
            for first, seconds in directions
            for steps in range(1, total)
        ]
    )


@functools.cache  # Bounded by the largest count.
def _spread(total: int) -> Plan:
    # The longest leg comes first, so that a search for one way is soon over.
    return (
        Plan([(steps, _spread(total - steps)) for steps in range(total, 0, -1)]) if total else DONE
    )


def _plan(power: Power) -> Plan:
    total = power.steps or 0
    if power.kind == "spread":
        return _spread(total)
    if power.kind == "seesaw":
        return _pair(total, [(1, [-1]), (-1, [1])])
    if power.kind == "split":
        either = [1, -1] if "either" in power.modifiers else [1]
        return _pair(total, [(first, either) for first in either])
    return Plan([(total if power.kind == "forward" else -total, DONE)])


def _sequences(plan: Plan) -> list[tuple[int, ...]]:
    return [(steps, *more) for steps, rest in plan.options for more in _sequences(rest)] or [()]


class Count(Unit, kinds=["forward", "back", "split", "seesaw", "spread"]):
    """Marbles move by counts that a plan shares out."""

    def __init__(self, power: Power) -> None:
        super().__init__(power)
        self.plan = _plan(power)
        self.alone = "alone" in power.modifiers
        self.sweeps = "sweep" in power.modifiers
        self.one_colour = power.kind == "spread"
        self.picky = self.alone or self.any or self.one_colour
        if self.sweeps:
            self.manners = ("move", "sweep")

    def least_movers(self, rules: Rules) -> int:
        # H2: a leg that finishes a seat can give it more marbles to move.
        may_gain = rules.teams and rules.team_help not in ("always", "never")
        return 0 if self.any else 1 if may_gain else min(self.plan.lengths)

    def shapes(self, rules: Rules) -> list[Hashable]:
        # Counts that differ by a whole track end alike, and so may any two if steps are dropped.
        cycle = rules.board.track_length if rules.exact_finish else 1
        return [tuple(steps % cycle for steps in counts) for counts in _sequences(self.plan)]

    def _colour_to_go_on(self, at: Position) -> int:
        """P8: the colour that the next leg must have, or NOBODY if it may have any."""
        if not (self.one_colour and at.shifts):
            return NOBODY
        colour = at.shifts[0].colour
        return NOBODY if at.setting.finished(at.masks, colour) else colour

    def _lone_hole(self, at: Position) -> int:
        """P10: the hole of the one track marble that the seat controls, as a mask, or 0."""
        out = sum([at.masks[colour] for colour in at.colours]) & TRACK_BITS
        return out if out.bit_count() == 1 else 0

    def refusal(self, at: Position, owner: int, source: int) -> Fault | None:
        fault, colour = super().refusal(at, owner, source), self._colour_to_go_on(at)
        if not fault and colour not in (NOBODY, owner):
            return Fault(Stage.SOURCE, "wrong_colour", self.rule, None, source, {"seat": colour})
        return fault

    def tries(self, at: Position, options: Options, owner: int, source: int) -> Iterator[Try]:
        mover, own = at.mover(owner, source), at.masks[owner]
        crowded = None
        if self.alone and self._lone_hole(at) != mover.bit:
            crowded = Fault(Stage.WAY, "not_alone", "P10", None, source)
        for steps, rest in options:
            reached = 0
            for route in mover.routes(steps):
                if own & route.taken == route.taken and not reached & route.target_bit:
                    reached |= route.target_bit
                    leg = (
                        _sweeping(route)
                        if self.sweeps and route.passed & sum(at.masks)
                        else route.leg
                    )
                    yield Try(leg, steps, rest, crowded or _obstacle(at, owner, route, steps))

    def miss(
        self, at: Position, options: Options, owner: int, leg: Leg, counts: Sequence[int]
    ) -> Fault:
        fault = distance_fault(at, owner, leg, counts, self.rule)
        if fault.code == "needs_exact_count" and at.mover(owner, leg.source._code).keeps_to_track:
            rule, reason = ("M7", "fresh") if owner in at.colours else ("P10", "pushed")
            return Fault(Stage.COUNT, "unreachable", rule, reason, fault.place)
        if not {steps for steps, _ in options} & {*distances(at, owner, leg)}:
            return fault
        never = at.setting.rules.pass_in_spot == "never"
        code = "cannot_pass_in_spot" if never else "must_enter"
        return Fault(Stage.WAY, code, "M4", None, at.setting.in_spots[owner])

    def idle(self, at: Position, options: Options, owner: int, source: int) -> Fault:
        if all(steps < 0 for steps, _ in options):
            return Fault(Stage.SOURCE, "cannot_leave_end_zone", "M5", "card", source)
        return Fault(Stage.COUNT, "needs_exact_count", "M3", "overshoots", source)

    def _movers(self, at: Position) -> list[Mover]:
        """The marbles that ``refusal`` and ``alone`` let move."""
        if self.alone:
            return [mover for mover in at.movers if mover.bit == self._lone_hole(at)]
        if self.any:
            free = TRACK_BITS & ~at.safe & ~at.used
            return at.movers + [
                at.mover(owner, hole)
                for owner, mask in enumerate(at.masks)
                if owner not in at.colours
                for hole in codes_in(mask & free)
            ]
        if at.shifts and (colour := self._colour_to_go_on(at)) != NOBODY:
            return [mover for mover in at.movers if mover.owner == colour]
        return at.movers

    def ways(self, at: Position, plan: Plan, depth: int = MAX_LEGS) -> list[Way]:
        found: list[Way] = []
        movers = self._movers(at) if self.picky else at.movers
        if len(movers) == 1 and 1 not in plan.lengths:
            # H2: a lone marble gains a second to share with only by finishing its colour.
            inside = at.masks[movers[0].owner] >> FIRST_END
            if inside.bit_count() < at.setting.marbles - 1:
                return found
        self._grow(found, (), at, at.masks, sum(at.masks), at.used, movers, plan, depth)
        return found

    def _grow(
        self,
        found: list[Way],
        legs: Way,
        at: Position,
        masks: Masks,
        occupied: int,
        used: int,
        movers: list[Mover],
        plan: Plan,
        depth: int,
    ) -> None:
        """Add the ways that begin with these legs. Those since ``at`` have all been quiet.

        A leg is quiet if it changes nothing but the place of its own marble, as most do. Then no
        position need be made: the masks and the other movers are enough.
        """
        setting, safe, sweeps = at.setting, at.safe, self.sweeps
        plain = depth > 1 and not (legs or sweeps or (self.any and setting.chains_fail))
        begin = len(found)
        for mover in movers:
            owner, known, others = mover.owner, mover.known, None
            own = masks[owner]
            risky = setting.chains_fail and setting.risky(masks, owner)
            for steps, rest in plan.options:
                if (ahead := known[steps]) is None:
                    ahead = mover.first(steps)
                while ahead:
                    route, ahead = ahead, ahead.next
                    if own & route.watched != route.taken or (safe and safe & route.crossed):
                        continue
                    target, leg = route.target_bit, route.leg
                    if sweeps and route.passed & occupied:
                        leg = _sweeping(route)
                    if rest is DONE:
                        if not (risky and risky & target) or may_land(setting, masks, safe, leg):
                            found.append(legs + (leg,))  # noqa: RUF005
                        continue
                    if others is None:
                        quiet, others = [*masks], self._others(movers, mover)
                        behind = own ^ mover.bit
                        eventful = occupied | _turning_points(at, mover, behind)
                    if target & eventful or leg is not route.leg:
                        after = after_leg(setting, masks, safe, at.seat, used, owner, leg)
                        if isinstance(after, Position):
                            rests = self.ways(after, rest, depth - 1)
                            found += [(*legs, leg, *way) for way in rests]
                        continue
                    quiet[owner] = behind | target
                    if plain and not risky and (count := rest.only):
                        # The commonest case of the call below.
                        for other in others:
                            if (then := other.known[count]) is None:
                                then = other.first(count)
                            while then:
                                watched = then.watched
                                if (
                                    not watched or quiet[other.owner] & watched == then.taken
                                ) and not (safe and safe & then.crossed):
                                    found.append((leg, then.leg))
                                then = then.next
                    elif others:
                        so_far, now = (*legs, leg), occupied ^ mover.bit ^ target
                        spent = used | target
                        self._grow(found, so_far, at, quiet, now, spent, others, rest, depth - 1)
                if depth < 1 and len(found) > begin:
                    return

    def _others(self, movers: list[Mover], mover: Mover) -> list[Mover]:
        """The marbles that may follow a quiet leg by this one."""
        if self.one_colour:
            return [each for each in movers if each.owner == mover.owner and each is not mover]
        others = [*movers]
        others.remove(mover)
        return others


def _turning_points(at: Position, mover: Mover, others_of_colour: int) -> int:
    """The empty holes where a marble's leg would change what is safe, risky or finished."""
    if at.safe & mover.bit:
        return ALL_BITS
    setting, owner = at.setting, mover.owner
    holes = setting.shelters[owner] | (setting.team_in_spots[owner] if setting.chains_fail else 0)
    open_holes = setting.zones[owner] & ~others_of_colour
    return holes | open_holes if open_holes.bit_count() == 1 else holes


def _sweeping(route: Route) -> Leg:
    """L4: the leg of a route that passes a marble."""
    return ways_to([route.leg.source._code], [route.leg.target._code], "sweep")[0][0]


def _obstacle(at: Position, owner: int, route: Route, steps: int) -> Fault | None:
    """M2, M6, M7: the first marble on a route that closes it. Its landing is judged later."""
    in_way = at.masks[owner] & route.watched & ~route.taken & ~(route.crossed ^ route.passed)
    safe = at.safe & route.passed
    if not in_way | safe:
        return None
    path = path_of(at.setting.rules.board, owner, route.leg, steps > 0)
    hole = next(hole for hole in path if BITS[hole] & (in_way | safe))
    if safe & BITS[hole]:
        return safe_marble(Stage.WAY, "passed", hole, at.owner(hole))
    rule, reason = ("M2", "end_zone") if hole >= FIRST_END else ("M6", "own_colour")
    return Fault(Stage.WAY, "blocked", rule, reason, hole)


@functools.cache
def _forward(steps: int) -> Count:
    return Count(Power("forward", steps))


def counts_that_move(at: Position, owner: int, source: int) -> tuple[int, ...] | Fault:
    """The counts forward that have a leg for a marble or, if none has, what stops one step."""
    mover, fitting = at.mover(owner, source), []
    for steps in range(1, MAX_STEPS + 1):
        unit, found = _forward(steps), list[Way]()
        unit._grow(found, (), at, at.masks, 0, 0, [mover], unit.plan, 0)
        if found:
            fitting.append(steps)
        elif not mover.first(steps):
            break  # This count overshoots, and so do all above it.
    if fitting:
        return tuple(fitting)
    step = next(_forward(1).tries(at, _forward(1).plan.options, owner, source))
    return step.fault or cast(Fault, at.after(owner, step.leg))
