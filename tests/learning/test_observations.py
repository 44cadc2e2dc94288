"""An observation holds what its seat knows, from its own side, and nothing else."""

import random

import attrs
import numpy as np
import pytest
from hypothesis import assume, given, settings

import marblepegs as mp
from marblepegs import testing
from tests.helpers import playout, position
from tests.learning.driving import at, take


def counted(game, agent):
    """The numbers of each part that are not zero, by index."""
    numbers = game.observe(agent)["observation"]
    parts = {name: numbers[part] for name, part in game.parts.items()}
    return {
        name: {index: round(float(value), 2) for index, value in enumerate(part) if value}
        for name, part in parts.items()
        if part.any()
    }


def redealt(state, seat):
    """The state with all the cards that a seat cannot see shuffled, and another seed."""
    others = [each for each in range(state.rules.players) if each != seat]
    givers = [each for each in others if state.giving and state.gifts[each]]
    hands, gifts = [*state.hands], [*state.gifts]
    cards = [*state.stock, *(gifts[each] for each in givers)]
    cards += [card for each in others for card in hands[each]]
    random.Random(seat).shuffle(cards)
    for each in others:
        hands[each] = tuple(cards.pop() for _ in hands[each])
    for each in givers:
        gifts[each] = cards.pop()
    secrets = {"hands": tuple(hands), "gifts": tuple(gifts), "stock": tuple(cards)}
    return attrs.evolve(state, seed=state.seed ^ 1, **secrets)


@settings(max_examples=30)
@given(testing.games(max_plies=15) | testing.games(mp.Rules.preset("tock"), max_plies=6))
def test_secrets_do_not_change_an_observation(record):
    state = record.state
    assume(not state.over)
    game = at(state)
    real = [game.observe(agent) for agent in game.agents]
    for seat, agent in enumerate(game.agents):
        game.reset(options={"state": redealt(state, seat)})
        np.testing.assert_equal(game.observe(agent), real[seat])
        assert game.observation_space(agent).contains(real[seat])


def test_an_observation_does_not_depend_on_those_made_before():
    rules = mp.Rules.preset("keezen", players=2)
    game = at(mp.new_game(rules, seed=1))
    for state, move, after in playout(mp.new_game(rules, seed=1), limit=90):
        game.observe(f"seat_{state.ply % 2}")
        game.play(move)
        if state.ply % 5 == 0:
            np.testing.assert_equal(game.observe("seat_0"), at(after).observe("seat_0"))
    assert after.shuffles > 1


def test_a_card_given_changes_only_the_givers_observation():
    state = mp.new_game(mp.Rules.preset("dog"), seed=3, first=0)
    one, other = (at(mp.apply(state, move)) for move in mp.distinct_moves(state)[:2])
    differ = [a for a in one.agents if counted(one, a) != counted(other, a)]
    assert differ == ["seat_0"]
    assert counted(one, "seat_0")["gift"] != counted(other, "seat_0")["gift"]
    assert counted(one, "seat_1")["giving"] == {0: 1}


def test_a_move_that_is_being_made_shows_only_to_its_maker():
    game = at(position({0: "t8 t30 t40"}, "7H AS"))
    before = counted(game, "seat_1")
    take(game, "play 7", "from t8", "to t11")
    mine = counted(game, "seat_0")
    assert [*mine["track"]] == [11, 30, 40]
    names = {game.action_names("seat_0")[action] for action in mine["taken"]}
    assert names == {"play 7", "from t8", "to t11", "by move"}
    assert counted(game, "seat_1") == before
    assert not game.observe("seat_1")["action_mask"].any()


@pytest.mark.parametrize("options", [{"mercy": 2, "teams": 2}, {"deal": (5,), "sides": 8}])
def test_the_same_position_looks_the_same_from_every_seat(options):
    rules = mp.Rules(safe_come_out="fresh", **options)
    length, seen = rules.board.track_length, []
    for seat in range(4):
        left, corner = (seat + 1) % 4, seat * length // 4
        hands = {(seat + n) % 4: ["7H", "AS", "8C", "JK"][n:] for n in range(4)}
        marbles = {
            seat: [f"t{corner + 8}", f"t{(corner - 5) % length}", f"e{seat}.2"],
            left: [f"t{corner + 11}", f"e{left}.5"],
        }
        waits = [int(each == left) for each in range(4)] if rules.mercy else ()
        state = mp.setup(rules, marbles=marbles, hands=hands, turn=seat, fresh=[seat], waits=waits)
        game = at(state)
        take(game, "play 7")
        seen.append([game.observe(f"seat_{seat}"), game.observe(f"seat_{left}")])
    np.testing.assert_equal(seen[1:], seen[:-1])


def test_each_part_holds_what_the_manual_says():
    rules = mp.Rules(players=3, sides=4, marbles=2, deal=(4, 2), mercy=4, safe_come_out="fresh")
    state = mp.setup(
        rules,
        marbles={0: ["t8"], 1: ["t20", "e1.2"]},
        hands={0: ["2S"], 1: ["AS", "AH", "JK"], 2: []},
        waits=[0, 0, 1],
        fresh=[0],
    )
    discards = tuple(map(mp.parse_card, ["3S", "3H", "JK"]))
    assert counted(at(attrs.evolve(state, round=3, discards=discards)), "seat_1") == {
        "track": {2: 1, 2 * 72 + 62: 1},
        "end_zones": {1: 1},
        "starts": {1: 1, 2: 0.5},
        "sides": {1: 0.25, 2: 0.75},
        "turn": {2: 1},
        "lead": {2: 1},
        "fresh": {2: 1},
        "waits": {1: 0.25},
        "hand_sizes": {0: 0.75, 2: 0.25},
        "hand": {0: 0.5, 13: 0.25},
        "discards": {2: 0.25, 13: 0.12},
        "round": {1: 1},
    }
