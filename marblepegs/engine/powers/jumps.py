"""The powers of one leg that count no steps, and two of them: release (P1) and hit (P6)."""

import abc
from collections.abc import Hashable, Sequence

from marblepegs.engine.board.codes import BITS, TRACK_BITS, Way, codes_in, ways_to
from marblepegs.engine.board.faults import Fault, Stage
from marblepegs.engine.board.position import Position, may_land
from marblepegs.engine.powers.distances import distance_fault
from marblepegs.engine.powers.unit import DONE, Options, Plan, Try, Unit, cannot_release
from marblepegs.model.moves import MAX_LEGS, Leg
from marblepegs.model.places import FIRST_END, FIRST_START
from marblepegs.model.rules import Rules


class Jump(Unit):
    """A marble on the track, or in its start if ``leaves_start``, goes straight to a hole.

    A subclass need only say to which holes.
    """

    @abc.abstractmethod
    def targets(self, at: Position, owner: int) -> int:
        """The holes that a marble of this colour may go to, safe marbles and landing aside."""

    def tries(self, at: Position, options: Options, owner: int, source: int) -> list[Try]:
        holes = [] if FIRST_END <= source < FIRST_START else codes_in(self.targets(at, owner))
        return [Try(leg, 0, DONE) for (leg,) in ways_to([source], holes, self.manners[0])]

    def miss(
        self, at: Position, options: Options, owner: int, leg: Leg, counts: Sequence[int]
    ) -> Fault:
        fault = self.idle(at, options, owner, leg.source._code)
        if fault.stage is Stage.SOURCE:
            return fault
        return fault._replace(reason="target", place=leg.target._code)

    def idle(self, at: Position, options: Options, owner: int, source: int) -> Fault:
        in_end_zone = FIRST_END <= source < FIRST_START
        stage, reason = (Stage.SOURCE, "source") if in_end_zone else (Stage.TARGET, "none")
        return Fault(stage, "no_target", self.rule, reason, source, {"power": self.power})

    def ways(self, at: Position, plan: Plan, depth: int = MAX_LEGS) -> list[Way]:
        setting, masks, safe = at.setting, at.masks, at.safe
        from_start, manner = self.leaves_start(setting.rules), self.manners[0]
        found: list[Way] = []
        for owner in range(len(masks)) if self.any else at.colours:
            out = masks[owner] & TRACK_BITS
            if out & safe and not (owner in at.colours and self.takes_safe(setting.rules)):
                out &= ~safe
            sources = codes_in(out)
            if from_start and at.waiting(owner):
                sources.append(FIRST_START + owner)
            if sources and (targets := self.targets(at, owner) & ~safe):
                # Only a landing on one's own colour or team can fail (L2, L3).
                doubtful = masks[owner] | setting.risky(masks, owner)
                found += ways_to(sources, codes_in(targets & ~doubtful), manner)
                if targets & doubtful:
                    ways = ways_to(sources, codes_in(targets & doubtful), manner)
                    found += [way for way in ways if may_land(setting, masks, safe, way[0])]
        return found


class Release(Unit, kinds=["release"]):
    """P1."""

    def leaves_start(self, rules: Rules) -> bool:
        return True

    def shapes(self, rules: Rules) -> list[Hashable]:
        return ["release"]

    def tries(self, at: Position, options: Options, owner: int, source: int) -> list[Try]:
        return [Try(at.setting.releases[owner][0], 0, DONE)] if source >= FIRST_START else []

    def miss(
        self, at: Position, options: Options, owner: int, leg: Leg, counts: Sequence[int]
    ) -> Fault:
        if leg.source._code >= FIRST_START:
            return Fault(Stage.COUNT, "wrong_distance", self.rule, "come_out", leg.target._code)
        return distance_fault(at, owner, leg, (), self.rule)

    def idle(self, at: Position, options: Options, owner: int, source: int) -> Fault:
        return Fault(Stage.UNSUITED, "wrong_distance", self.rule, "no_count", source)

    def ways(self, at: Position, plan: Plan, depth: int = MAX_LEGS) -> list[Way]:
        setting, masks = at.setting, at.masks
        found: list[Way] = []
        for owner in (at.seat,) if self.stands_in else at.colours:
            if masks[owner].bit_count() < setting.marbles:
                way = setting.releases[owner]
                if (
                    setting.lands_anywhere
                    or not sum(masks) & BITS[setting.come_outs[owner]]
                    or may_land(setting, masks, at.safe, way[0])
                ):
                    found.append(way)
        return found


class Mercy(Release):
    """T4: a release of the seat's own colour."""

    stands_in = True

    def refusal(self, at: Position, owner: int, source: int) -> Fault | None:
        fault = super().refusal(at, owner, source)
        return fault or (None if source == FIRST_START + at.seat else _no_mercy(source))


def _no_mercy(source: int) -> Fault:
    # Whatever the card's own powers have to say comes first.
    return cannot_release(source)._replace(stage=Stage.CONTROL)


class Hit(Jump, kinds=["hit"]):
    """P6."""

    def leaves_start(self, rules: Rules) -> bool:
        return rules.joker_from_start

    def targets(self, at: Position, owner: int) -> int:
        setting, masks = at.setting, at.masks
        if setting.rules.joker_hits_teammates or not setting.rules.teams:
            return (sum(masks) ^ masks[owner]) & TRACK_BITS
        return (sum(masks) ^ setting.team_mask(masks, owner)) & TRACK_BITS

    def miss(
        self, at: Position, options: Options, owner: int, leg: Leg, counts: Sequence[int]
    ) -> Fault:
        fault = self.idle(at, options, owner, leg.source._code)
        reason = (fault.reason or "").removeprefix("no_")
        return fault._replace(reason=reason, place=leg.target._code)

    def idle(self, at: Position, options: Options, owner: int, source: int) -> Fault:
        if FIRST_END <= source < FIRST_START:
            return Fault(Stage.SOURCE, "nothing_to_hit", self.rule, "end_zone", source)
        reason = "no_other_colour" if at.setting.rules.joker_hits_teammates else "no_opponent"
        return Fault(Stage.TARGET, "nothing_to_hit", self.rule, reason, source)
