import json
import subprocess
import sys

import attrs
import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import marblepegs as mp
from marblepegs import testing
from tests.helpers import playout, position

TYPES = [mp.Rules, mp.State, mp.View, mp.Move, mp.Event, mp.Refusal, mp.Choices, mp.Record]
TYPES += [mp.Place, mp.Card, mp.Leg, mp.Play, mp.Discard, list[mp.Event], tuple[mp.Move, ...]]
VALIDATORS = {kind: jsonschema.Draft202012Validator(mp.schema(kind)) for kind in TYPES}


def check_form(value, kind):
    text = mp.to_json(value)
    assert json.loads(text) == mp.to_data(value)
    assert mp.from_json(text, kind) == mp.from_data(mp.to_data(value), kind) == value
    VALIDATORS[kind].validate(json.loads(text))


@pytest.mark.parametrize("kind", TYPES, ids=str)
def test_each_schema_is_valid_and_refuses_rubbish(kind):
    jsonschema.Draft202012Validator.check_schema(mp.schema(kind))
    assert not any(map(VALIDATORS[kind].is_valid, [7, "x", [7], {"players": "x"}]))


@settings(max_examples=25)
@given(testing.games(max_plies=20), st.dictionaries(st.text(), st.text(), max_size=2), st.data())
def test_every_value_comes_back_from_json_that_fits_its_schema(record, tags, data):
    state = record.state
    check_form(attrs.evolve(record, tags=tags), mp.Record)
    check_form(state, mp.State)
    check_form(state.rules, mp.Rules)
    check_form(record.moves, tuple[mp.Move, ...])
    check_form(state.marbles[0][0], mp.Place)
    check_form(mp.explain(state, data.draw(testing.illegal_moves(state))), mp.Refusal)
    for seat in (None, state.turn):
        check_form(mp.view(state, seat), mp.View)
    for before, move in list(zip(record.states(), record.moves, strict=False))[-3:]:
        check_form(move, mp.Move)
        check_form(move.card, mp.Card)
        check_form(list(mp.events(before, move, viewer=state.turn)), list[mp.Event])
        check_form(mp.choices(before, move.card, getattr(move, "legs", ())[:1]), mp.Choices)


def test_every_kind_of_event_has_a_form():
    tags = set()
    for state, move, _ in playout(mp.new_game(mp.Rules(players=2, marbles=3), seed=2)):
        for event in mp.events(state, move, viewer=0):
            if (tag := mp.to_data(event)["type"]) not in tags:
                check_form(event, mp.Event)
                assert mp.from_data(mp.to_data(event), type(event)) == event
                tags.add(tag)
    assert " ".join(sorted(tags)) == (
        "card_discarded card_drawn card_played game_won marble_bumped marble_moved "
        "stock_reshuffled turn_passed"
    )


def test_the_rules_schema_is_enough_for_a_form():
    schema = mp.schema(mp.Rules)
    options = {name: each for name, each in schema["properties"].items() if name != "version"}
    assert list(options) == [field.name for field in attrs.fields(mp.Rules)]
    assert (
        mp.from_data({name: each["default"] for name, each in options.items()}, mp.Rules)
        == mp.Rules()
    )
    assert all(each["title"] and each["description"] for each in options.values())
    assert (options["decks"]["minimum"], options["decks"]["maximum"]) == (1, 8)
    decks = {
        case["if"]["properties"]["players"]["const"]: case["then"]["properties"]["decks"]["default"]
        for case in schema["allOf"]
    }
    assert decks == {2: 2, 3: 2, 7: 4, 8: 4}


def test_messages_ignore_keys_from_a_later_release():
    state = position({}, "AS")
    move = mp.parse_move("AS s0-t8")
    for value in (
        mp.view(state, 0),
        mp.events(state, move, viewer=0)[1],
        mp.explain(state, move, seat=1),
        mp.choices(state, move.card),
    ):
        assert mp.from_data(mp.to_data(value) | {"later": [1]}, type(value)) == value


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: mp.to_json("AS s0-t8"), "not str"),
        (lambda: mp.to_json({"players": 4}), "not dict"),
        (lambda: mp.to_json([None]), "not NoneType"),
        (lambda: mp.from_json({}, mp.Rules), "from_data"),
        (lambda: mp.from_json("{}", dict), "dict is none of them"),
        (lambda: mp.from_json("{}", "Rules"), "this str is none of them"),
        (lambda: mp.schema(tuple[mp.Move, mp.Move]), "none of them"),
    ],
)
def test_other_types_are_refused(call, words):
    with pytest.raises(TypeError, match=words):
        call()


PLAY_ON = """
import sys
import marblepegs as mp
for line in sys.stdin:
    state = mp.from_json(line, mp.State)
    while state.ply < 70:
        moves = mp.legal_moves(state)
        state = mp.apply(state, moves[state.ply % len(moves)])
    print(mp.to_json(state))
"""


def test_a_game_saved_at_any_ply_goes_on_alike_in_another_process():
    states = [mp.new_game(mp.Rules(players=8, teams=2, decks=2, hand_size=10), seed=2**255)]
    while (state := states[-1]).ply < 70:
        moves = mp.legal_moves(state)
        states.append(mp.apply(state, moves[state.ply % len(moves)]))
    assert state.shuffles > 2
    saves = "\n".join(map(mp.to_json, states))
    run = subprocess.run(
        [sys.executable, "-c", PLAY_ON], input=saves, capture_output=True, text=True, check=True
    )
    assert run.stdout.splitlines() == [mp.to_json(state)] * 71
