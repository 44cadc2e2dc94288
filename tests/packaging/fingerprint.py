"""Print a digest of some games and of all that is derived from them. It must be the same anywhere.

It needs nothing but the installed package, so that it also runs in Pyodide.
"""

import hashlib

import marblepegs as mp
from marblepegs import bots, render

GAMES = [
    (mp.Rules(), 0),
    (mp.Rules.pegs_and_jokers(players=6, marbles=3), 2**256 - 1),
    (mp.Rules(players=3, exact_finish=False, draw="after", cards={"9": "seesaw 9, hit"}), 7),
    (mp.Rules.preset("dog", marbles=2), 11),
    (mp.Rules.preset("keezen", players=3, sides=5, marbles=2, mercy=2), 12),
]
BOTS = [bots.RandomBot(1), bots.GreedyBot(2)]

for rules, seed in GAMES:
    digest = hashlib.sha256()
    record = mp.Record(mp.new_game(rules, seed=seed))
    while not (state := record.state).over and state.ply < 1000:
        seen = mp.view(state, state.turn)
        bot = bots.SearchBot(3) if state.ply % 40 == 39 else BOTS[state.turn % 2]
        move = bot.choose(seen)
        digest.update(
            mp.to_json([*mp.legal_moves(seen), *mp.events(state, move, viewer=0)]).encode()
        )
        record = record.play(move)
    digest.update((mp.to_json([record, state]) + render.svg(state) + render.text(state)).encode())
    print(state.ply, state.shuffles, state.winners, digest.hexdigest())
