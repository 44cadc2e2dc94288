"""The ways to use a card (P1 to P6): the one search that every question about moves comes to.

``legal_moves`` lists the ways, ``apply`` narrows the search to the legs submitted, and ``choices``
to the legs so far.
"""

from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import TypeAlias

from marblepegs.engine.codes import ALL_BITS, BITS, TRACK_BITS, Masks, codes_in, way_between
from marblepegs.engine.landing import forbidden_landing, land, resting_place
from marblepegs.engine.routes import Mover
from marblepegs.engine.tables import Tables, Uses
from marblepegs.model.cards import JOKER, Card
from marblepegs.model.moves import Leg
from marblepegs.model.places import FIRST_START

Way: TypeAlias = tuple[Leg, ...]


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


def team_mask(tables: Tables, masks: Masks, seat: int) -> int:
    """The holes of a seat's marbles and its teammates'."""
    mask = 0
    for mate in tables.teams[seat]:
        mask |= masks[mate]
    return mask


def _add_steps(
    ways: list[Way], before: Way, tables: Tables, masks: Masks, movers: Iterable[Mover], steps: int
) -> None:
    """Add a way for each leg of this count that these marbles can take after the legs before."""
    guarded = sum(masks) if tables.spare_own else 0  # Only a landing here can be illegal.
    for mover in movers:
        for route in mover.known[steps] or mover.routes(steps):
            if masks[route.owner] & route.watched == route.taken and (
                not route.target_bit & guarded
                or forbidden_landing(tables, masks, route.owner, route.leg) is None
            ):
                ways.append(before + route.way)


def hit_targets(tables: Tables, masks: Masks, owner: int) -> int:
    """P6: the holes that a marble of this colour may hit."""
    everyone = sum(masks)
    spared = masks[owner] if tables.rules.joker_hits_teammates else team_mask(tables, masks, owner)
    return (everyone ^ spared) & TRACK_BITS


def _hits(
    tables: Tables, masks: Masks, owner: int, movers: Iterable[Mover], waiting: bool
) -> list[Way]:
    """P6: the hits by marbles of one colour, L2 aside."""
    ways: list[Way] = []
    sources = [mover.source for mover in movers if mover.owner == owner and mover.bit & TRACK_BITS]
    if waiting and tables.rules.joker_from_start:
        sources.append(FIRST_START + owner)
    if sources:
        targets = codes_in(hit_targets(tables, masks, owner))
        for source in sources:
            ways += map(way_between, repeat(source), targets)
    return ways


def _jumps(
    tables: Tables, masks: Masks, seat: int, uses: Uses, movers: Sequence[Mover]
) -> list[Way]:
    """The releases (P1) and hits (P6)."""
    ways: list[Way] = []
    guarded = team_mask(tables, masks, seat) if tables.spare_own else 0
    for owner in tables.controlled(masks, seat):
        waiting = masks[owner].bit_count() < tables.rules.marbles
        jumps = _hits(tables, masks, owner, movers, waiting) if uses.hit else []
        if uses.release and waiting:
            jumps.append(tables.releases[owner])
        for way in jumps:
            if not (guarded and guarded & BITS[way[0].target._code]) or (
                forbidden_landing(tables, masks, owner, way[0]) is None
            ):
                ways.append(way)
    return ways


def single_ways(
    tables: Tables, masks: Masks, seat: int, uses: Uses, movers: Sequence[Mover]
) -> list[Way]:
    """The ways with one leg, from a start or by one of these movers. Some may be found twice."""
    ways = _jumps(tables, masks, seat, uses, movers) if uses.jumps else []
    for steps in uses.counts:
        _add_steps(ways, (), tables, masks, movers, steps)
    return ways


def split_ways(
    tables: Tables,
    masks: Masks,
    seat: int,
    uses: Uses,
    movers: Sequence[Mover],
    first_leg: Leg | None = None,
    one_each: bool = False,
) -> list[Way]:
    """P4, P5: the ways with two legs, given all the seat's movers. Some may be found twice.

    The search narrows to one ``first_leg``, or to ``one_each``: just enough to show that each
    first leg can be followed.
    """
    ways: list[Way] = []
    # H2: a leg into these holes may finish the seat, and so give it its teammates' marbles.
    finishing = tables.handover[seat]
    if len(movers) < 2 and not finishing:
        return ways
    eventful = sum(masks) | finishing
    for mover in movers:
        if first_leg is not None and mover.source != first_leg.source._code:
            continue
        owner = mover.owner
        own, quiet_masks = masks[owner], list(masks)
        quiet_others = [other for other in movers if other is not mover]
        for steps, rest in uses.pairs:
            for first in mover.known[steps] or mover.routes(steps):
                if own & first.watched != first.taken:
                    continue
                if first_leg is not None and first.leg._code != first_leg._code:
                    continue
                if not first.target_bit & eventful:
                    # Most legs bump nothing and finish nobody: only their own marble changes.
                    after, others = quiet_masks, quiet_others
                    after[owner] = own ^ mover.bit ^ first.target_bit
                elif forbidden_landing(tables, masks, owner, first.leg) is None:
                    after, chain = land(tables, masks, owner, first.leg)
                    others = movers_of(tables, after, seat, ~BITS[resting_place(chain)])
                else:
                    continue
                if one_each:
                    _add_any(ways, first.way, tables, after, others, rest)
                elif others:
                    _add_steps(ways, first.way, tables, after, others, rest)
    return ways


def _add_any(
    ways: list[Way], before: Way, tables: Tables, masks: Masks, movers: Iterable[Mover], steps: int
) -> None:
    """As ``_add_steps``, but stop at the first marble that can take the count."""
    found = len(ways)
    for mover in movers:
        _add_steps(ways, before, tables, masks, (mover,), steps)
        if len(ways) > found:
            return


def all_ways(
    tables: Tables, masks: Masks, seat: int, uses: Uses, movers: Sequence[Mover]
) -> list[Way]:
    """Every way to use a card, each once."""
    ways = single_ways(tables, masks, seat, uses, movers)
    if uses.pairs:
        ways += split_ways(tables, masks, seat, uses, movers)
    if uses.overlap:
        return list({(way[0]._code, way[-1]._code): way for way in ways}.values())
    return ways


def is_way(tables: Tables, masks: Masks, seat: int, uses: Uses, legs: Way) -> bool:
    """Whether these legs are a way to use a card. The search keeps to the first of them."""
    if len(legs) == 1:
        movers = movers_of(tables, masks, seat, BITS[legs[0].source._code])
        ways = single_ways(tables, masks, seat, uses, movers)
    else:
        ways = split_ways(tables, masks, seat, uses, movers_of(tables, masks, seat), legs[0])
    last = legs[-1]._code
    for way in ways:  # noqa: SIM110 (a generator would cost more than the search)
        if way[-1]._code == last:
            return True
    return False


def forcing(tables: Tables, hand: Iterable[Card]) -> Iterable[Card]:
    """T2: the cards that forbid a discard if they have a play."""
    must_play = tables.rules.must_play
    if must_play == "always":
        return hand
    return [] if must_play == "never" else [card for card in hand if card is not JOKER]


def may_discard(tables: Tables, masks: Masks, seat: int, hand: Iterable[Card]) -> bool:
    """T2: whether a seat may discard."""
    movers = movers_of(tables, masks, seat)
    for card in forcing(tables, hand):
        uses = tables.uses[card]
        if (movers or uses.jumps) and (
            single_ways(tables, masks, seat, uses, movers)
            or (uses.pairs and split_ways(tables, masks, seat, uses, movers, one_each=True))
        ):
            return False
    return True
