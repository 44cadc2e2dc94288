import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import marblepegs as mp
from marblepegs import render, testing
from tests.helpers import crowded, playout, position, some


def with_other_secrets(state, seat, kept=None):
    """The same state to this seat, with another seed and every card that it cannot see moved."""
    hidden = [hand for other, hand in enumerate(state.hands) if other != seat]
    cards = [card for pile in (*hidden, state.stock) for card in pile]
    cards = some(cards, len(cards), seed=1)
    if kept is not None and seat != state.turn:
        cards.remove(kept)
    hands = []
    for other, hand in enumerate(state.hands):
        fixed = hand if other == seat else (kept,) if kept and other == state.turn else ()
        hands.append(fixed + tuple(cards.pop() for _ in range(len(hand) - len(fixed))))
    return attrs.evolve(state, hands=tuple(hands), stock=tuple(cards), seed=state.seed ^ 1)


def seats(state):
    return st.sampled_from([None, *range(state.rules.players)])


@settings(max_examples=60)
@given(crowded() | testing.games(max_plies=40).map(lambda record: record.state), st.data())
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
        twin = with_other_secrets(state, seat, kept=move.card)
        if mp.explain(twin, move):
            continue  # With other cards the mover may not discard.
        told = [mp.events(game, move, viewer=seat) for game in (state, twin)]
        # The card that the seat itself draws is one that it may know.
        own_draw = [[isinstance(e, mp.CardDrawn) and e.seat == seat for e in each] for each in told]
        assert own_draw[0] == own_draw[1]
        assert all(a == b or own for a, b, own in zip(*told, own_draw[0], strict=True))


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
        (1, TOLD + TOLD, "one whole move"),
        (1, TOLD[:2] + TOLD[3:], "do not fit this view: .* two marbles"),
        (1, mp.events(STATE, MOVE, viewer=None), "made with viewer=1"),
        (1, changed(0, seat=2), "a CardPlayed event does not fit"),
        (0, changed(0, card=mp.Card("joker")), "a CardPlayed event does not fit"),
        (1, changed(1, source=mp.Track(19)), "a MarbleMoved event does not fit"),
        (1, changed(2, seat=7), "a MarbleBumped event does not fit"),
        (1, changed(3, seat=7), "the seats are 0 to 3"),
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
    with pytest.raises(mp.SetupError, match="a CardDrawn event does not fit"):
        mp.advance(mp.view(state, 1), TOLD)


def test_no_card_is_played_once_the_game_is_over():
    won = position({0: "e0.1"}, "2S", marbles=1)
    told = [mp.CardDiscarded(ply=0, seat=0, card=MOVE.card), mp.GameWon(0, (0,))]
    with pytest.raises(mp.SetupError, match="a CardDiscarded event does not fit"):
        mp.advance(mp.view(won, 0), told)
