"""Swap (P7)."""

from marblepegs.engine.board.codes import BITS, TRACK_BITS, Masks, owner_at
from marblepegs.engine.board.faults import Fault, Stage, safe_marble
from marblepegs.engine.board.landing import EFFECTS, Shift
from marblepegs.engine.board.position import Position
from marblepegs.engine.board.setting import Setting
from marblepegs.engine.powers.jumps import Jump
from marblepegs.model.moves import Leg


class Swap(Jump, kinds=["swap"]):
    """A marble on the track changes places with a track marble of another colour."""

    manners = ("swap",)

    def targets(self, at: Position, owner: int, source: int) -> int:
        others = sum(at.masks) ^ at.masks[owner]
        return others & TRACK_BITS if BITS[source] & TRACK_BITS else 0

    def refusal(self, at: Position, owner: int, source: int) -> Fault | None:
        fault = super().refusal(at, owner, source)
        if not fault and at.safe & BITS[source] and not at.setting.rules.swap_from_safe:  # M7
            return safe_marble(Stage.SOURCE, "source", source, owner)
        return fault


def _change_places(setting: Setting, masks: Masks, first: Shift, leg: Leg) -> list[Shift]:
    return [first, Shift(owner_at(masks, first.target), first.target, first.target, first.source)]


EFFECTS["swap"] = _change_places
