import inspect

import attrs
import pytest

import marblepegs as mp
from marblepegs.model.refusals import CODES
from tests.helpers import position

CHAINS = {"teams": 2, "teammate_bump": "in_spot"}
LOOSE = {"exact_finish": False}
ROUND = {"pass_in_spot": "when_blocked"}
BLOCK = {"own_marbles": "block"}
SPARE = {"own_marbles": "no_landing"}


def card(powers):
    return {"cards": {"J": powers}}


# The marbles, the options, the move; then the code, rule, place and count; then the message.
# fmt: off
CASES = [
    ({0: "t20"}, {}, "discard 5S", "must_play T2 - -",
     "You have a card that can be played, so you cannot discard."),
    ({0: "t20"}, {}, "KS t20-t72", "no_such_place B2 t72 -", "This board has no place t72."),
    ({0: "t20"}, {}, "KS t21-t22 e0.6-t1", "no_such_place B4 e0.6 -",
     "This board has no place e0.6."),
    ({0: "t20"}, {}, "AS s9-t8", "no_such_place B4 s9 -", "This board has no place s9."),
    ({0: "t20"}, {}, "6S t21-t24 t20-t23", "cannot_split P4 - -",
     "A 6 cannot be split between two marbles."),
    ({0: "t20"}, {}, "KS t21-t31", "no_marble T1 t21 -", "There is no marble there (t21)."),
    ({0: "t20"}, {"marbles": 1}, "AS s0-t8", "no_marble T1 s0 -", "There is no marble there (s0)."),
    ({0: "t20 t40"}, {}, "7S t20-t23 t20-t24", "no_marble T1 t20 -",
     "There is no marble there (t20) after the first leg."),
    ({1: "t20"}, {}, "AS s1-t26", "not_your_marble H2 s1 -", "That marble belongs to an opponent."),
    ({2: "t20"}, {"teams": 2, "team_help": "never"}, "2S t20-t22", "not_your_marble H2 t20 -",
     "That marble is a teammate's, and in this game you move only your own."),
    ({2: "t20"}, {"teams": 2, "team_help": "when_finished"}, "2S t20-t22",
     "not_your_marble H2 t20 -",
     "That marble is a teammate's; you may move it once all of yours are in your end zone."),
    ({0: "t20"}, {}, "7S t20-t23 t23-t27", "same_marble P4 t23 -",
     "The two legs must be taken by two different marbles."),
    ({0: "t35", 2: "t39"}, CHAINS, "7S t35-t39 t3-e0.3", "same_marble P4 t3 -",
     "The two legs must be taken by two different marbles."),
    ({}, {}, "KS s0-t8", "cannot_release P1 s0 -",
     "A king cannot bring a marble out of its start."),
    ({0: "t20"}, card("release, split 7"), "JS t20-t23 s0-t8", "cannot_release P1 s0 -",
     "A leg of a split cannot bring a marble out of its start."),
    ({0: "e0.1"}, {}, "8S e0.1-t68", "cannot_leave_end_zone M5 e0.1 -",
     "A marble in the end zone can only move deeper into it."),
    ({0: "e0.3"}, {}, "2S e0.3-e0.1", "cannot_leave_end_zone M5 e0.3 -",
     "A marble in the end zone can only move deeper into it."),
    ({0: "e0.3"}, {}, "2S e0.3-e0.3", "cannot_leave_end_zone M5 e0.3 -",
     "A marble in the end zone can only move deeper into it."),
    ({0: "e0.3"}, {}, "2S e0.3-e1.5", "cannot_leave_end_zone M5 e0.3 -",
     "A marble in the end zone can only move deeper into it."),
    ({0: "t20"}, card(""), "JS t20-t30", "no_power T1 - -",
     "A jack has no power in this game, and can only be discarded."),
    ({0: "t20 t40"}, {}, "9S t20-t29", "must_split P4 - -",
     "A 9 must be split between two marbles."),
    ({0: "t20 t40"}, card("seesaw 9"), "JS t20-t23", "must_split P5 - -",
     "A jack must be split between two marbles."),
    ({0: "t20", 2: "t30"}, {"teams": 2}, "JK t20-t30", "nothing_to_hit P6 t30 -",
     "A joker hits by sending a marble on the track onto an opponent's on the track."),
    ({0: "t20 t30"}, {"joker_hits_teammates": True}, "JK t20-t30", "nothing_to_hit P6 t30 -",
     "A joker hits by sending a marble on the track onto one of another colour on the track."),
    ({0: "e0.1"}, {}, "JK e0.1-e0.2", "nothing_to_hit P6 e0.2 -",
     "A joker hits by sending a marble on the track onto an opponent's on the track."),
    ({}, {"joker_from_start": True}, "JK s0-t8", "nothing_to_hit P6 t8 -",
     "A joker hits by sending a marble on the track onto an opponent's on the track."),
    ({0: "t20"}, {}, "2S t20-e1.1", "unreachable B5 e1.1 -",
     "A marble can only move along the track or into its own end zone."),
    ({0: "t20"}, {}, "2S t20-s0", "unreachable B5 s0 -",
     "A marble can only move along the track or into its own end zone."),
    ({0: "t1"}, {}, "10S t1-e0.5", "needs_exact_count M3 e0.5 7",
     "That is 7 steps forward, but a 10 moves a marble 10 steps forward."),
    ({0: "t3"}, {}, "8S t3-e0.1", "needs_exact_count M5 e0.1 1",
     "That is 1 step forward, but an 8 moves a marble 8 steps back."),
    ({0: "e0.1"}, card("hit, forward 1"), "JS e0.1-e0.3", "needs_exact_count M3 e0.3 2",
     "That is 2 steps forward, but a jack moves a marble 1 step forward."),
    ({0: "t1"}, LOOSE, "10S t1-e0.3", "needs_exact_count M3 e0.3 5",
     "The marble cannot stop short: it goes as deep as it can."),
    ({0: "t1"}, LOOSE, "4S t1-e0.3", "needs_exact_count M3 e0.3 5",
     "That is 5 steps forward, but a 4 moves a marble 4 steps forward."),
    ({0: "t3"}, card("release"), "JS t3-e0.1", "needs_exact_count M3 e0.1 1",
     "That is 1 step forward, but a jack can only bring a marble out of its start."),
    ({}, {}, "AS s0-t9", "wrong_distance P1 t9 -",
     "A marble leaves its start for its come-out (t8)."),
    ({0: "t20"}, {}, "AS t20-t40", "wrong_distance P2 t40 20",
     "That is 20 steps forward, but an ace moves a marble 1 step forward."),
    ({0: "t20"}, {}, "QS t20-t41", "wrong_distance P2 t41 -",
     "That is 21 steps forward, but a queen moves a marble 10 steps forward."),
    ({0: "t8"}, {}, "8S t8-t16", "wrong_distance P3 t16 -",
     "That is 8 steps forward, but an 8 moves a marble 8 steps back."),
    ({0: "t2"}, {}, "8S t2-t71", "wrong_distance P3 t71 3",
     "That is 3 steps back, but an 8 moves a marble 8 steps back."),
    ({0: "t8"}, {}, "2S t8-t8", "wrong_distance P2 t8 -",
     "That is no steps at all, but a 2 moves a marble 2 steps forward."),
    ({0: "t7"}, card("release"), "JS t7-t8", "wrong_distance P1 t8 -",
     "That is 1 step forward, but a jack can only bring a marble out of its start."),
    ({0: "t20"}, card("forward 1, forward 4, forward 11, back 1"), "JS t20-t22",
     "wrong_distance P2 t22 2",
     "That is 2 steps forward, but a jack moves a marble 1 or 4 or 11 steps forward "
     "or 1 step back."),
    ({0: "t20 t40"}, {}, "7S t20-t27 t40-t41", "wrong_distance P4 t27 7",
     "The first leg is 7 steps forward, but it must be 1 to 6 steps forward."),
    ({0: "t20 t40"}, {}, "7S t20-t23 t40-t43", "wrong_distance P4 t43 3",
     "The second leg is 3 steps forward, but it must be 4 steps forward."),
    ({0: "t20 t40"}, card("seesaw 3"), "JS t20-t23 t40-t43", "wrong_distance P5 t23 3",
     "The first leg is 3 steps forward, but it must be 1 or 2 steps forward or 1 or 2 steps back."),
    ({0: "t20 t40"}, card("split 4"), "JS t20-t24 t40-t41", "wrong_distance P4 t24 4",
     "The first leg is 4 steps forward, but it must be 1 to 3 steps forward."),
    ({0: "t20"}, {}, "2S t20-t21", "wrong_distance P2 t21 1",
     "That is 1 step forward, but a 2 moves a marble 2 steps forward."),
    # These legs look like hits, but the card has no hit or cannot use it here.
    ({0: "t20", 1: "t30"}, {}, "2S t20-t30", "wrong_distance P2 t30 10",
     "That is 10 steps forward, but a 2 moves a marble 2 steps forward."),
    ({0: "t20 t40", 1: "t30"}, card("hit, split 7"), "JS t20-t30 t40-t41",
     "wrong_distance P4 t30 10",
     "The first leg is 10 steps forward, but it must be 1 to 6 steps forward."),
    ({1: "t9"}, card("hit, release"), "JS s0-t9", "wrong_distance P1 t9 -",
     "A marble leaves its start for its come-out (t8)."),
    ({0: "e0.1"}, card("hit, forward 1") | {"joker_from_start": True}, "JS e0.1-e0.3",
     "needs_exact_count M3 e0.3 2",
     "That is 2 steps forward, but a jack moves a marble 1 step forward."),
    ({0: "e0.1"}, card("release"), "JS e0.1-e0.2", "needs_exact_count M3 e0.2 1",
     "That is 1 step forward, but a jack can only bring a marble out of its start."),
    ({0: "t3"}, {}, "KS t3-t13", "cannot_pass_in_spot M4 t3 -",
     "A marble cannot go past its own in-spot (t3)."),
    ({0: "t1"}, ROUND, "5S t1-t6", "must_enter M4 t3 -",
     "The end zone has room for this move, so the marble must go in."),
    ({0: "t3 e0.2 e0.3"}, {}, "4S t3-e0.4", "blocked M2 e0.2 -",
     "Another marble is in the way (e0.2), and none may pass in the end zone."),
    ({0: "t3 e0.2"}, SPARE, "2S t3-e0.2", "blocked M2 e0.2 -",
     "Another marble is in the way (e0.2), and none may pass in the end zone."),
    ({0: "t1 e0.3"}, LOOSE, "KS t1-e0.5", "blocked M2 e0.3 -",
     "Another marble is in the way (e0.3), and none may pass in the end zone."),
    ({0: "t20 t15 t17"}, BLOCK, "8S t20-t12", "blocked M6 t17 -",
     "A marble may not pass one of its own colour (t17)."),
    ({0: "t1 t3"}, BLOCK, "4S t1-e0.2", "blocked M6 t3 -",
     "A marble may not pass one of its own colour (t3)."),
    ({0: "t20 t22"}, BLOCK, "2S t20-t22", "own_marble L2 t22 -",
     "A marble may not land on one of its own colour (t22)."),
    ({0: "t8"}, SPARE, "AS s0-t8", "own_marble L2 t8 -",
     "A marble may not land on one of its own colour (t8)."),
    ({0: "t20", 2: "t22 t39"}, CHAINS | SPARE, "2S t20-t22", "own_marble L3 t39 -",
     "That would bump a marble onto one of its own colour, on its in-spot (t39)."),
    ({0: "t20 t3", 2: "t39"}, CHAINS | SPARE | {"joker_hits_teammates": True}, "JK t20-t39",
     "own_marble L3 t3 -",
     "That would bump a marble onto one of its own colour, on its in-spot (t3)."),
    # These chains fail although no marble stands on its own in-spot beforehand.
    ({0: "t1 t39", 2: "t3"}, CHAINS | SPARE, "2S t1-t3", "own_marble L3 t3 -",
     "That would bump a marble onto one of its own colour, on its in-spot (t3)."),
    ({0: "t20 t39", 2: "t22 t3"}, CHAINS | SPARE, "2S t20-t22", "own_marble L3 t39 -",
     "That would bump a marble onto one of its own colour, on its in-spot (t39)."),
]
# fmt: on


def brief(refusal):
    fields = (refusal.code, refusal.rule, refusal.place, refusal.needed)
    return " ".join("-" if field is None else str(field) for field in fields)


@pytest.mark.parametrize(("marbles", "options", "text", "fields", "message"), CASES)
def test_a_refusal_names_its_cause(marbles, options, text, fields, message):
    move = mp.parse_move(text)
    with pytest.raises(mp.IllegalMoveError) as caught:
        mp.apply(position(marbles, str(move.card), **options), move)
    refusal = caught.value.refusal
    assert (brief(refusal), str(refusal)) == (fields, message)
    assert str(caught.value) == f"{message} (rule {refusal.rule})"


def test_every_code_has_a_test():
    tested_below = {"game_over", "not_your_turn", "card_not_held", "no_second_leg"}
    assert {case[3].split()[0] for case in CASES} | tested_below == set(CODES)


def test_nothing_is_legal_once_the_game_is_over():
    state = position({0: "e0.1"}, "AS", marbles=1)
    move = mp.parse_move("discard AS")
    for game in (state, mp.view(state, 0), mp.view(state, 1)):
        assert mp.legal_moves(game) == ()
        refusal = mp.explain(game, move, seat=2)
        assert (brief(refusal), str(refusal)) == ("game_over W2 - -", "The game is over.")


@pytest.mark.parametrize("seat", [0, None, 99, -1])
@pytest.mark.parametrize("text", ["AS s1-t26", "KS t1-t2"])
def test_anyone_else_is_told_only_that_it_is_not_their_turn(seat, text):
    state, move = position({}, "AS", turn=1), mp.parse_move(text)
    with pytest.raises(mp.IllegalMoveError, match="It is not your turn") as caught:
        mp.apply(state, move, seat=seat)
    assert brief(caught.value.refusal) == "not_your_turn T3 - -"
    assert mp.explain(mp.view(state, 1), move, seat=seat) == caught.value.refusal
    for viewer in (0, None):
        assert mp.explain(mp.view(state, viewer), move, seat=1) == caught.value.refusal


def test_a_card_must_be_held():
    refusal = mp.explain(position({}, "AS"), mp.parse_move("AH s0-t99"), seat=0)
    assert (brief(refusal), str(refusal)) == (
        "card_not_held T1 - -",
        "That card (AH) is not in your hand.",
    )


def test_the_view_of_the_seat_to_move_knows_which_cards_are_held():
    seen = mp.view(position({}, "AS"), 0)
    assert mp.explain(seen, mp.parse_move("AS s0-t8")) is None
    assert mp.explain(seen, mp.parse_move("AH s0-t8")).code == "card_not_held"


def test_help_shows_the_unchecked_seat_as_an_ellipsis():
    assert repr(inspect.signature(mp.apply).parameters["seat"].default) == "..."


def test_a_first_leg_that_nothing_can_follow_is_refused():
    move = mp.parse_move("7S t20-t23")
    with pytest.raises(mp.IllegalMoveError, match="no other marble could take the rest") as caught:
        mp.choices(position({0: "t20"}, "7S"), move.card, move.legs)
    assert brief(caught.value.refusal) == "no_second_leg P4 - -"


def test_the_message_takes_no_part_in_equality():
    refusal = mp.explain(position({}, "AS"), mp.parse_move("AH s0-t8"))
    assert attrs.evolve(refusal, message="Nope.") == refusal


STATE, MOVE = position({}, "AS"), mp.parse_move("AS s0-t8")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: mp.apply(STATE, "AS s0-t8"), r"parse_move\(text\)"),
        (lambda: mp.apply(mp.view(STATE, 0), MOVE), r"advance\(view, events\)"),
        (lambda: mp.apply(STATE, MOVE, seat=False), "seat must be an integer, not bool"),
        (lambda: mp.apply(STATE, MOVE, seat="0"), "seat must be an integer, not str"),
        (lambda: mp.legal_moves(mp.Record(STATE)), r"record\.state"),
        (lambda: mp.explain(None, MOVE), "a State or a View"),
        (lambda: mp.choices(STATE, "AS"), "parse_card"),
        (lambda: mp.choices(STATE, MOVE.card, ["s0-t8"]), "Leg"),
        (lambda: mp.new_game({"players": 4}), r"Rules\(players=4\)"),
        (lambda: mp.view(STATE.rules, 0), "a State"),
        (lambda: mp.advance(STATE, []), r"view\(state, seat\)"),
        (lambda: mp.advance(mp.view(STATE, 0), [{"type": "turn_passed"}]), "from_data"),
    ],
)
def test_an_argument_of_the_wrong_type_says_what_to_call(call, words):
    with pytest.raises(TypeError, match=words):
        call()
