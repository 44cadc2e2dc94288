"""The powers that count no steps: release (P1) and hit (P6)."""

from collections.abc import Iterable
from itertools import repeat

from marblepegs.engine.codes import BITS, TRACK_BITS, Masks, Way, codes_in, way_between
from marblepegs.engine.landing import forbidden_landing
from marblepegs.engine.routes import Mover
from marblepegs.engine.tables import Tables
from marblepegs.model.places import FIRST_START


def releases(tables: Tables, masks: Masks, colours: Iterable[int]) -> list[Way]:
    """The releases of marbles of these colours."""
    ways: list[Way] = []
    for owner in colours:
        if masks[owner].bit_count() < tables.marbles:
            way = tables.releases[owner]
            if not tables.spare_own or forbidden_landing(tables, masks, owner, way[0]) is None:
                ways.append(way)
    return ways


def _team_mask(tables: Tables, masks: Masks, seat: int) -> int:
    mask = 0
    for mate in tables.teams[seat]:
        mask |= masks[mate]
    return mask


def hit_targets(tables: Tables, masks: Masks, owner: int) -> int:
    """The holes that a marble of this colour may hit."""
    spared = masks[owner] if tables.rules.joker_hits_teammates else _team_mask(tables, masks, owner)
    return (sum(masks) ^ spared) & TRACK_BITS


def hits(
    tables: Tables, masks: Masks, colours: Iterable[int], movers: Iterable[Mover], within: int
) -> list[Way]:
    """The hits by these movers, or from the starts of these colours, on some holes."""
    ways: list[Way] = []
    for owner in colours:
        sources = []
        for mover in movers:
            if mover.owner == owner and mover.bit & TRACK_BITS:
                sources.append(mover.source)
        if tables.rules.joker_from_start and masks[owner].bit_count() < tables.marbles:
            sources.append(FIRST_START + owner)
        if not sources:
            continue
        # Landing on an opponent is always allowed.
        guarded = _team_mask(tables, masks, owner) if tables.spare_own else 0
        for target in codes_in(hit_targets(tables, masks, owner) & within):
            found = map(way_between, sources, repeat(target))
            if guarded & BITS[target]:
                ways += [w for w in found if forbidden_landing(tables, masks, owner, w[0]) is None]
            else:
                ways += found
    return ways
