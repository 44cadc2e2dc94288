"""The marbles that a seat may move (H2)."""

from collections.abc import Iterable

from marblepegs.engine.codes import BITS, Masks
from marblepegs.engine.routes import Mover
from marblepegs.engine.tables import Tables


def movers_of(tables: Tables, masks: Masks, colours: Iterable[int], within: int) -> list[Mover]:
    """The marbles of these colours that are in one of these holes."""
    movers = []
    for owner in colours:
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
