"""Import time, memory, growth with the length of a game, and the widest position.

python -m tests.benchmarks.costs [imports] [memory] [growth] [widest] [server] [crowd]
"""

import argparse
import gc
import itertools
import random
import statistics
import subprocess
import sys
import time
import timeit
import tracemalloc

import marblepegs as mp
from tests.helpers import playout, widest_position

TIME_IMPORT = "import time; t = time.process_time(); import {}; print(time.process_time() - t)"


def imports():
    """CPU time of the import in a new process, with bytecode cached; 40 interleaved pairs."""

    def seconds(module):
        # -E sets aside PYTHONDONTWRITEBYTECODE. An installed package has its bytecode.
        command = [sys.executable, "-E", "-c", TIME_IMPORT.format(module)]
        return float(subprocess.run(command, capture_output=True, check=True).stdout)

    seconds("marblepegs")
    pairs = [(seconds("marblepegs"), seconds("attrs")) for _ in range(40)]
    ours, theirs = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
    ratio = statistics.median(ours / theirs for ours, theirs in pairs)
    print(f"import marblepegs {ours:.1f} ms, import attrs {theirs:.1f} ms, ratio {ratio:.2f}")


def traced():
    gc.collect()
    return tracemalloc.get_traced_memory()[0]


def memory():
    """What is freed on dropping every state of a 4-player game, by tracemalloc; 20 games."""
    tracemalloc.start()
    sizes = []
    for seed in range(20):
        states = [after for _, _, after in playout(mp.new_game(seed=seed), seed)]
        count, held = len(states), traced()
        del states
        sizes.append((held - traced()) / count)
    tracemalloc.stop()
    print(f"bytes per state: mean {statistics.mean(sizes):,.0f}, most {max(sizes):,.0f}")


def cpu_seconds(call):
    return timeit.timeit(call, number=1, timer=time.process_time, setup="import gc; gc.enable()")


def growth():
    """The time for 30,000 moves over that for 3,000; the median of 9 interleaved pairs."""
    # No marble can count its way into the end zone, so the game is as long as we like.
    cards = dict.fromkeys(("2", "3", "4", "5", "6", "7", "9"), "forward 10")
    rules = mp.Rules(cards=cards | {"A": "release"}, pass_in_spot="when_blocked")
    start = mp.new_game(rules, seed=1)
    moves = [move for _, move, _ in playout(start, limit=30_000)]
    assert len(moves) == 30_000
    saved = {plies: mp.to_json(mp.Record(start, moves[:plies])) for plies in (3_000, 30_000)}

    def play(plies):
        for _ in playout(start, limit=plies):
            pass

    def record(plies):
        game = mp.Record(start)
        for move in moves[:plies]:
            game = game.play(move)

    def load(plies):
        mp.from_json(saved[plies], mp.Record)

    for name, work in (("a game", play), ("a record's load", load), ("Record.play", record)):
        pairs = [[cpu_seconds(lambda: work(n)) for n in saved] for _ in range(9)]  # noqa: B023
        short = statistics.median(short for short, _ in pairs) * 1000
        ratio = statistics.median(long / short for short, long in pairs)
        print(f"{name}: {short:.0f} ms for 3,000 moves, {ratio:.1f} times that for 30,000")


def widest():
    """Each call in a position with 8 players in 2 teams and six splits; medians of 50."""
    state = widest_position()
    moves = mp.legal_moves(state)
    move = moves[-1]
    wrong = mp.Play(move.card, [move.legs[0]] * 2)
    calls = {
        f"legal_moves ({len(moves):,} moves)": lambda: mp.legal_moves(state),
        "apply": lambda: mp.apply(state, move),
        "explain, a wrong split": lambda: mp.explain(state, wrong),
        "explain, a discard": lambda: mp.explain(state, mp.Discard(move.card)),
        "choices, the card": lambda: mp.choices(state, move.card),
        "choices, one leg": lambda: mp.choices(state, move.card, move.legs[:1]),
        "choices, both legs": lambda: mp.choices(state, move.card, move.legs),
    }
    for name, call in calls.items():
        print(f"{name}: {statistics.median(cpu_seconds(call) for _ in range(50)) * 1000:.3f} ms")


def server():
    """Memory held, by tracemalloc, while 10,000 different rule sets play 30 moves each."""
    rng = random.Random(1)
    tracemalloc.start()
    before = traced()
    for count in range(10_000):
        players = rng.randint(2, 8)
        rules = mp.Rules(
            players=players,
            teams=2 if players in (4, 6, 8) else 0,
            marbles=rng.randint(1, 5),
            exact_finish=rng.random() < 0.5,
            pass_in_spot=rng.choice(["never", "when_blocked", "optional"]),
            own_marbles=rng.choice(["bump", "no_landing", "block"]),
            # These four counts spell out the number of the rule set, so no two are the same.
            cards={
                rank: f"release, forward {count // 20**digit % 20 + 1}"
                for digit, rank in enumerate(["10", "J", "Q", "K"])
            },
        )
        for _ in playout(mp.new_game(rules, seed=count), count, limit=30):
            pass
        if (count + 1) % 2000 == 0:
            print(f"after {count + 1:,} rule sets: {(traced() - before) / 2**20:.1f} MiB")
    tracemalloc.stop()


def crowd():
    """A step, when games under so many different rule sets take turns; 5,000 steps."""
    for count in (30, 100):
        tables = [
            {"J": f"forward {n % 20 + 1}", "Q": f"forward {n // 20 + 1}"} for n in range(count)
        ]
        games = [playout(mp.new_game(mp.Rules(cards=cards), seed=1)) for cards in tables]
        steps = itertools.islice(itertools.chain.from_iterable(itertools.zip_longest(*games)), 5000)
        began = time.process_time()
        made = sum(step is not None for step in steps)
        print(f"{count} rule sets: {(time.process_time() - began) / made * 1e6:.0f} microseconds")


def main():
    measures = {each.__name__: each for each in (imports, memory, growth, widest, server, crowd)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="|".join(measures))
    for name in parser.parse_args().names or measures:
        if name not in measures:
            parser.error(f"there is no measure {name!r}")
        print(f"\n{measures[name].__doc__}")
        measures[name]()


if __name__ == "__main__":
    main()
