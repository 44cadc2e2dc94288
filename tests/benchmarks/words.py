"""What a front end pays for reasons and words, on average over the moves of random games.

python -m tests.benchmarks.words
"""

import itertools
import time

import marblepegs as mp
from marblepegs.words import Words, languages
from tests.helpers import playout

MOVES = 2000


def microseconds(call, items):
    began = time.process_time()
    for item in items:
        call(item)
    return (time.process_time() - began) / len(items) * 1e6


def measure(name, rules):
    games = (playout(mp.new_game(rules, seed=seed), seed) for seed in itertools.count())
    steps = list(itertools.islice(itertools.chain.from_iterable(games), MOVES))
    views = [mp.view(state, state.turn) for state, _, _ in steps]
    events = [mp.events(state, move, viewer=state.turn) for state, move, _ in steps]
    why_not = microseconds(lambda view: [mp.why_not(view, card) for card in view.hand], views)
    told = (f"{code} {microseconds(Words(code).events, events):.0f}" for code in languages())
    print(f"{name:20}why_not of a hand {why_not:4.0f} us; words of a move: {', '.join(told)} us")


if __name__ == "__main__":
    for preset in mp.Rules.presets():
        measure(preset, mp.Rules.preset(preset))
    measure("classic, 8 in teams", mp.Rules(players=8, teams=2))
