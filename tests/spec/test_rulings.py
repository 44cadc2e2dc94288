"""The rulings about marbles that no worked position shows."""

from marblepegs.spec import game
from tests.spec import notation


def test_a_release_is_illegal_if_its_chain_comes_back_onto_it():
    # Seat 2's marble goes from t8 to its in-spot, t40, and sends seat 0's from there to t8.
    rules = notation.rules(preset="dog", teammate_bump="in_spot")
    release = notation.move("KS s0-t8")
    assert release in game.legal_moves(notation.state(rules, {2: ["t8"]}, ["KS"]))
    assert release not in game.legal_moves(notation.state(rules, {0: ["t40"], 2: ["t8"]}, ["KS"]))


def test_a_hit_from_the_start_onto_the_come_out_makes_a_marble_fresh():
    rules = notation.rules(joker_from_start=True, safe_come_out="fresh")
    state = notation.state(rules, {1: ["t8", "t9"]}, ["JK"])
    assert [game.successor(state, move).fresh for move in game.legal_moves(state)] == [(0,), ()]


def test_a_sweep_into_the_end_zone_sweeps_the_in_spot():
    rules = notation.rules(cards={"3": "forward 3 sweep"})
    state = notation.state(rules, {0: ["t1"], 1: ["t3", "t4"]}, ["3S"])
    [move] = game.legal_moves(state)
    assert move == notation.move("3S t1xe0.1")
    expected = notation.position(rules, {0: ["e0.1"], 1: ["s1", "t4"]})
    assert game.successor(state, move).marbles == expected
