"""The deal, the draw and whole games."""

from random import Random

import pytest

from marblepegs.spec import cards, game, presets
from tests.proofs import claims
from tests.spec import notation


def all_cards(piles):
    gifts = tuple(card for card in piles.gifts if card != cards.NO_CARD)
    return sorted(sum(piles.hands, gifts) + piles.stock + piles.discards)


def test_a_shuffle_is_fisher_and_yates_from_the_last_item_down():
    expected = list(range(30))
    for i in reversed(range(1, 30)):
        j = cards.pick(2**256 - 1, 3, i, i + 1)
        expected[i], expected[j] = expected[j], expected[i]
    assert cards.shuffled(tuple(range(30)), 2**256 - 1, 3) == tuple(expected)


@pytest.mark.parametrize(("draw", "sizes"), [("before", [5, 6, 5]), ("after", [5, 5, 5])])
def test_naming_the_first_seat_leaves_the_deal_as_it_is(draw, sizes):
    rules = notation.rules(3, draw=draw)
    state = game.new_game(rules, 7, first=1)
    assert (state.turn, state.ply, state.piles.shuffles) == (1, 0, 1)
    assert [len(hand) for hand in state.piles.hands] == sizes
    shuffled = cards.shuffled(cards.unshuffled(rules), 7, 0)
    assert sum((hand[:5] for hand in state.piles.hands), ()) == shuffled[:15]


@pytest.mark.parametrize(("draw", "drawer"), [("before", 1), ("after", 0)])
def test_the_stock_is_renewed_only_when_a_draw_finds_it_empty(draw, drawer):
    state = game.new_game(notation.rules(2, draw=draw), 7, first=0)
    piles = cards.Piles(
        ((1, 2, 1), (3,)), stock=(4,), discards=(5, 6, 7), seed=7, shuffles=2, gifts=(-1, -1)
    )
    last = game.successor(state._replace(piles=piles), game.Move(1, ())).piles
    assert (last.stock, last.discards, last.shuffles) == ((), (5, 6, 7, 1), 2)
    assert (last.hands[0][:2], last.hands[drawer][-1]) == ((2, 1), 4)
    renewed = game.successor(state._replace(piles=last), game.Move(2, ())).piles
    assert (renewed.hands[drawer][-1], *renewed.stock) == cards.shuffled((5, 6, 7, 1, 2), 7, 2)
    assert (renewed.discards, renewed.shuffles) == ((), 3)


def test_two_powers_that_allow_the_same_legs_give_one_move():
    rules = notation.rules(exact_finish=False, cards={"2": "forward 9, forward 10"})
    state = notation.state(rules, {0: ["t3"]}, ["2S"])
    assert game.legal_moves(state) == (notation.move("2S t3-e0.5"),)


@pytest.mark.parametrize(
    "rules",
    [
        notation.rules(2, marbles=2),
        notation.rules(6, teams=3, marbles=1, team_help="never", draw="after"),
        presets.pegs_and_jokers(4)._replace(marbles=3),
        presets.keezen(4)._replace(marbles=2),
        presets.dog(4)._replace(marbles=1),
    ],
)
def test_a_whole_game_keeps_the_invariant_and_its_cards(rules):
    state, random = game.new_game(rules, 1), Random(1)
    while not state.winners and state.ply < 5000:
        before, state = state, game.successor(state, random.choice(game.legal_moves(state)))
        assert claims.valid_state(state)
        assert claims.end_zones_keep_order(rules, before.marbles, state.marbles)
        assert all_cards(state.piles) == sorted(cards.unshuffled(rules))
    assert before.turn == state.turn
    assert state.turn in state.winners
    assert state.piles.stock == before.piles.stock
    assert game.legal_moves(state) == ()
