"""Why a card does nothing for a marble."""

from collections.abc import Mapping, Sequence

from marblepegs.engine.board.codes import BITS, PLACES
from marblepegs.engine.board.faults import Fault, Stage, furthest
from marblepegs.engine.board.position import Position
from marblepegs.engine.following import NoPower
from marblepegs.engine.legality import hand_to_move, worded
from marblepegs.engine.powers.counts import counts_that_move
from marblepegs.engine.powers.unit import DONE, Unit
from marblepegs.engine.tables import tables_for
from marblepegs.model.cards import Card
from marblepegs.model.mappings import FrozenMap
from marblepegs.model.moves import as_card
from marblepegs.model.places import FIRST_END, FIRST_START, Place
from marblepegs.model.refusals import Refusal
from marblepegs.model.state import State, View


def why_not(state_or_view: State | View, card: Card) -> Mapping[Place, Refusal]:
    """For each marble that the seat to move controls and this card begins no play with, why.

    The keys are the marbles' places. The result is empty for anyone who cannot play the card now.

    >>> state = setup(Rules(), marbles={0: ["t2", "e0.3"]}, hands={0: ["5S"]})
    >>> reasons = why_not(state, parse_card("5S"))
    >>> reasons[Start(0)].code, reasons[Track(2)].counts
    ('cannot_release', (1, 2, 3))
    """
    game = state_or_view
    if as_card(card) not in hand_to_move(game) or game.giving:
        return FrozenMap({})
    tables = tables_for(game.rules)
    at, units = tables.position(game), tables.uses_in(game)[card].units
    if all(unit.stands_in for unit in units):
        units = (NoPower(()), *units)
    reasons = {}
    for owner in at.colours:
        for source in at.places(owner):
            if fault := _fault_of(at, units, owner, source):
                reasons[PLACES[source]] = worded(tables, game, card, fault)
    return FrozenMap(reasons)


def _fault_of(at: Position, units: Sequence[Unit], owner: int, source: int) -> Fault | None:
    """The check that the card got furthest with, or None if it begins a play."""
    if FIRST_END <= source < FIRST_START and all(mover.source != source for mover in at.movers):
        return Fault(Stage.COUNT, "needs_exact_count", "M2", "settled", source)
    faults = []
    for unit in units:
        if refusal := unit.refusal(at, owner, source):
            faults.append(refusal)
            continue
        before = len(faults)
        for attempt in unit.tries(at, unit.plan.options, owner, source):
            lands_alone = not sum(at.masks) & BITS[attempt.leg.target._code]
            if attempt.rest is DONE and lands_alone and not attempt.fault:
                return None
            after = attempt.fault or at.after(owner, attempt.leg)
            if isinstance(after, Fault):
                faults.append(after)
            elif unit.can_finish(after, attempt.rest):
                return None
            else:
                faults.append(Fault(Stage.REST, "no_second_leg", unit.rule, "marble", source))
        if len(faults) == before:
            faults.append(unit.idle(at, unit.plan.options, owner, source))
    return _with_help(at, owner, source, furthest(faults))


def _with_help(at: Position, owner: int, source: int, fault: Fault) -> Fault:
    """Add what would help."""
    if fault.code == "cannot_release" and owner == at.seat and not at.masks[owner]:
        return fault._replace(reason="all_in_start")
    if fault.code not in ("blocked", "needs_exact_count"):
        return fault
    counts = counts_that_move(at, owner, source)
    if isinstance(counts, Fault):
        return fault if fault.code == "blocked" else counts
    return fault.adding(counts=counts, needed=counts[-1])
