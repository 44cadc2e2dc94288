"""Swap (P7)."""

from marblepegs.engine.board.codes import TRACK_BITS, Masks, owner_at
from marblepegs.engine.board.landing import EFFECTS, Shift
from marblepegs.engine.board.position import Position
from marblepegs.engine.board.setting import Setting
from marblepegs.engine.powers.jumps import Jump
from marblepegs.model.moves import Leg
from marblepegs.model.rules import Rules


class Swap(Jump, kinds=["swap"]):
    """A marble on the track changes places with a track marble of another colour."""

    manners = ("swap",)

    def targets(self, at: Position, owner: int) -> int:
        return (sum(at.masks) ^ at.masks[owner]) & TRACK_BITS

    def takes_safe(self, rules: Rules) -> bool:
        return rules.swap_from_safe


def _change_places(setting: Setting, masks: Masks, first: Shift, leg: Leg) -> list[Shift]:
    return [first, Shift(owner_at(masks, first.target), first.target, first.target, first.source)]


EFFECTS["swap"] = _change_places
