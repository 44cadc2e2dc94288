"""Resigning, in turn or not, and in an exchange."""

import pytest

from marblepegs.spec import cards, game, presets
from tests.spec import notation


def give_first_cards(state, count):
    for _ in range(count):
        state = game.successor(state, game.Move(state.piles.hands[state.turn][0], (), give=True))
    return state


def test_a_whole_team_leaves_and_play_goes_on():
    rules = notation.rules(6, teams=3, safe_come_out="fresh")
    marbles = {0: ["t8"], 1: ["t26", "e1.5"], 4: ["t50"]}
    state = notation.state(rules, marbles, ["AS"], fresh=(0, 1))
    after = game.resign(state, 4)
    assert after.marbles == notation.position(rules, {0: ["t8"]})
    assert (after.resigned, after.fresh, after.winners) == ((1, 4), (0,), ())
    assert after.piles.discards == state.piles.hands[1] + state.piles.hands[4]
    assert (after.turn, after.ply, after.piles.stock) == (0, 1, state.piles.stock)
    assert [seat for seat in range(6) if game.may_resign(after, seat)] == [0, 2, 3, 5]


@pytest.mark.parametrize(("draw", "sizes"), [("before", [0, 6, 5]), ("after", [0, 5, 5])])
def test_the_seat_to_move_resigns_without_drawing(draw, sizes):
    after = game.resign(game.new_game(notation.rules(3, draw=draw), 0, first=0), 0)
    assert (after.turn, [len(hand) for hand in after.piles.hands]) == (1, sizes)


def test_the_last_team_wins_even_in_an_exchange():
    state = give_first_cards(game.new_game(presets.dog(4), 0, first=0), 2)
    after = game.resign(state, 2)
    assert (after.winners, after.turn, after.giving) == ((1, 3), 2, True)
    assert after.piles.gifts == (cards.NO_CARD, state.piles.gifts[1], cards.NO_CARD, cards.NO_CARD)
    assert game.legal_moves(after) == ()
    assert not game.may_resign(after, 1)


def test_the_last_giver_resigns_and_the_other_gifts_arrive():
    state = give_first_cards(game.new_game(presets.dog(6), 0, first=0), 5)
    after, (hands, gifts) = game.resign(state, 5), (state.piles.hands, state.piles.gifts)
    assert after.piles.discards == (*hands[2], gifts[2], *hands[5])
    assert after.piles.hands[0] == (*hands[0], gifts[3])
    assert (after.giving, after.turn) == (False, 0)


def test_after_the_exchange_the_seat_behind_a_resigned_lead_moves():
    state = give_first_cards(game.resign(game.new_game(presets.dog(6), 0, first=0), 0), 4)
    assert (state.giving, state.lead, state.turn) == (False, 0, 1)
