"""The powers with two legs: split (P4) and seesaw (P5)."""

from collections.abc import Sequence

from marblepegs.engine.codes import BITS, Masks, Way
from marblepegs.engine.landing import chain_fault, land, resting_place, risky_holes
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
    risky: int,
) -> list[Way]:
    """The ways to take two counts in a row, as narrowed by ``find_plays``."""
    ways: list[Way] = []
    eventful = sum(masks) | tables.handover(masks, seat) | tables.hazards[seat]
    for mover in movers:
        if first_leg is not None and mover.source != first_leg.source._code:
            continue
        owner = mover.owner
        own, quiet_masks, quiet_others = masks[owner], [*masks], [*movers]
        quiet_others.remove(mover)
        for steps, rest in pairs:
            for first in mover.known[steps] or mover.routes(steps):
                leg = first.leg
                if own & first.watched != first.taken or (
                    first_leg is not None and leg._code != first_leg._code
                ):
                    continue
                if not first.target_bit & eventful:
                    # Most legs change nothing but the place of their own marble.
                    after, others = quiet_masks, quiet_others
                    after[owner] = own ^ mover.bit ^ first.target_bit
                    next_risky = risky and risky | first.target_bit
                elif risky and chain_fault(tables, masks, leg):
                    continue
                else:
                    after, chain = land(tables, masks, owner, leg)
                    colours = tables.controlled(after, seat)
                    others = movers_of(tables, after, colours, ~BITS[resting_place(chain)])
                    next_risky = tables.hazards[seat] and risky_holes(tables, after, seat)

                found = len(ways)
                for other in others:
                    for second in other.known[rest] or other.routes(rest):
                        if after[other.owner] & second.watched == second.taken and not (
                            next_risky & second.target_bit
                            and chain_fault(tables, after, second.leg)
                        ):
                            ways.append((leg, second.leg))
                    if brief and len(ways) > found:
                        break
    return ways
