"""The powers that count no steps: release (P1) and hit (P6)."""

from collections.abc import Iterable

from marblepegs.engine.codes import BITS, TRACK_BITS, Masks, Way, codes_in, way_between
from marblepegs.engine.landing import forbidden_landing
from marblepegs.engine.routes import Mover
from marblepegs.engine.tables import Tables
from marblepegs.model.places import FIRST_START


def releases(tables: Tables, masks: Masks, seat: int) -> list[Way]:
    """The releases that a seat can make."""
    ways: list[Way] = []
    for owner in tables.controlled(masks, seat):
        if masks[owner].bit_count() < tables.marbles:
            way = tables.releases[owner]
            if forbidden_landing(tables, masks, owner, way[0]) is None:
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
    tables: Tables, masks: Masks, seat: int, movers: Iterable[Mover], within: int
) -> list[Way]:
    """The hits by these movers, or from a start, on targets within these holes."""
    sources = []
    for mover in movers:
        if mover.bit & TRACK_BITS:
            sources.append((mover.owner, mover.source))
    if tables.rules.joker_from_start:
        for owner in tables.controlled(masks, seat):
            if masks[owner].bit_count() < tables.marbles:
                sources.append((owner, FIRST_START + owner))

    ways: list[Way] = []
    # Landing on an opponent is always allowed.
    guarded = _team_mask(tables, masks, seat) if tables.spare_own else 0
    colour, targets = None, []
    for owner, source in sources:
        if owner != colour:
            colour, targets = owner, codes_in(hit_targets(tables, masks, owner) & within)
        for target in targets:
            way = way_between(source, target)
            if not (guarded and guarded & BITS[target]) or (
                forbidden_landing(tables, masks, owner, way[0]) is None
            ):
                ways.append(way)
    return ways
