"""The powers that count no steps: release (P1) and hit (P6)."""

from collections.abc import Iterable
from itertools import repeat

from marblepegs.engine.codes import BITS, TRACK_BITS, Masks, Way, codes_in, way_between
from marblepegs.engine.landing import team_mask
from marblepegs.engine.routes import Mover
from marblepegs.engine.tables import Tables, Uses
from marblepegs.model.moves import Leg
from marblepegs.model.places import FIRST_START


def hit_targets(tables: Tables, masks: Masks, owner: int) -> int:
    """The holes that a marble of this colour may hit."""
    spared = masks[owner] if tables.rules.joker_hits_teammates else team_mask(tables, masks, owner)
    return (sum(masks) ^ spared) & TRACK_BITS


def jumps(
    tables: Tables,
    masks: Masks,
    colours: Iterable[int],
    uses: Uses,
    movers: Iterable[Mover],
    first_leg: Leg | None,
) -> list[Way]:
    """The releases and hits from the starts of these colours, and the hits by these movers."""
    ways: list[Way] = []
    for owner in colours:
        own = masks[owner]
        waiting = own.bit_count() < tables.marbles
        if uses.release and waiting and not own & tables.releases[owner].watched:
            ways.append(tables.releases[owner].way)
        if uses.hit:
            sources = [FIRST_START + owner] if waiting and tables.rules.joker_from_start else []
            for mover in movers:
                if mover.owner == owner and mover.bit & TRACK_BITS:
                    sources.append(mover.source)
            if sources:
                wanted = TRACK_BITS if first_leg is None else BITS[first_leg.target._code]
                targets = codes_in(hit_targets(tables, masks, owner) & wanted)
                for source in sources:
                    ways += map(way_between, repeat(source), targets)
    return ways
