"""What `svg` and `text` have in common: secrets, names and the checks on their options."""

import pkgutil
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import marblepegs as mp
from marblepegs import render
from marblepegs.render import layout, svg, text
from marblepegs.words import languages
from tests.render.reading import opening, parsed, plate_words, won_by_seats_0_and_2

STATE = opening()
both = pytest.mark.parametrize("draw", [svg, text])


def test_the_public_names_are_few_and_hide_no_module():
    assert render.__all__ == ["Layout", "layout", "svg", "text"]
    assert not {module.name for module in pkgutil.iter_modules(render.__path__)} & {*render.__all__}


@both
def test_hands_stock_and_seed_leave_no_trace(draw):
    assert draw(STATE) == draw(mp.new_game(seed=2**200, first=0)) == draw(mp.view(STATE, 0))


@both
def test_a_card_given_leaves_no_trace(draw):
    state = mp.new_game(mp.Rules.preset("dog"), seed=1, first=0)
    afters = [mp.apply(state, give) for give in mp.legal_moves(state)]
    assert len(afters) > 1
    assert len({draw(game) for after in afters for game in (after, mp.view(after, 0))}) == 1


@both
@pytest.mark.parametrize("language", sorted({*languages()} - {"en"}))
def test_every_word_is_in_the_language_asked_for(draw, language):
    rules = mp.Rules.preset("keezen", players=6)
    state = mp.apply(mp.setup(rules, marbles={0: ["t8"]}), mp.Resign(1))
    for game in (state, mp.new_game(mp.Rules.preset("dog")), won_by_seats_0_and_2()):
        english, other = (
            set(re.findall(r"[^\W\d]{3,}", re.sub("<[^>]*>", " ", draw(game, language=code))))
            for code in ("en", language)
        )
        assert len(other) > 1
        assert english & other <= {"Team"}  # It is German too.


@both
def test_a_view_is_drawn_from_its_own_seat(draw):
    assert draw(mp.view(STATE, 3)) == draw(STATE, bottom=3) != draw(STATE)
    assert draw(mp.view(STATE, 3), bottom=0) == draw(mp.view(STATE, None)) == draw(STATE)


@both
def test_names_come_as_a_list_or_a_mapping_and_blanks_get_the_default(draw):
    named = draw(STATE, names=[None, " Bo\n", "", "\u200b\u0301"])
    assert named == draw(STATE, names={1: "Bo"}) != draw(STATE)


@pytest.mark.parametrize(
    "name", ["<b>&amp;</b>", "\"]]>'", "Ольга", "李小龍", "\U0001f469\u200d\U0001f680"]
)
def test_names_are_shown_as_they_are_typed(name):
    assert plate_words(parsed(STATE, names={1: name}))[1] == [name]
    assert text(STATE, names={3: name}).endswith(f"D {name}")


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(exclude_categories=())))
@example("</text></svg><script>")
@example("\x00\x1b[2J\x9b\r\n\u2028\x85\u202e\ud800\uffffa")
@example("```\n`\x00`\u200b`")
@example("W" * 100_000)
@example("a" + "\u0301" * 100_000)
def test_no_name_changes_the_shape_of_a_picture(name):
    usual, named = parsed(STATE), parsed(STATE, names={0: name})
    assert [e.tag for e in named.iter()] == [e.tag for e in usual.iter()]
    assert len(named.findtext("{*}title")) < 100

    picture = text(STATE, names={0: name})
    assert len(picture.splitlines()) == len(text(STATE).splitlines())
    assert len(picture.encode()) < 1500
    assert not set(picture) & set("`\x00\x1b\x9b\u202e")


@both
@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"bottom": True}, TypeError, "bottom must be an integer"),
        ({"bottom": 4}, mp.SetupError, "bottom must be from 0 to 3"),
        ({"highlight": "t8"}, TypeError, "a list or set of places"),
        ({"highlight": mp.Track(8)}, TypeError, "a list or set of places"),
        ({"highlight": [8]}, TypeError, "a place or its text"),
        ({"highlight": ["t72"]}, mp.SetupError, "no t72 on this board"),
        ({"highlight": ["x"]}, mp.NotationError, "is not a place"),
        ({"language": "xx"}, mp.SetupError, "'de', 'en'"),
        ({"names": "Adam"}, TypeError, "a list or tuple of str, or a mapping"),
        ({"names": ["Ada"]}, mp.SetupError, "each of the 4 seats, not 1"),
        ({"names": {"0": "Ada"}}, TypeError, "a seat in names must be an integer"),
        ({"names": {-1: "Ada"}}, mp.SetupError, "from 0 to 3"),
        ({"names": {0: b"Ada"}}, TypeError, r"names\[0\] must be a str"),
    ],
)
def test_a_bad_option_says_what_would_be_right(draw, options, error, message):
    with pytest.raises(error, match=message):
        draw(STATE, **options)


@pytest.mark.parametrize("color", ["red", "#12345", "#123456\n", '#fff" onload="x', "", "#ggg"])
def test_a_colour_must_be_hexadecimal(color):
    with pytest.raises(mp.SetupError, match=r"colors\[2\]: .* '#rrggbb'"):
        svg(STATE, colors={2: color})


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: svg(STATE.rules), TypeError, "a State or a View"),
        (lambda: text(None), TypeError, "a State or a View"),
        (lambda: layout(STATE), TypeError, "must be a Rules"),
        (lambda: layout(STATE.rules, bottom=4), mp.SetupError, "from 0 to 3"),
        (lambda: svg(STATE, move="AS s0-t8"), TypeError, "parse_move"),
        (lambda: svg(STATE, move=mp.parse_move("AS s4-t8")), mp.SetupError, "no s4"),
        (lambda: svg(STATE, move=mp.parse_move("AS t3-e0.6")), mp.SetupError, r"no e0\.6"),
        (lambda: svg(STATE, events=["AS s0-t8"]), TypeError, "must be an event"),
        (lambda: svg(STATE, size="360"), TypeError, "size must be an integer"),
        (lambda: svg(STATE, size=0), mp.SetupError, "size must be from 1"),
        (lambda: text(STATE, color="false"), TypeError, "True or False"),
    ],
)
def test_a_bad_call_says_what_would_be_right(call, error, message):
    with pytest.raises(error, match=message):
        call()
