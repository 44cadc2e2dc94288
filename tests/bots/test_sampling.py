"""States made up to fit a view."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import marblepegs as mp
from marblepegs import testing
from marblepegs.bots import sample_state
from tests.helpers import playout, position


def assert_fits(state, seen):
    assert mp.view(state, seen.seat) == seen
    assert mp.from_json(mp.to_json(state), mp.State) == state  # Loading checks the whole state.


@settings(max_examples=40, derandomize=True)
@given(testing.positions(), st.data())
def test_a_sample_is_a_sound_state_that_fits_the_view(state, data):
    seen = mp.view(state, data.draw(st.none() | st.integers(0, state.rules.players - 1)))
    assert_fits(sample_state(seen, 1), seen)


def test_samples_fit_through_reshuffles_and_after_the_win():
    start = mp.new_game(mp.Rules(players=2, marbles=3), seed=2)
    states = [after for _, _, after in playout(start)]
    assert states[-1].over
    assert states[-1].shuffles > 1
    for state in states:
        if state.over or not state.stock or not state.discards:
            assert_fits(sample_state(mp.view(state, 0), 3), mp.view(state, 0))


def test_the_seed_decides_the_hidden_cards():
    seen = mp.view(mp.new_game(seed=1), 0)
    assert sample_state(seen, 5) == sample_state(seen, 5)
    assert sample_state(seen, 5).hands[1] != sample_state(seen, 6).hands[1]


def ranks_held(states):
    return Counter(card.rank for state in states for card in state.hands[1])


def test_samples_favour_no_card():
    seen = mp.view(position({}, "JK"), 0)
    held = ranks_held(sample_state(seen, seed) for seed in range(300))
    assert all(80 < held[rank] < 145 for rank in mp.Rank if rank != "joker")


@pytest.mark.parametrize("preset", ["keezen", "tock", "dog"])
def test_samples_fit_through_exchanges_folds_and_new_rounds(preset):
    for _, _, state in playout(mp.new_game(mp.Rules.preset(preset), seed=3), limit=30):
        for seat in (None, 0, 1):
            assert_fits(sample_state(mp.view(state, seat), 1), mp.view(state, seat))


def test_a_sample_keeps_ones_own_gift_and_guesses_the_others():
    state = mp.new_game(mp.Rules.preset("dog"), seed=1, first=0)
    for _ in range(2):
        state = mp.apply(state, mp.legal_moves(state)[0])
    gifts = [sample_state(mp.view(state, 0), seed).gifts for seed in range(10)]
    assert {(gift[0], *gift[2:]) for gift in gifts} == {(state.gifts[0], None, None)}
    assert len({gift[1] for gift in gifts} - {None}) > 5


def test_sampling_refuses_a_state_and_a_bad_seed():
    state = mp.new_game(seed=1)
    with pytest.raises(TypeError, match=r"view\(state, seat\)"):
        sample_state(state, 1)
    with pytest.raises(mp.SetupError, match="seed"):
        sample_state(mp.view(state, 0), -1)
