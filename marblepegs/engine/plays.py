"""The one search for plays, which every question about moves comes to.

``legal_moves`` lists what it finds, ``apply`` narrows it to the legs submitted, and ``choices`` to
the legs so far.
"""

from collections.abc import Iterable, Mapping

from marblepegs.engine.codes import ALL_BITS, BITS, Masks, Way
from marblepegs.engine.jumps import jumps
from marblepegs.engine.landing import chain_fault, risky_holes
from marblepegs.engine.movers import movers_of
from marblepegs.engine.splits import splits
from marblepegs.engine.tables import Tables, Uses
from marblepegs.model.cards import JOKER, Card
from marblepegs.model.hidden import draft_of
from marblepegs.model.moves import Leg, Play

_PlayDraft = draft_of(Play)


def find_plays(
    tables: Tables,
    masks: Masks,
    seat: int,
    cards: Iterable[Card],
    first_leg: Leg | None = None,
    within: int = ALL_BITS,
    brief: bool = False,
    uses_of: Mapping[Card, Uses] | None = None,
) -> list[Play]:
    """The plays of these cards, each once (P1 to P6).

    These narrow the search, so that it may leave out other plays: a ``first_leg``, and the holes
    ``within`` which marbles may stand. A ``brief`` search finds just enough second legs to show
    that each first leg can be followed, and just enough cards to settle T2. ``uses_of`` stands in
    for the card table.
    """
    plays: list[Play] = []
    colours = tables.controlled(masks, seat)
    movers = movers_of(tables, masks, colours, within)
    risky = tables.hazards[seat] and risky_holes(tables, masks, seat)
    uses_of = uses_of or tables.uses
    for card in cards:
        uses = uses_of[card]
        if uses.jumps:
            ways = jumps(tables, masks, colours, uses, movers, first_leg)
        elif movers:
            ways = []
        else:
            continue
        for steps in uses.counts:  # P2, P3
            for mover in movers:
                for route in mover.known[steps] or mover.routes(steps):
                    if masks[mover.owner] & route.watched == route.taken:
                        ways.append(route.way)
        if risky:
            ways = _without_failing_chains(tables, masks, ways, risky)
        if uses.pairs and (len(movers) > 1 or tables.handover(masks, seat)):
            ways += splits(tables, masks, seat, uses.pairs, movers, first_leg, brief, risky)
        if ways:
            for way in _each_once(ways) if uses.overlap else ways:
                play = _PlayDraft()
                play.card = card
                play.legs = way
                play.__class__ = Play
                plays.append(play)
            if brief and card is not JOKER:
                break
    return plays


def _without_failing_chains(tables: Tables, masks: Masks, ways: list[Way], risky: int) -> list[Way]:
    return [
        way
        for way in ways
        if not (risky & BITS[way[0].target._code] and chain_fault(tables, masks, way[0]))
    ]


def _each_once(ways: list[Way]) -> list[Way]:
    return list({(way[0]._code, way[-1]._code): way for way in ways}.values())


def is_play(
    tables: Tables,
    masks: Masks,
    seat: int,
    card: Card,
    legs: Way,
    uses_of: Mapping[Card, Uses] | None = None,
) -> bool:
    """Whether these legs are a play of a card. The search keeps to the first of them."""
    first = legs[0]
    within = BITS[first.source._code] if len(legs) == 1 else ALL_BITS
    for play in find_plays(tables, masks, seat, (card,), first, within, False, uses_of):
        if play.legs[-1]._code == legs[-1]._code and play.legs == legs:
            return True
    return False


def forces_play(tables: Tables, plays: list[Play]) -> bool:
    """T2: whether a seat with these plays, one at least, may not discard."""
    must_play = tables.rules.must_play
    if must_play == "except_joker":
        # A card's plays are listed together, so if all are a joker's, the first and last are.
        return not (plays[0].card is plays[-1].card is JOKER)
    return must_play == "always"
