"""``marblepegs demo``: a whole game of random moves, through the public interface."""

import argparse
import random

import marblepegs as mp
from marblepegs.cli.common import add_rules_flags, check_distinct, rules_from, use_colour
from marblepegs.cli.narration import tell_last_moves, tell_outcome
from marblepegs.render import text

MAX_PLIES = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    add_rules_flags(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="play the same game every time")
    parser.add_argument("--save", metavar="FILE", help="save the game, for replay")


def run(args: argparse.Namespace) -> int:
    start = state = mp.new_game(rules_from(args), seed=args.seed)
    check_distinct(args.save, args.rules)
    rng = random.Random(start.seed)
    moves = []
    while not state.over and state.ply < MAX_PLIES:
        legal = mp.legal_moves(state)
        moves.append(legal[int(rng.random() * len(legal))])  # choice() may change with Python.
        state = mp.apply(state, moves[-1])

    record = mp.Record(start, moves)
    if args.save is not None:
        mp.save_record(record, args.save)
    print(*tell_last_moves(record, 8), "", text(state, color=use_colour()), "", sep="\n")
    if state.over:
        print(tell_outcome(state))
    else:
        print(f"Nobody has won after {state.ply} moves: under these rules a game may never end.")
    return 0
