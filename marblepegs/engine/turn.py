"""Making a move: the legs, the discard pile, winning, the turn and the draw."""

from marblepegs.engine.codes import Masks, masks_of
from marblepegs.engine.deal import shuffled
from marblepegs.engine.landing import take_leg
from marblepegs.engine.legality import UNCHECKED, Sender, refusal_of
from marblepegs.engine.tables import tables_for
from marblepegs.model.hidden import draft_of
from marblepegs.model.moves import Move, Play
from marblepegs.model.refusals import IllegalMoveError
from marblepegs.model.state import State, as_state

_StateDraft = draft_of(State)


def apply(state: State, move: Move, *, seat: Sender = UNCHECKED) -> State:
    """The state after a move, or an :class:`IllegalMoveError` if it is not in :func:`legal_moves`.

    A server passes the sender's ``seat``. Anyone but the seat to move, ``None`` included, is then
    refused with ``not_your_turn``. Only leaving ``seat`` out skips that check.

    >>> state = setup(Rules(), hands={0: ["AS"]})
    >>> print(apply(state, parse_move("AS s0-t8"), seat=0).marbles[0][0])
    t8
    """
    rules, mover, marbles = as_state(state).rules, state.turn, state.marbles
    tables = tables_for(rules)
    masks: Masks = masks_of(state)
    if refusal := refusal_of(tables, masks, state, move, seat):
        raise IllegalMoveError(refusal)
    winners: tuple[int, ...] = ()
    if isinstance(move, Play):
        for leg in move.legs:
            marbles, masks, _ = take_leg(tables, marbles, masks, mover, leg)
        if masks[mover] == tables.zones[mover]:
            winners = tables.winners(masks, mover)

    hands = [*state.hands]
    hand = [*hands[mover]]
    hand.remove(move.card)  # T1: of two equal cards, the first.
    hands[mover] = tuple(hand)
    stock, discards, shuffles = state.stock, state.discards + (move.card,), state.shuffles  # noqa: RUF005

    turn = mover
    if not winners:  # W2: otherwise the turn stays, and nobody draws.
        turn = (turn + 1) % rules.players
        while tables.skips(masks, turn):
            turn = (turn + 1) % rules.players
        if not stock:  # C4
            stock, discards, shuffles = shuffled(discards, state.seed, shuffles), (), shuffles + 1
        hands[turn if rules.draw == "before" else mover] += (stock[0],)  # C3
        stock = stock[1:]

    after = _StateDraft()
    after.rules = rules
    after.marbles = marbles
    after.hands = tuple(hands)
    after.stock = stock
    after.discards = discards
    after.turn = turn
    after.ply = state.ply + 1
    after.over = bool(winners)
    after.winners = winners
    after.seed = state.seed
    after.shuffles = shuffles
    after._masks = tuple(masks)
    after.__class__ = State
    return after  # type: ignore[no-any-return]
