"""The board as a seat finds it, before a play or between two of its legs."""

from collections.abc import Sequence

from marblepegs.engine.board.codes import BITS, NOBODY, TRACK_BITS, Masks, codes_in, owner_at
from marblepegs.engine.board.faults import Fault
from marblepegs.engine.board.landing import (
    Shift,
    landing_fault,
    masks_after,
    safe_after,
    shifts_of,
)
from marblepegs.engine.board.routes import Mover
from marblepegs.engine.board.setting import Setting
from marblepegs.model.moves import Leg
from marblepegs.model.places import FIRST_END, FIRST_START


class Position:
    """``safe`` and ``used`` are the holes of safe marbles, and of those that have taken a leg.

    ``shifts`` are those of the leg before, if any. ``colours`` are those that the seat controls,
    and ``movers`` their marbles that are out of their start, unused, and not at rest for good.
    """

    __slots__ = ("colours", "masks", "movers", "safe", "seat", "setting", "shifts", "used")

    def __init__(
        self,
        setting: Setting,
        masks: Masks,
        safe: int,
        seat: int,
        used: int = 0,
        shifts: Sequence[Shift] = (),
    ) -> None:
        self.setting = setting
        self.masks = masks
        self.safe = safe
        self.seat = seat
        self.used = used
        self.shifts = shifts
        colours = setting.at_first[seat]
        if setting.hands_over and masks[seat] == setting.zones[seat]:
            colours = setting.controlled(masks, seat)
        self.colours = colours
        movers: list[Mover] = []
        known = setting.movers
        for owner in colours:
            mask = masks[owner]
            if inside := mask >> FIRST_END:
                unsettled = known.unsettled.get(inside)
                movers += known.in_end_zone(owner, inside) if unsettled is None else unsettled
                mask &= TRACK_BITS
            while mask:
                hole = mask.bit_length() - 1
                mask ^= BITS[hole]
                movers.append(known.by_hole[owner].get(hole) or known.mover(owner, hole))
        if used or (safe and safe & setting.laps):
            movers = [self.mover(m.owner, m.source) for m in movers if not used & m.bit]
        self.movers = movers

    def mover(self, owner: int, source: int) -> Mover:
        """The mover of the marble in a hole. M7 and P10 keep some to the track."""
        fresh_on_in_spot = self.safe & self.setting.laps & BITS[source]
        keeps_to_track = owner not in self.colours or fresh_on_in_spot > 0
        return self.setting.movers.mover(owner, source, keeps_to_track)

    def waiting(self, owner: int) -> bool:
        """Whether a colour has a marble in its start."""
        return self.masks[owner].bit_count() < self.setting.marbles

    def owner(self, place: int) -> int:
        """The colour of the marble in a place, or NOBODY."""
        owner = owner_at(self.masks, place)
        return owner if place < FIRST_START or self.waiting(owner) else NOBODY

    def places(self, owner: int) -> list[int]:
        """The places that hold a marble of this colour."""
        return [FIRST_START + owner] * self.waiting(owner) + codes_in(self.masks[owner])

    def after(self, owner: int, leg: Leg) -> "Position | Fault":
        """The position that a leg leaves, or why it may not land."""
        return after_leg(self.setting, self.masks, self.safe, self.seat, self.used, owner, leg)


def after_leg(
    setting: Setting, masks: Masks, safe: int, seat: int, used: int, owner: int, leg: Leg
) -> Position | Fault:
    """``Position.after``, for a caller that has not made the position before the leg."""
    shifts = shifts_of(setting, masks, owner, leg)
    if len(shifts) > 1 and (fault := landing_fault(setting, masks, safe, shifts)):
        return fault
    # P4: a marble that has taken a leg stays used, wherever it is bumped to.
    now_used = used | BITS[shifts[0].target]
    if len(shifts) > 1:
        rests = {shift.origin: shift.target for shift in shifts}
        now_used = used & ~sum([BITS[origin] for origin in rests])
        for origin, target in rests.items():
            if origin == shifts[0].origin or used & BITS[origin]:
                now_used |= BITS[target]
    after = masks_after(masks, shifts)
    if setting.shelters[owner]:
        safe = safe_after(setting, safe, shifts)
    return Position(setting, after, safe, seat, now_used, shifts)


def may_land(setting: Setting, masks: Masks, safe: int, leg: Leg) -> bool:
    """Whether a leg's landings are allowed."""
    shifts = shifts_of(setting, masks, owner_at(masks, leg.source._code), leg)
    return landing_fault(setting, masks, safe, shifts) is None
