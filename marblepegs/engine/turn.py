"""The one transition: what a move or a resignation does to a state, and its events if asked."""

from typing import cast

from marblepegs.engine.board.codes import BITS, Masks
from marblepegs.engine.board.landing import take_leg
from marblepegs.engine.cards import exchange
from marblepegs.engine.cards.piles import Draft, Teller, frozen, take, thawed
from marblepegs.engine.legality import LISTED, UNCHECKED, Sender, judge
from marblepegs.engine.shortcut import plainly_legal, quick_transition
from marblepegs.engine.tables import KEPT, Tables, tables_for
from marblepegs.model.cards import Card
from marblepegs.model.moves import Discard, Give, Move, Play, Resign
from marblepegs.model.places import STARTS, Marbles
from marblepegs.model.refusals import IllegalMoveError, Refusal
from marblepegs.model.state import State, as_state


def apply(state: State, move: Move | Resign, *, seat: Sender = UNCHECKED) -> State:
    """The state after a move, or an :class:`IllegalMoveError` if it is not in :func:`legal_moves`.

    A server passes the sender's ``seat``. Anyone but the seat to move, ``None`` included, is then
    refused with ``not_your_turn``. Only leaving ``seat`` out skips that check. A :class:`Resign`
    is taken in turn or not, from the seat that resigns.

    >>> state = setup(Rules(), hands={0: ["AS"]})
    >>> print(apply(state, parse_move("AS s0-t8"), seat=0).marbles[0][0])
    t8
    """
    listed, moves = LISTED[0]
    if seat is UNCHECKED or (type(seat) is int and seat == as_state(state).turn):
        for legal in moves if listed is state else ():
            if legal is move:
                return quick_transition(state, move) or transition(state, move, None)
        if plainly_legal(as_state(state), move):
            return quick_transition(state, cast(Move, move)) or transition(state, move, None)
    verdict = judge(as_state(state), move, seat)
    if isinstance(verdict, Refusal):
        raise IllegalMoveError(verdict)
    return transition(state, move, None)


def transition(state: State, move: Move | Resign, teller: Teller | None) -> State:
    """The state after a legal move. The teller hears of all but what the legs of a play do."""
    tables = KEPT.get(state.rules._key) or tables_for(state.rules)
    game = thawed(state)
    if isinstance(move, Play):
        marbles, masks, safe = state.marbles, state._masks, state._safe
        for leg in move.legs:
            marbles, masks, safe = take_leg(tables, marbles, masks, safe, state.turn, leg)
        set_board(game, tables, marbles, masks, safe)
    return conclude(game, tables, move, teller)


def set_board(game: Draft, tables: Tables, marbles: Marbles, masks: Masks, safe: int) -> None:
    """Put the marbles where they now are."""
    game.marbles, game._masks = marbles, masks
    if safe != game._safe:
        game._safe, game.fresh = safe, tables.fresh_seats(safe)


def conclude(game: Draft, tables: Tables, move: Move | Resign, teller: Teller | None) -> State:
    """All that a move does once its legs are taken: to the cards, the winners and the turn."""
    seat = game.turn
    game.ply += 1
    if isinstance(move, (Play, Discard)):
        take(game, seat, move.card)
        played = isinstance(move, Play)
        if game.rules.fold and not played:  # T5
            _lay_hand_down(game, seat, teller)
        game.discards += (move.card,)
        if teller:
            teller.tell("CardPlayed" if played else "CardDiscarded", seat=seat, card=move.card)
        if game.waits:  # T4
            waited = 0 if played else min(game.waits[seat] + 1, game.rules.mercy)
            game.waits = (*game.waits[:seat], waited, *game.waits[seat + 1 :])
        if played and game._masks[seat] == tables.zones[seat]:
            game.winners = tables.winners(game._masks, seat)
    elif isinstance(move, Give):
        exchange.give(game, move.card, teller)
    else:
        _resign(game, tables, tables.teams[move.seat], teller)
        if not game.winners and seat not in game.resigned:
            return frozen(game)

    if game.winners:  # W2: the turn stays, and nobody draws.
        game.over = True
        if teller:
            teller.tell("GameWon", winners=game.winners)
    elif game.giving:
        exchange.pass_turn(game, tables, teller)
    else:
        tables.dealing.pass_turn(game, tables, teller)
    return frozen(game)


def _lay_hand_down(game: Draft, seat: int, teller: Teller | None, *more: Card) -> None:
    cards, game.hands[seat] = game.hands[seat] + more, ()
    game.discards += cards
    if teller:
        for card in cards:
            teller.tell("CardDiscarded", seat=seat, card=card)


def _resign(game: Draft, tables: Tables, team: tuple[int, ...], teller: Teller | None) -> None:
    """W3."""
    marbles, masks, safe = [*game.marbles], [*game._masks], game._safe
    for seat in team:
        if teller:
            teller.tell("SeatResigned", seat=seat)
            for number, place in enumerate(marbles[seat]):
                if BITS[place._code]:
                    teller.tell(
                        "MarbleBumped",
                        seat=seat,
                        marble=number,
                        source=place,
                        target=STARTS[seat],
                        by_seat=seat,
                        by_marble=number,
                        cause="resignation",
                    )
        safe &= ~masks[seat]
        marbles[seat], masks[seat] = (STARTS[seat],) * tables.marbles, 0
        _lay_hand_down(game, seat, teller, *filter(None, game.gifts[seat : seat + 1]))
    set_board(game, tables, tuple(marbles), masks, safe)
    game.gifts = tuple(None if seat in team else gift for seat, gift in enumerate(game.gifts))
    game.resigned = tuple(sorted(game.resigned + team))
    game.winners = tables.last_team(game.resigned)
