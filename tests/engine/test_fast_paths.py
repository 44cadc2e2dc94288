"""Each fast path gives what the general one does."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import marblepegs as mp
from marblepegs import testing
from marblepegs.engine.powers.unit import Unit
from marblepegs.engine.shortcut import plainly_legal, quick_transition
from marblepegs.engine.tables import tables_for
from marblepegs.engine.turn import transition
from tests.helpers import crowded, playout, position, some

CHAINS = {"teams": 2, "teammate_bump": "in_spot", "own_marbles": "no_landing"}


@settings(max_examples=150)
@given(crowded())
@example(position({0: "t20 t18", 2: "t22 t39"}, "2S 7S JK", **CHAINS, joker_hits_teammates=True))
@example(position({2: "t8 t39"}, "AS", **CHAINS))
@example(position({0: "t8 t12", 1: "t26 t30"}, "JS", preset="keezen", cards={"J": "swap any"}))
def test_the_plays_listed_are_those_that_the_units_give_leg_by_leg(state):
    tables = tables_for(state.rules)
    at, moves = tables.position(state), mp.legal_moves(state)
    for card in set(state.hands[state.turn]):
        listed = {move.legs for move in moves if isinstance(move, mp.Play) and move.card is card}
        if len(listed) < 400:
            units = tables.uses_in(state)[card].units
            assert listed == {way for unit in units for way in Unit.ways(unit, at, unit.plan)}
            for unit in units:
                assert bool(Unit.ways(unit, at, unit.plan, 0)) == unit.can_finish(at, unit.plan)


def test_the_shortcut_makes_the_state_that_the_transition_does():
    taken = []
    for rules in (mp.Rules(marbles=2, decks=1), mp.Rules.pegs_and_jokers(marbles=2)):
        for state, move, _ in playout(mp.new_game(rules, seed=1)):
            quick, general = quick_transition(state, move), transition(state, move, None)
            taken.append(quick is not None and plainly_legal(state, move))
            if quick:
                assert (quick, [*quick._masks], quick._safe) == (general, [*general._masks], 0)
    assert 0.8 < sum(taken) / len(taken) < 1


@settings(max_examples=80)
@given(crowded())
def test_a_move_just_listed_does_what_an_equal_one_does(state):
    for before, move, after in playout(state, limit=6):
        assert mp.apply(before, mp.parse_move(str(move))) == after


@settings(max_examples=80)
@given(crowded(), st.data())
def test_what_is_plainly_legal_is_legal_by_the_full_check(state, data):
    misses = data.draw(st.lists(testing.illegal_moves(state), min_size=10, max_size=10))
    for move in (*some(mp.legal_moves(state), 10), *misses):
        assert not plainly_legal(state, move) or mp.explain(state, move) is None


def test_a_move_listed_for_one_state_is_still_checked_in_another_and_for_its_sender():
    state, other = position({0: "t20"}, "2S"), position({0: "t21"}, "2S")
    for game, arguments, code in ((other, {}, "no_marble"), (state, {"seat": 1}, "not_your_turn")):
        (move,) = mp.legal_moves(state)
        with pytest.raises(mp.IllegalMoveError) as caught:
            mp.apply(game, move, **arguments)
        assert caught.value.refusal.code == code


@pytest.mark.parametrize(("own", "colours"), [("t20", (0,)), ("e0.1", (0, 2))])
def test_a_position_has_the_colours_that_its_seat_controls(own, colours):
    state = position({0: own}, "2S", preset="keezen", marbles=1)
    tables = tables_for(state.rules)
    at = tables.position(state)
    assert at.colours == tables.controlled(at.masks, 0) == colours
