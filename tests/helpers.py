"""Shorthand that many tests share."""

import random

import marblepegs as mp


def position(marbles, hand, turn=0, **options):
    """A state from text: position({0: "t8 e0.5"}, "7H JK", teams=2)."""
    return mp.setup(
        mp.Rules(**options),
        marbles={seat: places.split() for seat, places in marbles.items()},
        hands={turn: hand.split()},
        turn=turn,
    )


def marbles_out(game):
    """The places of the marbles that are out of their start, as text, for seats that have any."""
    out = {
        seat: [str(place) for place in places if not isinstance(place, mp.Start)]
        for seat, places in enumerate(game.marbles)
    }
    return {seat: places for seat, places in out.items() if places}


def playout(state, seed=0, limit=20_000):
    """Yield (state, move, next state) for each step of a random game."""
    rng = random.Random(seed)
    while not state.over and state.ply < limit:
        moves = mp.legal_moves(state)
        move = moves[int(rng.random() * len(moves))]
        after = mp.apply(state, move)
        yield state, move, after
        state = after
