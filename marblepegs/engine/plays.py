"""Listing the plays of cards."""

from collections.abc import Iterable, Mapping

from marblepegs.engine.board.codes import Way
from marblepegs.engine.board.position import Position, may_land
from marblepegs.engine.board.routes import Route
from marblepegs.engine.powers.unit import Unit
from marblepegs.engine.tables import Uses
from marblepegs.model.cards import Card
from marblepegs.model.hidden import draft_of
from marblepegs.model.moves import Play

_PlayDraft = draft_of(Play)


def plays_of(at: Position, table: Mapping[Card, Uses], cards: Iterable[Card]) -> list[Play]:
    """The plays of these cards, each once."""
    plays: list[Play] = []
    setting, movers, masks, safe = at.setting, at.movers, at.masks, at.safe
    risky = setting.chains_fail and setting.risky(masks, at.seat)
    count = len(movers)
    found: dict[Unit, list[Way]] = {}
    route: Route | None
    for card in cards:
        uses = table[card]
        if count < uses.least_movers:
            continue
        begin = len(plays)
        for steps in uses.counts:  # The commonest case of Count.ways.
            for mover in movers:
                route = mover.known[steps] or mover.first(steps)
                while route:
                    if (
                        masks[mover.owner] & route.watched == route.taken
                        and not (safe and safe & route.crossed)
                        and not (
                            risky
                            and risky & route.target_bit
                            and not may_land(setting, masks, safe, route.leg)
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
                        found[unit] = unit.ways(at, unit.plan)
                    for way in found[unit]:
                        play = _PlayDraft()
                        play.card = card
                        play.legs = way
                        play.__class__ = Play
                        plays.append(play)
        if uses.overlap:
            plays[begin:] = _each_once(plays[begin:])
    return plays


def _each_once(plays: list[Play]) -> Iterable[Play]:
    def key(legs: Way) -> object:
        return legs[0]._code if len(legs) == 1 else tuple([leg._code for leg in legs])

    return {key(play.legs): play for play in plays}.values()


def has_play(at: Position, uses: Uses) -> bool:
    """Whether a card has a play, without listing them."""
    return len(at.movers) >= uses.least_movers and any(
        unit.can_finish(at, unit.plan) for unit in uses.units
    )
