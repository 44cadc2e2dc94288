"""W3."""

import pytest

import marblepegs as mp
from tests.helpers import after, marbles_out, position, story


def test_a_team_resigns_seat_by_seat_and_the_last_team_wins():
    rules = mp.Rules(teams=2, safe_come_out="fresh")
    marbles = {1: ["s1", "t26"], 3: ["e3.5"], 0: ["t8"]}
    state = mp.setup(rules, marbles=marbles, hands={1: ["2S"], 3: ["3S", "4S"]}, fresh=[1, 0])
    assert story(state, mp.Resign(3)) == [
        "SeatResigned 1",
        "MarbleBumped 1 1 t26 s1 1 1 resignation",
        "CardDiscarded 1 2S",
        "SeatResigned 3",
        "MarbleBumped 3 0 e3.5 s3 3 0 resignation",
        "CardDiscarded 3 3S",
        "CardDiscarded 3 4S",
        "GameWon 0,2",
    ]
    ended = mp.apply(state, mp.Resign(3), seat=3)
    assert (ended.over, ended.winners, ended.resigned, ended.ply) == (True, (0, 2), (1, 3), 1)
    assert (marbles_out(ended), ended.fresh) == ({0: ["t8"]}, (0,))


def test_out_of_turn_the_turn_stays_and_from_then_on_skips_the_seat():
    state = position({}, "5S")
    assert "TurnPassed" not in " ".join(story(state, mp.Resign(1)))
    assert after(state, mp.Resign(1)).hands[0] == state.hands[0]
    assert after(state, mp.Resign(1), "discard 5S").turn == 2
    resigned = after(state, mp.Resign(1))
    assert mp.apply(resigned, mp.legal_moves(resigned)[0]).turn == 2


@pytest.mark.parametrize(("draw", "sizes"), [("before", [0, 6, 5, 5]), ("after", [0, 5, 5, 5])])
def test_in_turn_the_next_seat_draws_only_if_it_draws_first(draw, sizes):
    state = after(position({}, "5S", draw=draw), mp.Resign(0))
    assert (state.turn, [len(hand) for hand in state.hands]) == (1, sizes)


def test_resigning_with_the_last_card_of_a_round_deals_the_next():
    state = mp.setup(mp.Rules(players=3, deal=[2]), hands={0: ["5S"], 1: [], 2: []})
    state = after(state, mp.Resign(0))
    assert (state.round, state.turn, [len(hand) for hand in state.hands]) == (1, 1, [0, 2, 2])


def exchange(gives, players=6):
    state = mp.new_game(mp.Rules.preset("dog", players=players), seed=1, first=0)
    for _ in range(gives):
        state = mp.apply(state, mp.legal_moves(state)[0])
    return state


def test_in_an_exchange_a_gift_follows_its_hand_to_the_discards():
    state = exchange(2)
    left = after(state, mp.Resign(3))
    assert left.discards == (*state.hands[0], state.gifts[0], *state.hands[3])
    assert (left.giving, left.turn, left.gifts) == (True, 2, (None, state.gifts[1], *[None] * 4))


def test_if_the_last_giver_resigns_the_gifts_arrive():
    state = exchange(5)
    left = after(state, mp.Resign(5))
    assert (left.giving, left.turn, left.hands[3][-1]) == (False, 0, state.gifts[0])
    assert after(exchange(3), mp.Resign(0)).turn == 4


@pytest.mark.parametrize("players", [4, 6])
@pytest.mark.parametrize("gives", range(4))
def test_a_resignation_at_any_point_of_an_exchange_can_be_saved_and_followed(players, gives):
    state = exchange(gives, players)
    for seat in range(3):
        left = after(state, mp.Resign(seat))
        assert mp.from_json(mp.to_json(left), mp.State) == left
        for viewer in (0, 1, None):
            told = mp.events(state, mp.Resign(seat), viewer=viewer)
            assert mp.advance(mp.view(state, viewer), told) == mp.view(left, viewer)


STATE = position({}, "5S")
GONE = after(STATE, mp.Resign(1))
ENDED = after(GONE, mp.Resign(2), mp.Resign(3))


@pytest.mark.parametrize(
    ("game", "seat", "sender", "code"),
    [
        (GONE, 1, {}, "already_resigned"),
        (ENDED, 0, {}, "game_over"),
        (STATE, 1, {"seat": 0}, "not_your_seat"),
        (STATE, 1, {"seat": None}, "not_your_seat"),
        (mp.view(STATE, 0), 1, {}, "not_your_seat"),
        (STATE, 4, {}, "no_such_seat"),
    ],
)
def test_a_resignation_is_refused_with_a_code(game, seat, sender, code):
    assert mp.explain(game, mp.Resign(seat), **sender).code == code


@pytest.mark.parametrize(("game", "seat"), [(GONE, 1), (ENDED, 0), (STATE, 7)])
def test_a_view_does_not_follow_a_resignation_that_cannot_be(game, seat):
    with pytest.raises(mp.SetupError, match="a SeatResigned event does not fit"):
        mp.advance(mp.view(game, None), [mp.SeatResigned(game.ply, seat)])
