"""Train an agent against RandomBot with MaskablePPO, and draw its learning curve."""

import gymnasium
import numpy as np
import torch
from matplotlib import pyplot
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import marblepegs as mp
from marblepegs.bots import RandomBot
from marblepegs.learning import env

RULES = mp.Rules(players=2, sides=2, side_length=12, marbles=2, mercy=2)
STEPS, POINTS = 300_000, 20


class AgainstRandomBot(gymnasium.Env):
    """The game as seat 0 meets it: the bot's moves and its own forced ones happen in between."""

    def __init__(self):
        self.game, self.bot = env(RULES, max_plies=500), RandomBot(1)
        self.observation_space = self.game.observation_space("seat_0")["observation"]
        self.action_space = self.game.action_space("seat_0")

    def action_masks(self):
        return self.mask

    def reset(self, seed=None, options=None):
        self.game.reset(seed=seed)
        observation, _, won_or_lost, cut_short, info = self.go_on()
        return self.reset() if won_or_lost or cut_short else (observation, info)

    def step(self, action):
        self.game.step(action)
        return self.go_on()

    def go_on(self):
        game = self.game
        while True:
            ended = game.terminations["seat_0"], game.truncations["seat_0"]
            if game.agent_selection == "seat_1" and not any(ended):
                game.play(self.bot.choose(game.view("seat_1")))
                continue
            seen = game.observe("seat_0")
            self.mask = seen["action_mask"]
            if self.mask.sum() != 1:
                return seen["observation"], game.rewards["seat_0"], *ended, {}
            game.step(self.mask.argmax())


if __name__ == "__main__":
    torch.set_num_threads(1)
    games = make_vec_env(AgainstRandomBot, n_envs=32, seed=0)
    settings = {"n_steps": 64, "batch_size": 512, "n_epochs": 4, "learning_rate": 1e-3}
    MaskablePPO("MlpPolicy", games, seed=0, **settings).learn(STEPS)

    # Each game is a new deal, so the games of the training itself measure the agent fairly.
    ends = np.concatenate([np.cumsum(each.get_episode_lengths()) for each in games.envs])
    wins = np.concatenate([each.get_episode_rewards() for each in games.envs]) > 0
    spans = np.minimum(ends * games.num_envs * POINTS // STEPS, POINTS - 1)
    played = np.bincount(spans)
    share = np.bincount(spans, wins) / played
    margin = 1.96 * np.sqrt(share * (1 - share) / played)
    for point in (0, -1):
        print(f"won {share[point]:.1%} +- {margin[point]:.1%} of {played[point]} games")

    steps = (np.arange(POINTS) + 0.5) * STEPS / POINTS / 1000
    _, axes = pyplot.subplots(figsize=(6, 3.2), layout="constrained")
    axes.plot(steps, 100 * share)
    axes.fill_between(steps, 100 * (share - margin), 100 * (share + margin), alpha=0.25)
    axes.set(xlabel="Thousands of training steps", ylabel="% of games won against RandomBot")
    axes.grid(alpha=0.3)
    pyplot.savefig("learning-curve.png", dpi=120)
