"""The ways to use a card (P1 to P6): the one search that every question about moves comes to.

``legal_moves`` lists the ways, ``apply`` narrows the search to the legs submitted, and ``choices``
to the legs so far.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from marblepegs.engine.codes import ALL_BITS, BITS, TRACK_BITS, Masks, codes_in, leg_between
from marblepegs.engine.landing import forbidden_landing, land, resting_place
from marblepegs.engine.routes import Mover, Route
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
                movers.append(by_hole[code])
    return movers


def team_mask(tables: Tables, masks: Masks, seat: int) -> int:
    """The holes of a seat's marbles and its teammates'."""
    mask = 0
    for mate in tables.teams[seat]:
        mask |= masks[mate]
    return mask


def open_routes(tables: Tables, masks: Masks, movers: Sequence[Mover], steps: int) -> list[Route]:
    """The routes of this count that these marbles, all of one team, may take."""
    routes = []
    for mover in movers:
        for route in mover[steps]:
            if masks[route.owner] & route.watched == route.taken:
                routes.append(route)
    if tables.spare_own and routes:
        team = team_mask(tables, masks, routes[0].owner)
        return [
            route
            for route in routes
            if not route.target_bit & team
            or forbidden_landing(tables, masks, route.owner, route.leg) is None
        ]
    return routes


def hit_targets(tables: Tables, masks: Masks, owner: int) -> int:
    """P6: the holes that a marble of this colour may hit."""
    everyone = sum(masks)
    spared = masks[owner] if tables.rules.joker_hits_teammates else team_mask(tables, masks, owner)
    return (everyone ^ spared) & TRACK_BITS


def _jumps(
    tables: Tables, masks: Masks, seat: int, uses: Uses, movers: Sequence[Mover]
) -> list[Way]:
    """The releases (P1) and hits (P6)."""
    rules = tables.rules
    ways: list[Way] = []
    team = team_mask(tables, masks, seat) if tables.spare_own else 0
    for owner in tables.controlled(masks, seat):
        waiting = masks[owner].bit_count() < rules.marbles
        start = FIRST_START + owner
        legs = [leg_between(start, tables.come_outs[owner])] if uses.release and waiting else []
        if uses.hit:
            sources = [m.source for m in movers if m.owner == owner and m.bit & TRACK_BITS]
            if waiting and rules.joker_from_start:
                sources.append(start)
            targets = codes_in(hit_targets(tables, masks, owner))
            legs += [leg_between(source, target) for source in sources for target in targets]
        for leg in legs:
            if (
                not BITS[leg.target._code] & team
                or forbidden_landing(tables, masks, owner, leg) is None
            ):
                ways.append((leg,))
    return ways


def single_ways(
    tables: Tables, masks: Masks, seat: int, uses: Uses, movers: Sequence[Mover]
) -> list[Way]:
    """The ways with one leg, from a start or by one of these movers. Some may be found twice."""
    ways = _jumps(tables, masks, seat, uses, movers) if uses.release or uses.hit else []
    for steps in uses.counts:
        for route in open_routes(tables, masks, movers, steps):
            ways.append((route.leg,))
    return ways


def split_ways(
    tables: Tables,
    masks: Masks,
    seat: int,
    uses: Uses,
    movers: Sequence[Mover],
    *,
    first_leg: Leg | None = None,
    within: int = ALL_BITS,
    one_each: bool = False,
) -> list[Way]:
    """P4, P5: the ways with two legs, the first by one of these movers. Some may be found twice.

    The search narrows to one ``first_leg``, to second legs that begin ``within`` some holes, or to
    ``one_each``: just enough to show that each first leg can be followed.
    """
    ways: list[Way] = []
    for steps, rest in uses.pairs:
        for first in open_routes(tables, masks, movers, steps):
            leg = first.leg
            if first_leg is not None and leg._code != first_leg._code:
                continue
            after, chain = land(tables, masks, first.owner, leg)
            others = movers_of(tables, after, seat, within & ~BITS[resting_place(chain)])
            if one_each:
                seconds = _any_route(tables, after, others, rest)
            else:
                seconds = open_routes(tables, after, others, rest)
            for second in seconds:
                ways.append((leg, second.leg))
    return ways


def _any_route(tables: Tables, masks: Masks, movers: Sequence[Mover], steps: int) -> list[Route]:
    for mover in movers:
        if routes := open_routes(tables, masks, (mover,), steps):
            return routes
    return []


def all_ways(
    tables: Tables, masks: Masks, seat: int, uses: Uses, movers: Sequence[Mover]
) -> list[Way]:
    """Every way to use a card, each once."""
    ways = single_ways(tables, masks, seat, uses, movers)
    if uses.pairs and movers:
        ways += split_ways(tables, masks, seat, uses, movers)
    if uses.overlap:
        return list({(way[0]._code, way[-1]._code): way for way in ways}.values())
    return ways


def is_way(tables: Tables, masks: Masks, seat: int, uses: Uses, legs: Way) -> bool:
    """Whether these legs are a way to use a card. Only the marbles that they name are searched."""
    first, last = legs[0], legs[-1]
    movers = movers_of(tables, masks, seat, BITS[first.source._code])
    if len(legs) == 1:
        ways = single_ways(tables, masks, seat, uses, movers)
    else:
        within = BITS[last.source._code]
        ways = split_ways(tables, masks, seat, uses, movers, first_leg=first, within=within)
    for way in ways:  # noqa: SIM110 (a generator costs more than the search)
        if way[-1]._code == last._code:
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
        if (movers or uses.release or uses.hit) and (
            single_ways(tables, masks, seat, uses, movers)
            or (uses.pairs and split_ways(tables, masks, seat, uses, movers, one_each=True))
        ):
            return False
    return True
