"""The environment as PettingZoo and its users meet it."""

import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import marblepegs as mp
from marblepegs import render
from marblepegs.learning import env
from tests.helpers import position
from tests.learning.driving import at, take


@pytest.mark.parametrize("preset", mp.Rules.presets())
def test_pettingzoos_own_tests_pass(preset):
    rules = mp.Rules.preset(preset)
    api_test(env(rules, max_plies=150), num_cycles=100)
    seed_test(lambda: env(rules), num_cycles=30)


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 8])
@pytest.mark.parametrize("preset", mp.Rules.presets())
def test_pettingzoos_own_tests_pass_at_length(preset, players):
    rules = mp.Rules.preset(preset, players=players)
    api_test(env(rules), num_cycles=300)
    seed_test(lambda: env(rules), num_cycles=100)


def ends(game):
    """Each agent's last reward, termination and truncation."""
    told = {}
    for agent in game.agent_iter():
        seen, *told[agent], _ = game.last()
        assert not seen["action_mask"].any()
        game.step(None)
    return told


def test_a_win_rewards_the_whole_team_and_costs_the_others():
    game = at(position({0: "t3", 2: "e2.1"}, "AS", teams=2, marbles=1))
    take(game, "play A")
    assert ends(game) == {f"seat_{n}": [(1, -1)[n % 2], True, False] for n in range(4)}
    for late in (lambda: game.step(0), lambda: game.play(mp.parse_move("discard AS"))):
        with pytest.raises(mp.SetupError, match="has ended"):
            late()


def test_a_game_is_cut_short_after_max_plies_moves_with_no_reward():
    game = env(mp.Rules(players=2), max_plies=7)
    game.reset(seed=0)
    while not game.truncations["seat_0"]:
        game.step(game.last()[0]["action_mask"].argmax())
    assert game.view(None).ply == 7
    assert ends(game) == {"seat_0": [0, False, True], "seat_1": [0, False, True]}


def deals(seed):
    game, dealt = env(), []
    for each in (seed, None, None):
        game.reset(seed=each)
        dealt.append(game.view("seat_0"))
    return dealt


def test_a_seed_deals_as_new_game_does_and_decides_the_later_deals():
    assert deals(7)[0] == mp.view(mp.new_game(seed=7), 0)
    assert deals(7) == deals(np.int64(7))
    assert len({*deals(7), *deals(8), *deals(None), *deals(None)}) == 12


def test_a_masked_action_is_named_and_changes_nothing():
    game = at(position({0: "t8 t30"}, "7H"))
    take(game, "play 7")
    before = game.observe("seat_0")
    cause = (
        r"\(from t9\) is masked for seat_0; the action mask allows \d+ \(from t8\), \d+ \(from t30"
    )
    with pytest.raises(mp.SetupError, match=cause):
        game.step(game.action_names("seat_0").index("from t9"))
    np.testing.assert_equal(game.observe("seat_0"), before)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda game: game.step(-1), mp.SetupError, "action must be from 0"),
        (lambda game: game.step(None), TypeError, "action must be an integer"),
        (lambda game: game.step(1.0), TypeError, "action must be an integer"),
        (lambda game: game.observe("player_0"), mp.SetupError, "is not one of 'seat_0'"),
        (lambda game: game.play(mp.parse_move("AS t8-t9")), mp.IllegalMoveError, "no marble"),
        (lambda game: game.render(), mp.SetupError, "needs a render_mode"),
        (lambda game: game.reset(seed=-1), mp.SetupError, "seed must be"),
        (lambda game: env().step(0), mp.SetupError, r"call reset\(\) first"),
        (lambda game: env().last(), mp.SetupError, r"call reset\(\) first"),
        (lambda game: env("dog"), TypeError, "rules must be a Rules"),
        (lambda game: env(max_plies=0), mp.SetupError, "max_plies must be"),
        (lambda game: env(render_mode="text"), mp.SetupError, "is not one of 'ansi'"),
        (
            lambda game: game.reset(options={"state": mp.new_game(mp.Rules(players=2))}),
            mp.SetupError,
            "under this env's rules",
        ),
    ],
)
def test_misuse_gets_an_error_that_names_the_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call(at(position({}, "AS")))


def test_a_copy_made_in_the_middle_of_a_move_plays_on_by_itself():
    game = at(position({0: "t8 t30"}, "9H"))
    take(game, "play 9", "from t8")
    twins = [copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    for twin, target in zip(twins, ("t9", "t10"), strict=True):
        take(twin, f"to {target}")
        assert str(twin.view(None).marbles[0][0]) == target
    assert game.view(None).ply == 0


def test_each_render_mode_shows_the_board(capsys):
    state = position({0: "t8", 1: "e1.2"}, "AS")
    spectator = mp.view(state, None)
    assert at(state, render_mode="ansi").render() == render.text(spectator)
    assert at(state, render_mode="svg").render() == render.svg(spectator)
    at(state, render_mode="human")
    assert capsys.readouterr().out == render.text(spectator) + "\n"
    pixels, plan = at(state, render_mode="rgb_array").render(), render.layout(state.rules)

    def color(place):
        x, y = plan.holes[mp.parse_place(place)]
        return "#" + bytes(pixels[int(y * len(pixels)), int(x * len(pixels))]).hex()

    assert [color("t8"), color("e1.2")] == [*plan.colors[:2]]
    assert color("t9") == color("e1.1") not in plan.colors
    render_test(env)


def test_the_package_imports_without_the_extra_and_env_says_what_to_install():
    program = (
        "import sys; sys.modules.update(numpy=None, pettingzoo=None, gymnasium=None);"
        "import marblepegs.learning; print('imported'); marblepegs.learning.env()"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout == "imported\n"
    assert "install the extra 'learning'" in run.stderr.splitlines()[-1]
