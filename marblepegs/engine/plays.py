"""The one search for plays, which every question about moves comes to.

``legal_moves`` lists what it finds, ``apply`` narrows it to the legs submitted, and ``choices`` to
the legs so far.
"""

from collections.abc import Iterable, Mapping

from marblepegs.engine.codes import ALL_BITS, BITS, Masks, Way
from marblepegs.engine.jumps import hits, releases
from marblepegs.engine.landing import forbidden_landing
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
    *,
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
    guarded = sum(masks) if tables.spare_own else 0  # Only a landing here can be illegal.
    uses_of = uses_of or tables.uses
    released = None
    for card in cards:
        uses = uses_of[card]
        ways: list[Way] = []
        for steps in uses.counts:  # P2, P3
            for mover in movers:
                for route in mover.known[steps] or mover.routes(steps):
                    if masks[mover.owner] & route.watched == route.taken and (
                        not (guarded and guarded & route.target_bit)
                        or forbidden_landing(tables, masks, mover.owner, route.leg) is None
                    ):
                        ways.append(route.way)
        if not uses.plain:
            if uses.release:
                if released is None:
                    released = releases(tables, masks, colours)
                ways = released + ways
            if uses.hit:
                targets = ALL_BITS if first_leg is None else BITS[first_leg.target._code]
                ways += hits(tables, masks, colours, movers, targets)
            if uses.pairs and movers:
                ways += splits(tables, masks, seat, uses.pairs, movers, first_leg, brief)
            if uses.overlap:
                ways = list({(way[0]._code, way[-1]._code): way for way in ways}.values())
        for way in ways:
            play = _PlayDraft()
            play.card = card
            play.legs = way
            play.__class__ = Play
            plays.append(play)
        if brief and ways and card is not JOKER:
            break
    return plays


def is_play(
    tables: Tables,
    masks: Masks,
    seat: int,
    card: Card,
    legs: Way,
    uses_of: Mapping[Card, Uses] | None = None,
) -> bool:
    """Whether these legs are a play of a card. The search keeps to the first of them."""
    first, last = legs[0], legs[-1]
    within = BITS[first.source._code] if len(legs) == 1 else ALL_BITS
    for play in find_plays(tables, masks, seat, (card,), first, within=within, uses_of=uses_of):
        if play.legs[-1]._code == last._code and play.legs == legs:
            return True
    return False


def forces_play(tables: Tables, plays: list[Play]) -> bool:
    """T2: whether a seat with these plays may not discard."""
    must_play = tables.rules.must_play
    if must_play == "except_joker":
        # A card's plays are listed together, so if all are a joker's, the first and last are.
        return bool(plays) and not (plays[0].card is plays[-1].card is JOKER)
    return must_play == "always" and bool(plays)
