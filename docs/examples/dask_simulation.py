"""Compare two house rules on a local Dask cluster: python dask_simulation.py [GAMES]

It needs Dask, which marblepegs does not: pip install "dask[distributed]"
"""

import sys

from dask.distributed import Client, LocalCluster

import marblepegs as mp
from marblepegs.bots import simulate


def main(games: int = 200) -> None:
    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,  # The games are pure Python, so only processes run side by side.
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
    with cluster, Client(cluster) as client:
        for exact_finish in (True, False):
            rules = mp.Rules(teams=2, exact_finish=exact_finish)
            plies = simulate(rules, games=games, executor=client.get_executor()).plies
            print(f"{rules}: {plies.value:.1f} plies ({plies.low:.1f} to {plies.high:.1f})")


# Dask's workers import this file, and must not start clusters of their own.
if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
