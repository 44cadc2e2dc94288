"""Measure the bots' win rates, and their CPU time for a decision.

python -m tests.benchmarks.strength [PART ...] [--rules NAME ...] [--games N] [--seed N]

The default deals were used neither for fitting nor for tuning. Tune on another --seed, so that they
stay that way.
"""

import argparse
import statistics
import time

import marblepegs as mp
from marblepegs.bots import GreedyBot, RandomBot, SearchBot, simulate
from tests import release
from tests.helpers import widest_position

HELD_OUT_SEED = 20_261_225
RULES = {
    "two": mp.Rules(players=2),
    "teams": mp.Rules(teams=2),
    **{name: mp.Rules.preset(name) for name in ("pegs_and_jokers", "keezen", "tock", "dog")},
    # No game of the fit has seesaws, shortened finishes or a draw after the turn.
    "house": mp.Rules(
        teams=2,
        marbles=4,
        draw="after",
        exact_finish=False,
        own_marbles="no_landing",
        cards={"9": "seesaw 9", "J": "forward 11", "Q": "forward 12", "K": "release, forward 13"},
    ),
}


class ReleasedGreedyBot:
    """The GreedyBot of release 1.0.0."""

    def __init__(self):
        self.old = release.load()
        self.bot = self.old.bots.GreedyBot()

    def choose(self, view):
        return mp.parse_move(
            str(self.bot.choose(self.old.from_json(mp.to_json(view), self.old.View)))
        )


# The challenger, its opponent, and the numbers of games, each fixed before any is played.
MATCHES = {
    "random": (GreedyBot, RandomBot, dict.fromkeys(RULES, 60)),
    "released": (
        GreedyBot,
        ReleasedGreedyBot,
        {"two": 300, "teams": 300, "pegs_and_jokers": 60, "house": 160},
    ),
    "search": (
        SearchBot,
        GreedyBot,
        dict.fromkeys(RULES, 80) | {"pegs_and_jokers": 40, "house": 30},
    ),
}


class Timed:
    """A bot that notes the CPU time of another's decisions."""

    def __init__(self, bot):
        self.bot = bot
        self.times = []

    def choose(self, view):
        began = time.process_time()
        move = self.bot.choose(view)
        self.times.append(1000 * (time.process_time() - began))
        return move


def match(name, bot, opponent, games, seed):
    timed = Timed(bot)
    result = simulate(RULES[name], [timed, opponent], games=games, seed=seed)
    wins = result.wins_by_bot[0]
    print(
        f"{name}: {type(bot).__name__} won {wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%}) "
        f"of {result.games} games against {type(opponent).__name__}; "
        f"{result.unfinished} unfinished; {statistics.mean(timed.times):.2f} ms a decision, "
        f"{max(timed.times):.0f} ms at most",
        flush=True,
    )


def crowded():
    view = mp.view(widest_position(), 0)
    print(f"8 players in 2 teams, {len(mp.legal_moves(view))} legal moves")
    for kind in (RandomBot, GreedyBot, SearchBot):
        timed = Timed(kind())
        for _ in range(5):
            timed.choose(view)
        print(f"  {kind.__name__}: {statistics.median(timed.times):.0f} ms")


def main(argv=None):
    parts = [*MATCHES, "crowded"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)} (default: all)")
    parser.add_argument("--rules", nargs="+", choices=RULES, default=RULES)
    parser.add_argument("--games", type=int, help="in place of each match's own number")
    parser.add_argument("--seed", type=int, default=HELD_OUT_SEED)
    args = parser.parse_args(argv)
    if not set(args.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    for part in args.parts or parts:
        if part == "crowded":
            crowded()
            continue
        challenger, kind, games = MATCHES[part]
        for name in args.rules:
            if name in games:
                match(name, challenger(), kind(), args.games or games[name], args.seed)


if __name__ == "__main__":
    main()
