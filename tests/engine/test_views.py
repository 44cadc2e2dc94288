import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import marblepegs as mp
from marblepegs import render, testing
from tests.helpers import crowded, playout, position, some


def with_other_secrets(state, seat, kept=()):
    """The same state to this seat, with another seed and every card that it cannot see moved.

    The seat to move holds on to the cards ``kept``, first in its hand.
    """
    hidden = [hand for other, hand in enumerate(state.hands) if other != seat]
    hidden += [[gift] for other, gift in enumerate(state.gifts) if gift and other != seat]
    cards = [card for pile in (*hidden, state.stock) for card in pile]
    cards = some(cards, len(cards), seed=1)
    for card in kept if seat != state.turn else ():
        cards.remove(card)
    hands = []
    for other, hand in enumerate(state.hands):
        fixed = hand if other == seat else kept if other == state.turn else ()
        hands.append(fixed + tuple(cards.pop() for _ in range(len(hand) - len(fixed))))
    gifts = [gift if not gift or s == seat else cards.pop() for s, gift in enumerate(state.gifts)]
    return attrs.evolve(
        state, hands=tuple(hands), gifts=tuple(gifts), stock=tuple(cards), seed=state.seed ^ 1
    )


def in_an_exchange():
    rules = testing.rules(exchange=True).filter(lambda rules: rules.teams)
    return st.builds(given_so_far, rules, st.integers(0, 99), st.integers(1, 7))


def given_so_far(rules, seed, gives):
    *_, (_, _, state) = playout(mp.new_game(rules, seed=seed), seed, min(gives, rules.players - 1))
    return state


def seats(state):
    return st.sampled_from([None, *range(state.rules.players)])


@settings(max_examples=60)
@given(
    crowded() | testing.games(max_plies=40).map(lambda record: record.state) | in_an_exchange(),
    st.data(),
)
def test_nothing_that_a_seat_is_shown_depends_on_a_secret(state, data):
    seat = data.draw(seats(state))
    twin = with_other_secrets(state, seat)
    assert mp.view(twin, seat) == mp.view(state, seat)
    for show in (repr, str, render.svg, render.text, lambda game: repr(mp.Record(game))):
        assert show(twin) == show(state)
    tried = data.draw(st.lists(testing.illegal_moves(state), min_size=5, max_size=5))
    for move in (*tried, *some(mp.legal_moves(state), 5)):
        assert repr(mp.explain(twin, move, seat=seat)) == repr(mp.explain(state, move, seat=seat))

    for move in some(mp.legal_moves(state), 3):
        folds = state.rules.fold and isinstance(move, mp.Discard)
        shown = state.hands[state.turn] if folds else () if state.giving else (move.card,)
        twin, twin_move = with_other_secrets(state, seat, shown), move
        if state.giving and seat != state.turn:
            twin_move = mp.Give(twin.hands[twin.turn][0])
        if mp.explain(twin, twin_move):
            continue  # With other cards the mover may not discard.
        told = mp.events(state, move, viewer=seat), mp.events(twin, twin_move, viewer=seat)
        for one, other in zip(*told, strict=True):
            # A card that the seat itself draws or receives is one that it may know.
            own = isinstance(one, mp.CardDrawn | mp.CardReceived) and one.seat == seat
            assert (attrs.evolve(one, card=other.card) if own else one) == other


@settings(max_examples=40)
@given(testing.games(max_plies=60), st.data())
def test_advancing_a_view_gives_the_next_view(record, data):
    seat = data.draw(seats(record.start))
    seen, states = mp.view(record.start, seat), record.states()
    for state, move, after in zip(states, record.moves, states[1:], strict=False):
        assert mp.legal_moves(seen) == (mp.legal_moves(state) if seat == state.turn else ())
        seen = mp.advance(seen, mp.events(state, move, viewer=seat))
        assert seen == mp.view(after, seat)


@pytest.mark.parametrize("draw", ["before", "after"])
def test_views_keep_up_through_reshuffles_to_a_win(draw):
    rules = mp.Rules.pegs_and_jokers(marbles=2, decks=2, hand_size=10, draw=draw)
    start = mp.new_game(rules, seed=3)
    views = {seat: mp.view(start, seat) for seat in (None, 0, 1)}
    for state, move, after in playout(start):
        for seat, seen in views.items():
            views[seat] = mp.advance(seen, mp.events(state, move, viewer=seat))
            assert views[seat] == mp.view(after, seat)
    assert after.over
    assert after.shuffles > 1


def test_a_view_is_of_a_seat_that_exists():
    for seat in (-1, 4):
        with pytest.raises(mp.SetupError, match="seat must be from 0 to 3"):
            mp.view(mp.new_game(), seat)
        with pytest.raises(mp.SetupError, match="viewer must be from 0 to 3"):
            mp.events(STATE, MOVE, viewer=seat)


STATE, MOVE = position({0: "t20", 2: "t22"}, "2S"), mp.parse_move("2S t20-t22")
TOLD = mp.events(STATE, MOVE, viewer=1)


def changed(index, **fields):
    return [attrs.evolve(event, **fields) if i == index else event for i, event in enumerate(TOLD)]


@pytest.mark.parametrize(
    ("seat", "told", "words"),
    [
        (1, changed(3, ply=1), "the view is at ply 0, but an event is of 1"),
        (1, (), "one whole move"),
        (1, TOLD[1:], "one whole move"),
        (1, TOLD[:-1], "one whole move"),
        (1, TOLD[:1] + TOLD[3:], "one whole move"),
        (1, TOLD[3:], "one whole move"),
        (1, TOLD + TOLD, "a MarbleMoved event does not fit"),
        (1, TOLD + TOLD[-1:], "one whole move"),
        (1, [mp.CardGiven(ply=0, seat=0, card=None)], "a CardGiven event does not fit"),
        (1, TOLD[:2] + TOLD[3:], "do not fit this view: .* two marbles"),
        (1, mp.events(STATE, MOVE, viewer=None), "made with viewer=1"),
        (1, changed(0, seat=2), "a CardPlayed event does not fit"),
        (0, changed(0, card=mp.Card("joker")), "a CardPlayed event does not fit"),
        (1, changed(1, source=mp.Track(19)), "a MarbleMoved event does not fit"),
        (1, changed(2, seat=7), "a MarbleBumped event does not fit"),
        (1, changed(3, seat=2), "a TurnPassed event does not fit"),
        (1, changed(4, seat=7), "a CardDrawn event does not fit"),
    ],
)
def test_events_that_do_not_follow_from_a_view_are_refused(seat, told, words):
    with pytest.raises(mp.SetupError, match=words):
        mp.advance(mp.view(STATE, seat), told)


def test_another_seats_events_put_no_card_in_a_view():
    assert mp.advance(mp.view(STATE, 2), TOLD) == mp.view(mp.apply(STATE, MOVE), 2)


def test_only_the_view_of_the_seat_to_move_has_moves():
    state = position({}, "AS", must_play="never")
    moves = [mp.legal_moves(mp.view(state, seat)) for seat in (0, 1, None)]
    assert moves == [mp.legal_moves(state), (), ()]


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("text", ["2S t1-t3", "3S t1-e0.1"])
def test_a_view_follows_a_card_played_then_a_reshuffle_and_draw_or_a_win(text, seat):
    state, move = position({0: "t1"}, "2S 3S", marbles=1), mp.parse_move(text)
    state = attrs.evolve(state, stock=(), discards=state.stock)
    seen = mp.advance(mp.view(state, seat), mp.events(state, move, viewer=seat))
    assert seen == mp.view(mp.apply(state, move), seat)


def test_no_card_is_drawn_from_an_empty_stock():
    state = attrs.evolve(STATE, stock=(), discards=STATE.stock)
    with pytest.raises(mp.SetupError, match="one whole move"):
        mp.advance(mp.view(state, 1), TOLD)


def test_an_event_of_an_unknown_type_is_passed_over():
    told = [mp.UnknownEvent(ply=0, type="bell_rang"), *TOLD]
    assert mp.advance(mp.view(STATE, 1), told) == mp.view(mp.apply(STATE, MOVE), 1)


@pytest.mark.parametrize("preset", ["keezen", "dog"])
def test_views_keep_up_through_rounds(preset):
    start = mp.new_game(mp.Rules.preset(preset, decks=1, mercy=1), seed=3)
    seen = mp.view(start, 1)
    for state, move, after in playout(start, limit=100):
        seen = mp.advance(seen, mp.events(state, move, viewer=1))
        assert seen == mp.view(after, 1)
    assert after.shuffles > 1


def test_no_card_is_played_once_the_game_is_over():
    won = position({0: "e0.1"}, "2S", marbles=1)
    told = [mp.CardDiscarded(ply=0, seat=0, card=MOVE.card), mp.GameWon(0, (0,))]
    with pytest.raises(mp.SetupError, match="a CardDiscarded event does not fit"):
        mp.advance(mp.view(won, 0), told)
