"""The powers with two legs: split (P4) and seesaw (P5)."""

from collections.abc import Sequence

from marblepegs.engine.codes import BITS, Masks, Way
from marblepegs.engine.landing import forbidden_landing, land, resting_place
from marblepegs.engine.movers import movers_of
from marblepegs.engine.routes import Mover
from marblepegs.engine.tables import Tables
from marblepegs.model.moves import Leg


def splits(
    tables: Tables,
    masks: Masks,
    seat: int,
    pairs: Sequence[tuple[int, int]],
    movers: Sequence[Mover],
    first_leg: Leg | None,
    brief: bool,
) -> list[Way]:
    """The ways to take two counts in a row, as narrowed by ``find_plays``."""
    ways: list[Way] = []
    finishing = tables.handover(masks, seat)
    if len(movers) < 2 and not finishing:
        return ways
    eventful = sum(masks) | finishing
    for mover in movers:
        if first_leg is not None and mover.source != first_leg.source._code:
            continue
        owner = mover.owner
        own, quiet_masks, quiet_others = masks[owner], list(masks), list(movers)
        quiet_others.remove(mover)
        for steps, rest in pairs:
            for first in mover.known[steps] or mover.routes(steps):
                leg = first.leg
                if own & first.watched != first.taken or (
                    first_leg is not None and leg._code != first_leg._code
                ):
                    continue
                if not first.target_bit & eventful:
                    # Most legs bump nothing and finish nobody: only their own marble changes.
                    after, others = quiet_masks, quiet_others
                    after[owner] = own ^ mover.bit ^ first.target_bit
                elif not tables.spare_own or forbidden_landing(tables, masks, owner, leg) is None:
                    after, chain = land(tables, masks, owner, leg)
                    colours = tables.controlled(after, seat)
                    others = movers_of(tables, after, colours, ~BITS[resting_place(chain)])
                else:
                    continue

                found = len(ways)
                guarded = sum(after) if tables.spare_own else 0
                for other in others:
                    for second in other.known[rest] or other.routes(rest):
                        if after[other.owner] & second.watched == second.taken and (
                            not (guarded and guarded & second.target_bit)
                            or forbidden_landing(tables, after, other.owner, second.leg) is None
                        ):
                            ways.append((leg, second.leg))
                    if brief and len(ways) > found:
                        break
    return ways
