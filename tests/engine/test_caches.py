import sys
from concurrent.futures import ThreadPoolExecutor

import marblepegs as mp
from marblepegs.engine import routes, tables
from tests.helpers import playout


def game(rules, seed):
    return [after for _, _, after in playout(mp.new_game(rules, seed=seed), seed, limit=120)]


def forget():
    tables._kept.clear()
    routes.movers_for.cache_clear()


def test_threads_sharing_rules_play_the_same_games_as_one_thread(monkeypatch):
    shared = [mp.Rules.pegs_and_jokers(players=players) for players in (3, 4, 6)]
    work = [(rules, seed) for seed in range(8) for rules in shared]
    alone = [game(*each) for each in work]
    # Empty tables, too little room for them all, and a switch of thread at every chance.
    forget()
    monkeypatch.setattr(tables, "MAX_KEPT", 2)
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            together = list(pool.map(lambda each: game(*each), work))
    finally:
        sys.setswitchinterval(interval)
    assert together == alone


def test_only_so_many_tables_are_kept_and_losing_one_changes_nothing():
    forget()
    before = game(mp.Rules(), 1)
    for steps in range(1, 21):
        for kind in ("forward", "back"):
            mp.legal_moves(mp.new_game(mp.Rules(cards={"J": f"{kind} {steps}"}), seed=1))
    assert len(tables._kept) == tables.MAX_KEPT
    assert game(mp.Rules(), 1) == before


def test_equal_rules_share_their_tables():
    assert tables.tables_for(mp.Rules(players=5)) is tables.tables_for(mp.Rules(players=5))
