"""The marbles that a seat may move (H2)."""

from marblepegs.engine.codes import ALL_BITS, BITS, Masks
from marblepegs.engine.routes import Mover
from marblepegs.engine.tables import Tables


def movers_of(tables: Tables, masks: Masks, seat: int, within: int = ALL_BITS) -> list[Mover]:
    """The marbles that a seat controls, out of their start and in one of these holes."""
    movers = []
    for owner in tables.controlled(masks, seat):
        mask = masks[owner] & within
        by_hole, settled = tables.movers[owner], tables.deepest[owner]
        while mask:
            code = mask.bit_length() - 1
            mask ^= BITS[code]
            if code == settled:
                settled -= 1  # Packed at the far end of the end zone, it never moves again (M2).
            else:
                movers.append(by_hole[code] or tables.mover(owner, code))
    return movers
