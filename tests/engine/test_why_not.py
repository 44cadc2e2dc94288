import pytest
from hypothesis import given, settings

import marblepegs as mp
from tests.helpers import check_facts, crowded, position

BLOCK = {"own_marbles": "block"}
CHAINS = {"teams": 2, "teammate_bump": "in_spot", "own_marbles": "no_landing"}


def card(powers):
    return {"cards": {"J": powers}}


@settings(max_examples=100)
@given(crowded())
def test_a_marble_has_a_reason_exactly_when_the_card_begins_no_play_with_it(state):
    seen, seat = mp.view(state, state.turn), state.turn
    for held in list(dict.fromkeys(seen.hand))[:4]:
        reasons = mp.why_not(seen, held)
        movable = {leg.source for leg in mp.choices(seen, held).legs}
        assert not movable & reasons.keys()
        assert set(state.marbles[seat]) <= movable | reasons.keys()
        for place, refusal in reasons.items():
            check_facts(refusal)
            (owner,) = (s for s, places in enumerate(state.marbles) if place in places)
            assert state.rules.team(owner) == state.rules.team(seat)
            for count in refusal.counts[:1] + refusal.counts[-1:]:
                assert place in sources_with(state, f"forward {count}")


def sources_with(state, powers):
    rules = state.rules.replace(cards={"2": powers, "3": "release"}, mercy=0)
    marbles = dict(enumerate(state.marbles))
    hands = {state.turn: ["2S"]}
    twin = mp.setup(rules, marbles=marbles, hands=hands, turn=state.turn, fresh=state.fresh)
    return {leg.source for leg in mp.choices(twin, mp.parse_card("2S")).legs}


@pytest.mark.parametrize(
    ("marbles", "options", "held", "place", "said"),
    [
        ({}, {}, "5S", "s0", "cannot_release all_in_start"),
        ({0: "t20"}, {}, "5S", "s0", "cannot_release card"),
        ({}, {"teams": 2}, "5S", "s2", "cannot_release card"),
        ({0: "t8"}, BLOCK, "AS", "s0", "own_marble landing"),
        ({0: "t8"}, {"preset": "keezen"}, "KS", "s0", "safe_marble target"),
        ({0: "t20"}, {"preset": "keezen"}, "KS", "t20", "wrong_distance no_count"),
        ({0: "t22", 1: "t24"}, {"preset": "keezen"}, "3S", "t22", "safe_marble passed"),
        ({0: "t8", 1: "t30"}, {"preset": "keezen"}, "JS", "t8", "safe_marble source"),
        ({0: "t20"}, card("swap"), "JS", "t20", "no_target none"),
        ({0: "e0.1"}, card("swap"), "JS", "e0.1", "no_target source"),
        ({0: "t20"}, {}, "JK", "t20", "nothing_to_hit no_opponent"),
        ({0: "t20"}, {"joker_hits_teammates": True}, "JK", "t20", "nothing_to_hit no_other_colour"),
        ({0: "e0.1"}, {}, "8S", "e0.1", "cannot_leave_end_zone card"),
        ({0: "e0.5 e0.4"}, {}, "AS", "e0.4", "needs_exact_count settled"),
        ({0: "t2 e0.3"}, {}, "KS", "t2", "needs_exact_count overshoots 1 2 3"),
        ({0: "t2 e0.3"}, {}, "4S", "t2", "blocked end_zone 1 2 3"),
        ({0: "t3 e0.1"}, {}, "KS", "t3", "blocked end_zone"),
        ({0: "t3 e0.1"}, {}, "2S", "t3", "blocked end_zone"),
        ({0: "t20 t23"}, BLOCK, "5S", "t20", "blocked own_colour 1 2"),
        ({0: "t2 t3"}, BLOCK, "KS", "t2", "own_marble landing"),
        ({0: "t20 t23"}, {"own_marbles": "no_landing"}, "3S", "t20", "own_marble landing"),
        ({0: "t20", 2: "t22 t39"}, CHAINS, "2S", "t20", "own_marble chain"),
        ({0: "t1 t2", 2: "t3 t39"}, CHAINS, "KS", "t1", "needs_exact_count overshoots 3 4 5 6 7"),
        ({0: "t20"}, {}, "9S", "t20", "no_second_leg marble"),
        ({0: "t20 t40"}, card("forward 9 alone"), "JS", "t20", "not_alone None"),
        ({0: "t20"}, card(""), "JS", "t20", "no_power None"),
    ],
)
def test_the_reason_is_the_check_that_failed(marbles, options, held, place, said):
    state = position(marbles, held, **options)
    refusal = mp.why_not(state, mp.parse_card(held))[mp.parse_place(place)]
    assert " ".join(map(str, (refusal.code, refusal.reason, *refusal.counts))) == said
    assert refusal.needed == max(refusal.counts, default=None)


@pytest.mark.parametrize(
    ("options", "ranks"),
    [
        ({}, ("A",)),
        ({"joker_from_start": True}, ("A", "joker")),
        ({"preset": "dog"}, ("A", "K", "joker")),
        ({"preset": "tock"}, ("A", "K")),
    ],
)
def test_it_names_the_ranks_in_the_deck_that_would_release(options, ranks):
    assert (
        mp.why_not(position({}, "2S", **options), mp.parse_card("2S"))[mp.Start(0)].ranks == ranks
    )


@pytest.mark.parametrize(("marbles", "discards"), [({}, 2), ({0: "e0.5"}, 2), ({0: "t9"}, None)])
def test_it_says_how_far_off_mercy_is(marbles, discards):
    state = position(marbles, "2S", mercy=3, waits=[1, 0, 0, 0], teams=2)
    reasons = mp.why_not(state, mp.parse_card("2S"))
    assert (reasons[mp.Start(0)].discards, reasons[mp.Start(2)].discards) == (discards, None)


def test_it_is_empty_for_anyone_who_cannot_play_the_card():
    state, two = position({}, "2S"), mp.parse_card("2S")
    assert mp.why_not(mp.view(state, 1), two) == mp.why_not(state, mp.parse_card("3S")) == {}


def test_a_marble_that_can_begin_a_split_has_no_reason():
    assert set(mp.why_not(position({0: "t20 t40"}, "9S"), mp.parse_card("9S"))) == {mp.Start(0)}
