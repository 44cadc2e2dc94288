"""The environment's game moves a second, beside the steps of PettingZoo's connect-four.

python -m tests.benchmarks.learning    (connect-four needs pygame-ce, of the extra bench)
"""

import random
import statistics
import time

from pettingzoo.classic.connect_four.connect_four import raw_env

import marblepegs as mp
from marblepegs.learning import env

SPELLS, STEPS = 15, 1500


def spell(game, rng, moves_made):
    """Moves a CPU second over some steps: last(), a random action of the mask, and step()."""
    moves, began = -moves_made(), time.process_time()
    for _ in range(STEPS):
        seen, _, terminated, truncated, _ = game.last()
        if terminated or truncated:
            moves += moves_made()
            game.reset()
        else:
            game.step(rng.choice(seen["action_mask"].nonzero()[0]))
    return (moves + moves_made()) / (time.process_time() - began)


def compare(name, rules):
    rng, ours, theirs = random.Random(0), env(rules).unwrapped, raw_env()
    ours.reset(seed=0)
    theirs.reset(seed=0)
    pairs = [
        (
            spell(ours, rng, lambda: ours.view(None).ply),
            spell(theirs, rng, lambda: sum(map(bool, theirs.board))),
        )
        for _ in range(SPELLS)
    ]
    moves, steps = map(statistics.median, zip(*pairs, strict=True))
    ratio = statistics.median(moves / steps for moves, steps in pairs)
    print(f"{name:20}{moves:8,.0f} moves/s; connect-four {steps:,.0f} steps/s; ratio {ratio:.2f}")


if __name__ == "__main__":
    for preset in mp.Rules.presets():
        compare(preset, mp.Rules.preset(preset))
    compare("classic, 8 players", mp.Rules(players=8))
