import pytest
from hypothesis import given
from hypothesis import strategies as st

import marblepegs as mp
from marblepegs.model.cards import DECK, JOKER

NUMBERS = st.integers(1, 999_999)
PLACES = (
    st.builds(mp.Start, NUMBERS)
    | st.builds(mp.Track, NUMBERS)
    | st.builds(mp.End, NUMBERS, NUMBERS)
)
CARDS = st.sampled_from([*DECK, JOKER])
LEGS = st.lists(st.builds(mp.Leg, PLACES, PLACES), min_size=1, max_size=2)


@given(st.builds(mp.Play, CARDS, LEGS) | st.builds(mp.Discard, CARDS), PLACES)
def test_parsing_is_the_inverse_of_str(move, place):
    assert mp.parse_move(str(move)) == mp.parse_move(str(move).swapcase()) == move
    assert mp.parse_card(str(move.card)) == move.card
    assert mp.parse_place(str(place)) == place


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  7h   T8-T11,t30-t34\n", "7H t8-t11 t30-t34"),
        ("7\u2665\ufe0f t8 \u2013 t11, t30\u2014t34", "7H t8-t11 t30-t34"),
        ("td t8\u2212t18", "10D t8-t18"),
        ("10 \u2660 t 8 - e 0 . 1", "10S t8-e0.1"),
        ("A s s0-t8", "AS s0-t8"),
        ("Joker\u00a0t1-t2", "JK t1-t2"),
        ("DISCARD t \u2663", "discard 10C"),
        ("discard joker", "discard JK"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, meant):
    assert str(mp.parse_move(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("3S t8->t11", "3S t8-t11"),
        ("3S t8 \u2192 t11", "3S t8-t11"),
        ("3S T8 to T11", "3S t8-t11"),
        ("7s t 8 to e0.1, t9-->t10", "7S t8-e0.1 t9-t10"),
        ("js t8 = t 30", "JS t8=t30"),
        ("7S t8 X t15", "7S t8xt15"),
        ("7S t8\u00d7t15", "7S t8xt15"),
        ("Give 5 c", "give 5C"),
    ],
)
def test_arrows_manners_and_gives_are_read(typed, text):
    assert str(mp.parse_move(typed)) == text


@pytest.mark.parametrize(
    ("typed", "code", "text"),
    [
        ("7H", "not_a_move", "7H"),
        ("1H t1-t2", "not_a_card", "1h"),
        ("7H t1", "not_a_leg", "t1"),
        ("7H t1-q2", "not_a_place", "q2"),
        ("t" * 1001, "too_long", "t" * 1000),
    ],
)
def test_a_notation_error_has_a_code_and_the_part_at_fault(typed, code, text):
    with pytest.raises(mp.NotationError) as caught:
        mp.parse_move(typed)
    assert (caught.value.code, caught.value.text) == (code, text)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "not a move"),
        ("7H", "not a move"),
        ("discard", "not a move"),
        ("discard 5C 6C", "not a move"),
        ("7H" + " t1-t2" * 8, "up to seven legs"),
        ("give", "not a move"),
        ("resign 2", "not a move"),
        ("7H t1 to", "not a leg"),
        ("A s0-t8", "not a card"),
        ("1H t1-t2", "not a card"),
        ("7H t1", "not a leg"),
        ("7H t1-t2-t3", "not a leg"),
        ("7H t1-x2", "'x2' is not a place"),
        ("7H t1-t2 3", "not a leg"),
        ("7H t1-t\u0663", "not a place"),
        ("7H t1-t1234567", "not a place"),
        ("7H t1-e0.0", "count from 1"),
        ("7H " + "t" * 2000, "over 1000 characters"),
    ],
)
def test_unreadable_moves_say_what_is_wrong(typed, words):
    with pytest.raises(mp.NotationError, match=words):
        mp.parse_move(typed)


@pytest.mark.parametrize("parse", [mp.parse_move, mp.parse_card, mp.parse_place])
@given(
    text=st.text()
    | st.lists(st.sampled_from([*"7Hste019.-, \x1b", "discard ", "7H "])).map("".join)
)
def test_any_text_is_read_or_refused_in_a_short_printable_line(parse, text):
    try:
        value = parse(text)
    except mp.NotationError as error:
        message = str(error)
    else:
        message = str(value)
        assert parse(message) == value
    assert message.isprintable()
    assert len(message) < 250


def test_only_text_is_parsed():
    with pytest.raises(TypeError, match="a str, not bytes"):
        mp.parse_move(b"AS s0-t8")
