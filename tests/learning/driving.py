"""Shorthand for driving the environment."""

import numpy as np

from marblepegs.learning import env


def at(state, **options):
    game = env(state.rules, **options)
    game.reset(options={"state": state})
    return game


def allowed(game):
    return np.flatnonzero(game.observe(game.agent_selection)["action_mask"]).tolist()


def allowed_names(game):
    return [game.action_names(game.agent_selection)[action] for action in allowed(game)]


def take(game, *names):
    for name in names:
        game.step(game.action_names(game.agent_selection).index(name))
