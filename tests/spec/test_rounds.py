"""Rounds, the exchange, folding and mercy."""

from marblepegs.spec import cards, game, presets, turns
from tests.spec import notation


def holding(rules, hands, marbles=None, turn=0, **fields):
    state = notation.state(rules, marbles or {}, [], turn, **fields)
    held = tuple(tuple(map(notation.card, hand.split())) for hand in hands)
    return state._replace(piles=state.piles._replace(hands=held))


def after(state, *texts):
    for move in map(notation.move, texts):
        assert move in game.legal_moves(state)
        state = game.successor(state, move)
    return state


def sizes(state):
    return [len(hand) for hand in state.piles.hands]


def test_hand_sizes_repeat_and_the_lead_moves_on():
    state, seen = game.new_game(notation.rules(3, deal=(2, 1), must_play="never"), 0, 2), {}
    while state.round < 4:
        seen.setdefault(state.round, (state.lead, state.turn, sizes(state)))
        state = game.successor(state, game.Move(state.piles.hands[state.turn][0], ()))
    two, one = [2, 2, 2], [1, 1, 1]
    assert seen == {0: (2, 2, two), 1: (0, 0, one), 2: (1, 1, two), 3: (2, 2, one)}


def test_the_only_seat_with_cards_moves_again():
    state = after(holding(notation.rules(3, deal=(2,)), ["2S 3S", "", ""]), "discard 2S")
    assert (state.turn, state.round, sizes(state)) == (0, 0, [1, 0, 0])


def test_the_stock_is_renewed_in_the_middle_of_a_hand():
    state = holding(notation.rules(2, deal=(2,)), ["2S", ""])
    piles = state.piles._replace(stock=(9,), discards=(5, 6, 7))
    dealt = after(state._replace(piles=piles), "discard 2S").piles
    assert (*dealt.hands[0], *dealt.hands[1], *dealt.stock) == (
        9,
        *cards.shuffled((5, 6, 7, 1), 0, 1),
    )


def test_a_seat_that_finishes_and_leaves_play_keeps_its_cards_and_is_dealt_none():
    rules = notation.rules(preset="tock", team_help="never")
    state = holding(rules, ["AS 2S", "", "", ""], {0: ["t6", "e0.2", "e0.3", "e0.4"]}, lead=3)
    state = after(state, "AS t6-e0.1")
    assert (state.round, state.lead, sizes(state)) == (1, 1, [1, 4, 4, 4])
    assert [seat for seat in range(4) if turns.gives(state, seat)] == [1, 3]


def test_gifts_go_to_the_next_teammate_only_after_the_last_give():
    rules = notation.rules(6, teams=2, deal=(1,), exchange=True)
    state = holding(rules, ["AS", "2S", "3S", "4S", "5S", "6S"], turn=4, giving=True)
    assert game.legal_moves(state) == (notation.move("give 5S"),)
    state = after(state, "give 5S", "give 6S", "give AS", "give 2S", "give 3S")
    assert (state.giving, sizes(state)) == (True, [0, 0, 0, 1, 0, 0])
    state = after(state, "give 4S")
    assert (state.giving, state.turn) == (False, 4)
    assert state.piles.hands == ((4,), (5,), (0,), (1,), (2,), (3,))


def test_without_teammates_there_is_no_exchange():
    assert game.new_game(presets.dog(4), 0).giving
    assert not game.new_game(presets.dog(3), 0).giving


def test_a_fold_puts_the_named_card_on_top_and_counts_as_one_discard():
    rules = notation.rules(2, deal=(4,), fold=True, mercy=3)
    state = after(holding(rules, ["5S 7H 5S 2S", "3S"]), "discard 5S")
    assert state.piles.discards == tuple(map(notation.card, ["7H", "5S", "2S", "5S"]))
    assert (state.waits, sizes(state)) == ((1, 0), [0, 1])


def test_discards_are_counted_up_to_mercy_and_a_play_clears_them():
    rules = notation.rules(2, deal=(3,), mercy=1, must_play="never")
    state = after(holding(rules, ["2S 3S 4S 5S", ""]), "discard 2S", "discard 3S")
    assert state.waits == (1, 0)
    assert after(state, "4S s0-t8").waits == (0, 0)


def test_a_give_is_no_discard():
    rules = notation.rules(preset="dog", mercy=2)
    state = holding(rules, ["2S"] * 4, giving=True, waits=(1, 0, 0, 0))
    assert after(state, "give 2S").waits == (1, 0, 0, 0)


def test_mercy_releases_no_teammate():
    rules = notation.rules(teams=2, mercy=1, cards={"2": ""})
    state = notation.state(rules, {}, ["2S"], waits=(1, 0, 1, 0))
    assert game.legal_moves(state) == (notation.move("2S s0-t8"),)
