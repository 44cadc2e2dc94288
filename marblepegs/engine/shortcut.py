"""The commonest cases of ``apply``, in a straight line. Tests hold them to the general ones."""

from marblepegs.engine.board.landing import take_leg
from marblepegs.engine.cards.piles import StateDraft
from marblepegs.engine.legality import may_discard
from marblepegs.engine.plays import lists_alone
from marblepegs.engine.tables import KEPT, tables_for
from marblepegs.model.moves import Discard, Move, Play
from marblepegs.model.state import State


def plainly_legal(state: State, move: object) -> bool:
    """True for most legal discards and plays of one leg, and for nothing that is illegal."""
    if state.over or state.giving or not isinstance(move, (Play, Discard)):
        return False
    if move.card not in state.hands[state.turn]:
        return False
    tables = tables_for(state.rules)
    if isinstance(move, Discard):
        return may_discard(tables, state)
    uses = tables.uses[move.card]
    return len(move.legs) == 1 and lists_alone(tables.position(state), uses, move.card, *move.legs)


def quick_transition(state: State, move: Move) -> State | None:
    """The state after a legal move, or None unless the next seat simply draws from the stock."""
    rules, stock = state.rules, state.stock
    tables = KEPT.get(rules._key)
    if not (tables and tables.plain and stock) or state.resigned:
        return None
    seat, marbles, masks = state.turn, state.marbles, state._masks
    if type(move) is Play:
        for leg in move.legs:
            marbles, masks, _ = take_leg(tables, marbles, masks, 0, seat, leg)
        if masks[seat] == tables.zones[seat] and tables.winners(masks, seat):
            return None
    hands = [*state.hands]
    hand = [*hands[seat]]
    hand.remove(move.card)
    hands[seat] = tuple(hand)
    turn = (seat + 1) % rules.players
    hands[turn] += (stock[0],)

    after = StateDraft()
    after.rules = rules
    after.marbles = marbles
    after.hands = tuple(hands)
    after.stock = stock[1:]
    after.discards = state.discards + (move.card,)  # noqa: RUF005
    after.turn = turn
    after.ply = state.ply + 1
    after.seed = state.seed
    after.shuffles = state.shuffles
    after.over = after.giving = False
    after.winners = after.waits = after.fresh = after.gifts = after.resigned = ()
    after.round = after.lead = after._safe = 0
    after._masks = masks
    after.__class__ = State
    return after  # type: ignore[no-any-return]
