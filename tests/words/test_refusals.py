"""What is said of a refusal."""

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import marblepegs as mp
from marblepegs import testing
from marblepegs.model.refusals import REASONS
from marblepegs.words import Words
from marblepegs.words.refusals import SENTENCES, english
from tests.words.reading import EVERY_LANGUAGE, check_plain

ENGLISH = Words()
FACTS = {
    "card": mp.parse_card("KS"),
    "place": mp.Track(3),
    "seat": 1,
    "ranks": (mp.Rank.ACE, mp.Rank.SEVEN),
    "discards": 2,
    "distance": -3,
    "counts": (1, 11),
    "power": mp.Power("swap"),
    "manner": "swap",
}


def refusal(code, reason=None, message="As it was.", **facts):
    listed = {name: FACTS[name] for name in REASONS.get(code, {}).get(reason, ())}
    return mp.Refusal(code=code, rule="T1", message=message, reason=reason, **listed | facts)


def test_exactly_the_reasons_of_the_model_have_sentences():
    assert {code: {*each} for code, each in SENTENCES.items()} == {
        code: {*each} for code, each in REASONS.items()
    }


@pytest.mark.parametrize("words", EVERY_LANGUAGE, ids=repr)
def test_each_reason_is_worded_from_the_facts_that_it_is_listed_with(words):
    every = [refusal(code, reason, "") for code in REASONS for reason in REASONS[code]]
    check_plain(words, *map(words.refusal, every))


@pytest.mark.parametrize(
    ("made", "expected"),
    [
        (
            refusal("cannot_release", "all_in_start", ranks=(mp.Rank.ACE,), discards=None),
            "All your marbles are in the start, and only an ace can bring one out.",
        ),
        (
            refusal("cannot_release", "card", discards=1),
            "Only an ace or a 7 can bring this marble out of the start. "
            "After 1 more discard, any card will bring one of yours out.",
        ),
        (
            refusal("needs_exact_count", "overshoots", counts=(2, 3)),
            "This marble needs exactly 2 or 3 steps forward.",
        ),
        (
            refusal("needs_exact_count", "overshoots", counts=(1,)),
            "This marble needs exactly 1 step forward.",
        ),
        (
            refusal("blocked", "end_zone", counts=(1, 2, 3, 5)),
            "Another marble is in the way in the end zone. "
            "This marble could go 1 to 3 or 5 steps forward.",
        ),
        (
            refusal("wrong_distance", "count", counts=(4, -4)),
            "That is 3 steps back. A king moves a marble 4 steps forward or 4 steps back.",
        ),
        (
            refusal("wrong_distance", "count", distance=0, counts=(2,), leg=1),
            "Part 2 of the move: That is no step at all. It must be 2 steps forward.",
        ),
        (
            refusal("no_target", "target"),
            "A king cannot take this marble there. "
            "A swap needs two marbles of different colours on the track.",
        ),
    ],
)
def test_a_sentence_uses_the_facts(made, expected):
    assert ENGLISH.refusal(made) == english(made) == expected


@pytest.mark.parametrize(
    "foreign",
    [
        refusal("from_the_future"),
        refusal("blocked", "from_the_future"),
        refusal("blocked"),
        refusal("must_split", card=None),
        refusal("wrong_manner", "must", manner=None),
    ],
)
def test_a_refusal_from_another_release_keeps_its_message(foreign):
    assert Words("de").refusal(foreign) == "As it was."


@settings(max_examples=40)
@given(testing.positions(), st.data())
def test_the_engines_refusals_are_worded_from_their_json_alone(state, data):
    refusals = [mp.explain(state, data.draw(testing.illegal_moves(state))) for _ in range(3)]
    for card in state.hands[state.turn]:
        refusals += mp.why_not(state, card).values()
    for each in refusals:
        blank = attrs.evolve(mp.from_json(mp.to_json(each), mp.Refusal), message="")
        assert ENGLISH.refusal(blank) == each.message
        for words in EVERY_LANGUAGE:
            check_plain(words, words.refusal(blank))


@settings(max_examples=60)
@given(testing.positions())
def test_only_means_only(state):
    """The ranks named are just those that could take the marble out, and "all" is all."""

    def takes_out(rank, start):
        card = mp.Card(rank, None if rank == "joker" else "S")
        holding = attrs.evolve(mp.view(state, state.turn), hand=(card,))
        return any(leg.source == start for leg in mp.choices(holding, card).legs)

    deck = [rank for rank in mp.Rank if rank != "joker" or state.rules.jokers]
    for place, why in mp.why_not(state, state.hands[state.turn][0]).items():
        told = why.message.lower()
        if "only" in told and why.code == "cannot_release":
            assert {rank for rank in deck if takes_out(rank, place)} <= {*why.ranks} <= {*deck}
        if "all your marbles" in told:
            assert {*state.marbles[state.turn]} == {place}
