"""Listing the plays of cards."""

from collections.abc import Iterable, Mapping

from marblepegs.engine.board.codes import BITS, Way
from marblepegs.engine.board.position import Position, may_land
from marblepegs.engine.tables import Uses
from marblepegs.model.cards import Card
from marblepegs.model.hidden import draft_of
from marblepegs.model.moves import Play

_PlayDraft = draft_of(Play)


def plays_of(at: Position, table: Mapping[Card, Uses], cards: Iterable[Card]) -> list[Play]:
    """The plays of these cards, each once."""
    plays: list[Play] = []
    movers, masks, safe = at.movers, at.masks, at.safe
    for card in cards:
        uses = table[card]
        if not (movers or uses.needs_no_mover):
            continue
        ways: list[Way] = []
        for steps in uses.counts:  # The commonest case of Count.ways.
            for mover in movers:
                for route in mover.known[steps] or mover.routes(steps):
                    if masks[mover.owner] & route.watched == route.taken and not (
                        safe and safe & route.crossed
                    ):
                        ways.append(route.way)
        if ways and at.setting.hazards and sum(masks) & at.setting.hazards:
            ways = _that_may_land(at, ways)
        for unit in uses.others:
            ways += unit.ways(at, unit.plan)
        for way in _each_once(ways) if uses.overlap else ways:
            play = _PlayDraft()
            play.card = card
            play.legs = way
            play.__class__ = Play
            plays.append(play)
    return plays


def _that_may_land(at: Position, ways: list[Way]) -> list[Way]:
    occupied = sum(at.masks)
    return [
        way
        for way in ways
        if not occupied & BITS[way[0].target._code]
        or may_land(at.setting, at.masks, at.safe, way[0])
    ]


def _each_once(ways: list[Way]) -> Iterable[Way]:
    return {
        way[0]._code if len(way) == 1 else tuple([leg._code for leg in way]): way for way in ways
    }.values()


def has_play(at: Position, uses: Uses) -> bool:
    """Whether a card has a play, without listing them."""
    return bool(at.movers or uses.needs_no_mover) and any(
        unit.can_finish(at, unit.plan) for unit in uses.units
    )
