"""Measure the bots' win rates and their time for a decision, two against two.

python -m tests.benchmarks.strength [PART ...] [--games N] [--seed N]

The default deals were not used for tuning. Tune on another --seed, so that they stay that way.
"""

import argparse
import statistics
import time

import marblepegs as mp
from marblepegs.bots import GreedyBot, RandomBot, SearchBot, simulate
from tests.bots.crowd import crowded_view

HELD_OUT_SEED = 20_261_225
# The rules, the challenger, its opponent, and a number of games fixed before any is played.
MATCHES = {
    "greedy": (mp.Rules(teams=2), GreedyBot(), RandomBot(), 1000),
    "search": (mp.Rules(teams=2), SearchBot(), GreedyBot(), 500),
    "one-ply": (mp.Rules(teams=2), SearchBot(positions=0), GreedyBot(), 2000),
    "jokers": (mp.Rules.pegs_and_jokers(), SearchBot(), GreedyBot(), 200),
}


class Timed:
    """A bot that notes the CPU time of another's decisions."""

    def __init__(self, bot):
        self.bot = bot
        self.all_turns = []
        self.with_choice = []

    def choose(self, view):
        began = time.process_time()
        move = self.bot.choose(view)
        self.all_turns.append(1000 * (time.process_time() - began))
        if sum(isinstance(legal, mp.Play) for legal in mp.legal_moves(view)) > 1:
            self.with_choice.append(self.all_turns[-1])
        return move


def match(rules, bot, opponent, games, seed):
    timed = [Timed(bot), Timed(opponent)]
    result = simulate(rules, timed, games=games, seed=seed)
    wins = result.wins_by_bot[0]
    print(
        f"{bot} won {wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%}) "
        f"of {result.games} games against {opponent}; {result.unfinished} unfinished"
    )
    for each in timed:
        print(
            f"  {type(each.bot).__name__}: {statistics.mean(each.all_turns):.2f} ms a turn, "
            f"{statistics.mean(each.with_choice):.2f} ms with a choice of plays, "
            f"{max(each.all_turns):.0f} ms at most",
            flush=True,
        )


def crowded():
    view = crowded_view()
    print(f"8 players in 2 teams, {len(mp.legal_moves(view))} legal moves")
    for kind in (RandomBot, GreedyBot, SearchBot):
        timed = Timed(kind())
        for _ in range(9):
            timed.choose(view)
        print(f"  {kind.__name__}: {statistics.median(timed.all_turns):.0f} ms")


def main(argv=None):
    parts = [*MATCHES, "crowded"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)} (default: all)")
    parser.add_argument("--games", type=int, help="in place of each match's own number")
    parser.add_argument("--seed", type=int, default=HELD_OUT_SEED)
    args = parser.parse_args(argv)
    if not set(args.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    for part in args.parts or parts:
        if part == "crowded":
            crowded()
        else:
            rules, bot, opponent, games = MATCHES[part]
            match(rules, bot, opponent, args.games or games, args.seed)


if __name__ == "__main__":
    main()
