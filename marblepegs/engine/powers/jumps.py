"""The powers of one leg that count no steps, and two of them: release (P1) and hit (P6)."""

from collections.abc import Hashable, Sequence

from marblepegs.engine.board.codes import BITS, TRACK_BITS, Way, codes_in, ways_to
from marblepegs.engine.board.faults import Fault, Stage
from marblepegs.engine.board.position import Position, may_land
from marblepegs.engine.powers.distances import distance_fault
from marblepegs.engine.powers.unit import DONE, Options, Plan, Try, Unit, cannot_release
from marblepegs.model.moves import Leg
from marblepegs.model.places import FIRST_END, FIRST_START
from marblepegs.model.rules import Rules


class Jump(Unit):
    """A marble goes straight to a hole, and passes nothing. A subclass need only say to which."""

    def targets(self, at: Position, owner: int, source: int) -> int:
        """The holes that a marble may go to, as a mask, safe marbles and landing aside."""
        raise NotImplementedError

    def tries(self, at: Position, options: Options, owner: int, source: int) -> list[Try]:
        ways = ways_to(source, codes_in(self.targets(at, owner, source)), self.manners[0])
        return [Try(leg, 0, DONE) for (leg,) in ways]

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

    def ways(self, at: Position, plan: Plan, brief: bool = False) -> list[Way]:
        setting, masks, safe = at.setting, at.masks, at.safe
        found: list[Way] = []
        doubtful = setting.hazards and sum(masks) & setting.hazards
        holes: dict[int, list[int]] = {}
        for owner in range(len(masks)) if self.any else at.colours:
            sources = codes_in(masks[owner])
            if self.leaves_start(setting.rules) and at.waiting(owner):
                sources.append(FIRST_START + owner)
            for source in sources:
                targets = self.targets(at, owner, source) & ~safe
                if targets and not self.refusal(at, owner, source):
                    if targets not in holes:
                        holes[targets] = codes_in(targets)
                    ways = ways_to(source, holes[targets], self.manners[0])
                    # Only a landing on one's own team can fail (L2, L3).
                    if doubtful or targets & masks[owner]:
                        team = sum([masks[mate] for mate in setting.teams[owner]])
                        ways = [
                            way
                            for way in ways
                            if not team & BITS[way[0].target._code]
                            or may_land(setting, masks, safe, way[0])
                        ]
                    found += ways
        return found


class Release(Jump, kinds=["release"]):
    """P1."""

    def leaves_start(self, rules: Rules) -> bool:
        return True

    def shapes(self, rules: Rules) -> list[Hashable]:
        return ["release"]

    def targets(self, at: Position, owner: int, source: int) -> int:
        return BITS[at.setting.come_outs[owner]] if source >= FIRST_START else 0

    def miss(
        self, at: Position, options: Options, owner: int, leg: Leg, counts: Sequence[int]
    ) -> Fault:
        if leg.source._code >= FIRST_START:
            return Fault(Stage.COUNT, "wrong_distance", self.rule, "come_out", leg.target._code)
        return distance_fault(at, owner, leg, (), self.rule)

    def idle(self, at: Position, options: Options, owner: int, source: int) -> Fault:
        return Fault(Stage.UNSUITED, "wrong_distance", self.rule, "no_count", source)

    def colours(self, at: Position) -> tuple[int, ...]:
        """The colours that it releases."""
        return at.colours

    def ways(self, at: Position, plan: Plan, brief: bool = False) -> list[Way]:
        setting, masks = at.setting, at.masks
        found: list[Way] = []
        for owner in self.colours(at):
            if at.waiting(owner):
                hole = setting.come_outs[owner]
                (way,) = ways_to(FIRST_START + owner, (hole,))
                if not sum(masks) & BITS[hole] or may_land(setting, masks, at.safe, way[0]):
                    found.append(way)
        return found


class Mercy(Release):
    """T4: a release of the seat's own colour."""

    stands_in = True

    def colours(self, at: Position) -> tuple[int, ...]:
        return (at.seat,)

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

    def targets(self, at: Position, owner: int, source: int) -> int:
        if FIRST_END <= source < FIRST_START:
            return 0
        others = sum(at.masks)
        for spared in (
            (owner,) if at.setting.rules.joker_hits_teammates else at.setting.teams[owner]
        ):
            others ^= at.masks[spared]
        return others & TRACK_BITS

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
