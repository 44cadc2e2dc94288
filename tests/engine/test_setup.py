import pytest

import marblepegs as mp
from marblepegs.engine.cards.deck import all_cards
from tests.engine.invariants import check_state

ONE = mp.Rules(marbles=1)


def test_what_is_given_is_kept_and_the_rest_is_dealt():
    state = mp.setup(
        mp.Rules(),
        marbles={1: ["T8", mp.Start(1), mp.End(1, 5)]},
        hands={2: ["7H", mp.Card("joker")], 3: ["2C"]},
        stock=["AS", "AS"],
        turn=1,
        seed=5,
    )
    assert " ".join(map(str, state.marbles[1])) == "t8 s1 e1.5 s1 s1"
    assert " ".join(map(str, state.hands[2] + state.stock[:2])) == "7H JK AS AS"
    assert [len(hand) for hand in state.hands] == [5, 6, 2, 1]
    assert (state.turn, state.seed, state.ply, state.over, state.discards) == (1, 5, 0, False, ())


def test_with_nothing_given_it_is_a_sound_position_that_depends_on_the_seed():
    check_state(mp.setup(mp.Rules()))
    assert mp.setup(ONE) == mp.setup(ONE, seed=0)
    assert mp.setup(ONE).hands != mp.setup(ONE, seed=1).hands


def test_the_stock_and_its_reshuffles_are_those_of_a_new_game_with_the_same_seed():
    made, dealt = mp.setup(ONE, seed=7), mp.new_game(ONE, seed=7)
    assert (made.stock, made.shuffles) == (dealt.stock, dealt.shuffles)


def test_a_game_won_with_the_last_card_of_a_hand_can_be_loaded():
    state = mp.setup(ONE, marbles={0: ["t3"]}, hands={0: ["AS"]})
    won = mp.apply(state, mp.parse_move("AS t3-e0.1"))
    assert (won.over, won.hands[0]) == (True, ())
    assert mp.from_json(mp.to_json(won), mp.State) == won


@pytest.mark.parametrize(("lost", "more"), [(5, ""), (6, r" \.\.\.")])
def test_five_missing_cards_are_named_and_any_more_are_hinted_at(lost, more):
    data = mp.to_data(mp.setup(ONE))
    del data["stock"][:lost]
    with pytest.raises(mp.FormatError, match=rf"{lost} cards are missing:( \w+){{5}}{more} \(C1"):
        mp.from_data(data, mp.State)


def test_a_won_position_is_over():
    state = mp.setup(
        mp.Rules(marbles=1, teams=2, team_help=False), marbles={0: ["e0.1"], 2: ["e2.1"]}
    )
    assert (state.over, state.winners) == (True, (0, 2))


def test_a_hand_of_one_card_lasts_the_game():
    for draw in ("before", "after"):
        state = mp.setup(mp.Rules(draw=draw), hands={0: ["2S"]})
        for _ in range(12):
            state = mp.from_json(mp.to_json(mp.apply(state, mp.legal_moves(state)[0])), mp.State)
        assert (state.turn, len(state.hands[0])) == (0, 1)


@pytest.mark.parametrize(
    ("rules", "arguments", "words"),
    [
        (mp.Rules(), {"marbles": {0: ["t8"], 1: ["t8"]}}, r"marbles\[1\]\[0\]: two marbles .* t8"),
        (mp.Rules(), {"marbles": {0: ["e0.1", "e0.1"]}}, "two marbles are in the hole e0.1"),
        (mp.Rules(), {"marbles": {0: ["e1.1"]}}, "e1.1 is not for the marbles of seat 0"),
        (mp.Rules(), {"marbles": {0: ["s1"]}}, "s1 is not for the marbles of seat 0"),
        (mp.Rules(), {"marbles": {0: ["t72"]}}, "no place t72: the track is t0 to t71"),
        (ONE, {"marbles": {0: ["e0.2"]}}, "no place e0.2"),
        (ONE, {"marbles": {0: ["t1", "t2"]}}, "number of marbles must be 1, not 2"),
        (ONE, {"marbles": {0: ["e0.1", "s0"], 1: ["e1.1"]}}, "number of marbles must be 1, not 2"),
        (ONE, {"marbles": {4: []}}, "a seat in marbles must be from 0 to 3"),
        (ONE, {"marbles": {0: ["e0.1"], 1: ["e1.1"]}}, "two teams have finished"),
        (mp.Rules(marbles=1, teams=2, team_help=False), {"marbles": {0: ["e0.1"]}}, "skips it"),
        (ONE, {"turn": 4}, "turn must be from 0 to 3"),
        (ONE, {"hands": {0: []}}, "give 1 to 6 cards, not 0"),
        (ONE, {"hands": {1: ["2S", "2H", "2D"] * 2}}, "give 1 to 5 cards, not 6"),
        (ONE, {"hands": {0: ["AS"] * 2}, "stock": ["AS"] * 2}, "4 of AS, but the game has 3"),
        (mp.Rules(jokers=0), {"hands": {0: ["JK"]}}, "1 of JK, but the game has 0"),
        (ONE, {"stock": all_cards(ONE)[20:]}, "too few cards to deal seat 3"),
    ],
)
def test_an_impossible_position_is_refused(rules, arguments, words):
    with pytest.raises(mp.SetupError, match=words):
        mp.setup(rules, **arguments)


def test_the_stock_may_take_every_card_that_the_hands_do_not_need():
    assert mp.setup(ONE, stock=all_cards(ONE)[21:]).stock == all_cards(ONE)[21:]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"marbles": [["t8"]]}, "a mapping of seats"),
        ({"marbles": {"0": ["t8"]}}, "a seat in marbles must be an integer"),
        ({"marbles": {0: "t8"}}, "a list or tuple of places"),
        ({"marbles": {0: [8]}}, "one of the places or its text"),
        ({"stock": "AS"}, "a list or tuple of cards"),
    ],
)
def test_arguments_of_the_wrong_type_are_refused(arguments, words):
    with pytest.raises(TypeError, match=words):
        mp.setup(ONE, **arguments)
