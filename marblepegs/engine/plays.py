"""Listing the plays of cards."""

from collections.abc import Iterable, Mapping

from marblepegs.engine.board.codes import Way
from marblepegs.engine.board.position import Position, may_land
from marblepegs.engine.powers.unit import Unit
from marblepegs.engine.tables import Uses
from marblepegs.model.cards import Card
from marblepegs.model.hidden import draft_of
from marblepegs.model.moves import MAX_LEGS, Leg, Play

_PlayDraft = draft_of(Play)


def plays_of(
    at: Position, table: Mapping[Card, Uses], cards: Iterable[Card], depth: int = MAX_LEGS
) -> list[Play]:
    """The plays of these cards, each once. ``depth`` is that of ``Unit.ways``."""
    plays: list[Play] = []
    setting, movers, masks, safe = at.setting, at.movers, at.masks, at.safe
    risky = setting.chains_fail and setting.risky(masks, at.seat)
    count = len(movers)
    found: dict[Unit, list[Way]] = {}
    careful = safe or risky
    for card in cards:
        uses = table[card]
        if count < uses.least_movers:
            continue
        for steps in uses.counts:  # The commonest case of Count.ways.
            for mover in movers:
                if (route := mover.known[steps]) is None:
                    route = mover.first(steps)
                while route:
                    if (
                        not route.watched or masks[mover.owner] & route.watched == route.taken
                    ) and not (
                        careful
                        and (
                            safe & route.crossed
                            or (
                                risky & route.target_bit
                                and not may_land(setting, masks, safe, route.leg)
                            )
                        )
                    ):
                        play = _PlayDraft()
                        play.card = card
                        play.legs = route.way
                        play.__class__ = Play
                        plays.append(play)
                    route = route.next
        if uses.others:
            for unit, least in uses.others:
                if count >= least:
                    if unit not in found:
                        found[unit] = unit.ways(at, unit.plan, depth)
                    for way in found[unit]:
                        play = _PlayDraft()
                        play.card = card
                        play.legs = way
                        play.__class__ = Play
                        plays.append(play)
        if uses.overlap:
            _drop_repeats(plays, card)
    return plays


def _drop_repeats(plays: list[Play], card: Card) -> None:
    """Keep one of each play of the last card listed."""
    once: dict[object, Play] = {}
    while plays and plays[-1].card is card:
        legs = plays[-1].legs
        once[legs[0]._code if len(legs) == 1 else tuple([leg._code for leg in legs])] = plays.pop()
    plays += reversed(once.values())


def lists_alone(at: Position, uses: Uses, card: Card, leg: Leg) -> bool:
    """Whether a power of one leg has this leg. The position is narrowed to it, and so used up."""
    source, code = leg.source._code, leg._code
    at.movers = [mover for mover in at.movers if mover.source == source]
    return code in [play.legs[0]._code for play in plays_of(at, {card: uses.single}, (card,))]
