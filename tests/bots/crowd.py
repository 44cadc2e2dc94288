"""The bots' worst case."""

import marblepegs as mp


def crowded_view():
    """Eight players in two teams, every marble on the track, and a hand of splits."""
    marbles = {seat: [f"t{18 * seat + 4 + 2 * n}" for n in range(5)] for seat in range(8)}
    hand = ["9S", "9H", "9D", "9C", "7S", "7H"]
    return mp.view(mp.setup(mp.Rules(players=8, teams=2), marbles=marbles, hands={0: hand}), 0)
