"""Rounds, the exchange, folding and mercy (C5, C6, T4, T5)."""

import attrs
import pytest

import marblepegs as mp
from tests.helpers import after, position, story

HOME = {seat: f"e{seat}.1" for seat in range(6)}
ROUNDS = {"deal": (2, 1), "marbles": 1}


def last_card(marbles=None, turn=0, **options):
    """The seat to move holds the round's last card, which has no play."""
    rules = mp.Rules(**ROUNDS | options)
    hands = {seat: ["5S"] * (seat == turn) for seat in range(rules.players)}
    marbles = {seat: [place] for seat, place in (marbles or {}).items()}
    return mp.setup(rules, marbles=marbles, hands=hands, turn=turn)


def sizes(state):
    return [len(hand) for hand in state.hands]


def test_the_first_round_is_dealt_hand_by_hand_and_led_by_the_lot():
    state, classic = mp.new_game(mp.Rules(deal=[5, 4]), seed=3), mp.new_game(seed=3)
    assert state.hands == tuple(hand[:5] for hand in classic.hands)
    assert (state.turn, state.lead, state.round) == (classic.turn, classic.turn, 0)


def test_the_sizes_of_rounds_repeat_and_the_lead_moves_on():
    state, seen = mp.new_game(mp.Rules(**ROUNDS, must_play="never"), seed=1, first=3), []
    while state.round < 4:
        if state.round == len(seen):
            seen.append((state.lead, state.turn, sizes(state)))
        state = mp.apply(state, mp.legal_moves(state)[-1])
    assert seen == [(3, 3, [2] * 4), (0, 0, [1] * 4), (1, 1, [2] * 4), (2, 2, [1] * 4)]


def test_the_turn_goes_to_the_next_seat_with_a_card_which_may_be_the_same():
    hands = {0: ["5S", "6S"], 1: [], 2: ["5H"], 3: []}
    state = mp.setup(mp.Rules(**ROUNDS), hands=hands)
    assert after(state, "discard 5S").turn == 2
    assert after(state, "discard 5S", "discard 5H").turn == 0
    assert after(mp.setup(state.rules, hands=hands | {2: []}), "discard 5S").turn == 0


def test_the_stock_is_reshuffled_in_the_middle_of_a_hand():
    state = last_card(players=2, deal=(2,))
    state = attrs.evolve(state, stock=state.stock[:1], discards=state.stock[1:])
    assert story(state, "discard 5S") == [
        "CardDiscarded 0 5S",
        "RoundBegan 1 1",
        "CardDrawn 0 None",
        "StockReshuffled 107",
        *["CardDrawn 0 None", "CardDrawn 1 None", "CardDrawn 1 None"],
        "TurnPassed 1",
    ]
    assert after(state, "discard 5S").hands[0][0] == state.stock[0]


def test_a_seat_out_of_play_keeps_its_cards_and_is_not_dealt_or_led_to():
    rules = mp.Rules(**ROUNDS, teams=2, team_help="never")
    hands = {0: ["5S"], 1: ["5H", "6H"], 2: [], 3: []}
    state = after(mp.setup(rules, marbles={1: [HOME[1]]}, hands=hands), "discard 5S")
    assert (sizes(state), state.lead, state.turn) == ([1, 2, 1, 1], 2, 2)
    assert mp.from_json(mp.to_json(state), mp.State) == state


def test_a_fold_lays_down_the_other_cards_and_then_the_one_named():
    state = position({}, "5S 6S 5S 8S", deal=(4,), fold=True)
    folded = after(state, "discard 5S")
    assert (" ".join(map(str, folded.discards)), folded.hands[0]) == ("6S 5S 8S 5S", ())
    assert story(state, "discard 5S")[:4] == [f"CardDiscarded 0 {c}" for c in folded.discards]
    told = mp.events(state, mp.parse_move("discard 5S"), viewer=1)
    assert mp.advance(mp.view(state, 1), told) == mp.view(folded, 1)


def test_gifts_go_clockwise_from_the_lead_and_arrive_together():
    rules = mp.Rules(players=6, teams=2, deal=[2], exchange=True)
    state = dealt = mp.new_game(rules, seed=1, first=4)
    for seat in (4, 5, 0, 1, 2, 3):
        assert (state.giving, state.turn) == (True, seat)
        assert mp.legal_moves(state) == tuple(map(mp.Give, dict.fromkeys(dealt.hands[seat])))
        before, state = state, mp.apply(state, mp.Give(state.hands[seat][0]))
    assert (state.giving, state.gifts, state.turn, state.discards) == (False, (), 4, ())
    assert state.hands == tuple((dealt.hands[s][1], dealt.hands[s - 2][0]) for s in range(6))
    gift = before.hands[3][0]
    assert story(before, f"give {gift}", viewer=5) == [
        "CardGiven 3 None",
        *(f"CardReceived {seat} None" for seat in range(5)),
        f"CardReceived 5 {gift}",
        "TurnPassed 4",
    ]
    assert story(before, f"give {gift}", viewer=3)[0] == f"CardGiven 3 {gift}"


def test_only_the_giver_sees_a_gift_until_it_arrives():
    state = mp.new_game(mp.Rules.preset("dog"), seed=1, first=0)
    card = state.hands[0][0]
    state = mp.apply(state, mp.Give(card))
    assert [mp.view(state, seat).gift for seat in (0, 1, 2, None)] == [card, None, None, None]


def test_a_seat_without_a_teammate_in_play_gives_nothing():
    state = last_card({2: HOME[2]}, turn=3, teams=2, team_help="never", exchange=True)
    state = after(state, "discard 5S")
    assert (state.lead, state.turn, state.giving) == (0, 1, True)
    for _ in range(2):
        state = mp.apply(state, mp.legal_moves(state)[0])
    assert (state.turn, state.giving) == (0, False)


def test_without_teams_there_is_no_exchange():
    state = mp.new_game(mp.Rules.preset("dog", players=3), seed=1, first=2)
    assert (state.giving, state.gifts, state.turn) == (False, (), 2)


def test_nothing_but_a_give_is_taken_in_an_exchange_and_a_give_at_no_other_time():
    state = mp.new_game(mp.Rules.preset("tock"), seed=1, first=0)
    card = state.hands[0][0]
    for move in (mp.Discard(card), mp.parse_move(f"{card} s0-t8")):
        assert mp.explain(state, move).code == "must_give"
    assert (mp.choices(state, card).legs, mp.why_not(state, card)) == ((), {})
    assert mp.explain(position({}, "AS"), mp.parse_move("give AS")).code == "no_exchange"


@pytest.mark.parametrize(
    ("waits", "text", "now"),
    [(0, "discard 5S", 1), (1, "discard 5S", 2), (2, "discard 5S", 2), (2, "5S s0-t8", 0)],
)
def test_discards_in_a_row_are_counted_up_to_mercy(waits, text, now):
    state = position({}, "5S", mercy=2, must_play="never", waits=[waits, 1, 0, 0])
    assert after(state, text).waits == (now, 1, 0, 0)


def test_a_fold_counts_once_towards_mercy_and_a_give_not_at_all():
    assert after(position({}, "5S 6S", preset="keezen", mercy=5), "discard 5S").waits[0] == 1
    state = mp.new_game(mp.Rules.preset("dog", mercy=5), seed=1)
    assert mp.apply(state, mp.legal_moves(state)[0]).waits == (0, 0, 0, 0)


def test_mercy_releases_only_ones_own_colour_with_any_card_and_forbids_a_discard():
    state = position({}, "JS AS", teams=2, mercy=1, waits=[1] * 4, cards={"J": ""})
    assert sorted(map(str, mp.legal_moves(state))) == ["AS s0-t8", "AS s2-t44", "JS s0-t8"]
    assert story(state, "JS s0-t8")[1] == "MarbleMoved 0 0 s0 t8 t8 release"
    assert mp.explain(state, mp.parse_move("JS s2-t44")).code == "cannot_release"
