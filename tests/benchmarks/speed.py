"""Random-playout steps per CPU second, beside release 1.0.0, python-chess and OpenSpiel.

    python -m tests.benchmarks.speed [--rounds N] [--seconds S]

A step lists the legal moves, picks one at random and makes the next state, leaving the old one as
it was. Each contender plays whole games, set-up included, and no seed is used twice. The contenders
take turns within each round, and ratios are taken within a round, so that a busy machine slows both
sides of a ratio alike.
"""

import argparse
import functools
import importlib.metadata
import platform
import random
import statistics
import time

import chess
import pyspiel

import marblepegs as mp
from tests import release


def marblepegs_game(mp, rules, rng, copied=False):
    state = mp.new_game(rules, seed=rng.getrandbits(128))
    steps = listed = 0
    while not state.over:
        moves = mp.legal_moves(state)
        move = rng.choice(moves)
        if copied:  # As at a server, an equal move comes back, which apply must check.
            card = move.card
            move = mp.Play(card, move.legs) if isinstance(move, mp.Play) else mp.Discard(card)
        state = mp.apply(state, move)
        steps += 1
        listed += len(moves)
    return steps, listed


def chess_game(rng):
    # Mate, stalemate or the 75-move rule ends a game. is_game_over() would cost chess extra time.
    board = chess.Board()
    steps = listed = 0
    while board.halfmove_clock < 150 and (moves := list(board.legal_moves)):
        board = board.copy(stack=False)
        board.push(rng.choice(moves))
        steps += 1
        listed += len(moves)
    return steps, listed


def openspiel_game(game, rng):
    # A roll of the dice takes time, as our draw does, but is no step. It is made in place and
    # without weighing the outcomes, which is the cheapest way for OpenSpiel.
    state = game.new_initial_state()
    steps = listed = 0
    while not state.is_terminal():
        actions = state.legal_actions()
        if state.is_chance_node():
            state.apply_action(rng.choice(actions))
        else:
            state = state.child(rng.choice(actions))
            steps += 1
            listed += len(actions)
    return steps, listed


RELEASED = {
    "4 players": lambda mp: mp.Rules(),
    "4 players, 2 teams": lambda mp: mp.Rules(teams=2),
    "8 players": lambda mp: mp.Rules(players=8),
    "8 players, 2 teams": lambda mp: mp.Rules(players=8, teams=2),
    "pegs_and_jokers": lambda mp: mp.Rules.pegs_and_jokers(),
}
COUSINS = ("keezen", "tock", "dog")
PEERS = {
    "python-chess": chess_game,
    "backgammon": functools.partial(openspiel_game, pyspiel.load_game("backgammon")),
    "maedn": functools.partial(openspiel_game, pyspiel.load_game("maedn")),
}


def play_for(seconds, game, rng):
    """Steps per CPU second and legal moves per step, over whole games."""
    steps = listed = 0
    began = time.process_time()
    while (spent := time.process_time() - began) < seconds:
        more_steps, more_listed = game(rng)
        steps += more_steps
        listed += more_listed
    return steps / spent, listed / steps


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--seconds", type=float, default=0.3, help="for each contender in a round")
    args = parser.parse_args()

    old, games = release.load(), {}
    for name, rules in RELEASED.items():
        games[name] = functools.partial(marblepegs_game, mp, rules(mp))
        games[f"{name} in 1.0.0"] = functools.partial(marblepegs_game, old, rules(old))
    for name, each in (("4 players, copied", mp), ("4 players, copied in 1.0.0", old)):
        games[name] = functools.partial(marblepegs_game, each, each.Rules(), copied=True)
    for name in COUSINS:
        games[name] = functools.partial(marblepegs_game, mp, mp.Rules.preset(name))
    ours = [name for name in games if not name.endswith("1.0.0")]
    games |= PEERS
    rng = random.Random()
    rates = {name: [] for name in games}
    breadths = {name: [] for name in games}
    for game in games.values():  # A first turn, not counted, fills the engines' tables.
        play_for(args.seconds, game, rng)
    for _ in range(args.rounds):
        for name, game in games.items():
            rate, breadth = play_for(args.seconds, game, rng)
            rates[name].append(rate)
            breadths[name].append(breadth)

    versions = (f"{name} {importlib.metadata.version(name)}" for name in ("chess", "open_spiel"))
    print(f"Python {platform.python_version()}, {', '.join(versions)}; {args.rounds} rounds")
    print("Ratios are medians of the rounds, with their first and third quartiles.\n")

    def ratio(name, other):
        if other not in rates or other == name:
            return ""
        ratios = [mine / theirs for mine, theirs in zip(rates[name], rates[other], strict=True)]
        low, median, high = statistics.quantiles(ratios, method="inclusive")
        return f"{median:.2f} ({low:.2f}-{high:.2f})"

    columns = ["1.0.0", "4 players", *PEERS]
    print(f"{'':20}{'steps/s':>9}{'moves':>7}" + "".join(f"{'x ' + c:>18}" for c in columns))
    for name in (*ours, *PEERS):
        row = f"{name:20}{statistics.median(rates[name]):9,.0f}"
        row += f"{statistics.mean(breadths[name]):7.1f}"
        others = [f"{name} in 1.0.0", *columns[1:]] if name in ours else []
        print(row + "".join(f"{ratio(name, other):>18}" for other in others))


if __name__ == "__main__":
    main()
