"""The online table under load: ``python -m tests.benchmarks.table``.

It starts ``marblepegs serve`` on 127.0.0.1, held to one core, with its database in a temporary
folder; that needs Linux. Each table has four players' sockets and a game under way. The
moves are worked out beforehand, so that the load costs little to make. A move's delay runs from
when it was due to be sent until the last of the four sockets has its update.
"""

import argparse
import asyncio
import json
import os
import random
import resource
import socket
import statistics
import tempfile
import time
from pathlib import Path

from websockets.asyncio.client import connect

import marblepegs as mp
from tests.web.server import Server

SEATS, PLIES_BEFORE = 4, 40
UNLIMITED = ("--max-connections=0", "--max-messages=0")


class Table:
    def __init__(self, server, rules, seed, plies):
        chance, state = random.Random(seed), mp.new_game(rules, seed=seed)
        start, self.moves = state, []
        while len(self.moves) < PLIES_BEFORE + plies and not state.over:
            self.moves.append((state.ply, state.turn, move := chance.choice(mp.legal_moves(state))))
            state = mp.apply(state, move)
        before = [move for *_, move in self.moves[:PLIES_BEFORE]]
        self.game = server.deal(start, moves=before)
        self.moves = iter(self.moves[PLIES_BEFORE:])
        self.sockets, self.largest = [], 0

    async def join(self, server):
        for seat in range(SEATS):
            line = socket.create_connection(("127.0.0.1", server.port))
            url = f"ws://127.0.0.1:{server.port}/socket"
            self.sockets.append(await connect(url, sock=line, open_timeout=None))
            join = {"type": "join", "version": 2, "key": self.game.keys[seat]}
            await self.sockets[-1].send(json.dumps(join))
            await self.update(self.sockets[-1])

    async def update(self, line):
        while not (text := await line.recv()).startswith('{"type":"update"'):
            if text.startswith(('{"type":"error"', '{"type":"refused"')):
                raise RuntimeError(text)
        self.largest = max(self.largest, len(text.encode()))

    async def play(self, due, gap, until):
        """The delay of each move, sent every `gap` seconds, or with no gap as soon as it can be."""
        delays = []
        while max(due, time.perf_counter()) < until and (move := next(self.moves, None)):
            await asyncio.sleep(due - time.perf_counter())
            ply, seat, move = move
            await self.sockets[seat].send(
                json.dumps({"type": "move", "ply": ply, "move": str(move)})
            )
            for line in self.sockets:
                await self.update(line)
            delays.append(time.perf_counter() - due)
            due = due + gap if gap else time.perf_counter()
        return delays


def cpu_seconds(process):
    """Of all its threads, in user and system mode."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def measure(server, tables, seconds, rate):
    gap = len(tables) / rate if rate else 0
    began, used = time.perf_counter(), cpu_seconds(server.process)
    plays = (
        t.play(began + gap * i / len(tables), gap, began + seconds) for i, t in enumerate(tables)
    )
    delays = [delay for each in await asyncio.gather(*plays) for delay in each]
    wall, used = time.perf_counter() - began, cpu_seconds(server.process) - used
    cuts = statistics.quantiles(delays, n=100)
    print(
        f"{f'{rate} a second' if rate else 'flat out':14}{len(delays):7}{len(delays) / wall:10.0f}"
        f"{len(delays) / used:14.0f}{1000 * cuts[49]:11.1f}{1000 * cuts[98]:9.1f}"
    )


async def load(server, tables, args):
    for first in range(0, len(tables), 10):
        await asyncio.gather(*(table.join(server) for table in tables[first : first + 10]))
    print(f"{len(tables)} tables of {SEATS} sockets, {args.preset}")
    print(
        f"{'load':14}{'moves':>7}{'moves/s':>10}{'moves/CPU s':>14}{'median ms':>11}{'p99 ms':>9}"
    )
    for rate in (args.rate, 0):
        await measure(server, tables, args.seconds, rate)
    print(f"largest update: {max(table.largest for table in tables)} bytes")
    await asyncio.gather(*(line.close() for table in tables for line in table.sockets))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=4, help="of each of the two loads")
    parser.add_argument("--rate", type=int, default=500, help="moves a second in the steady load")
    parser.add_argument("--preset", default="classic", choices=mp.Rules.presets())
    args = parser.parse_args()

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, SEATS * args.tables + 256), most))
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[:1])  # The server inherits this.
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), *UNLIMITED, module="marblepegs serve") as server,
    ):
        os.sched_setaffinity(0, cores[1:] or cores)
        plies = int(args.seconds * (args.rate + 4000) / args.tables) + 2
        rules = mp.Rules.preset(args.preset)
        tables = [Table(server, rules, seed, plies) for seed in range(args.tables)]
        asyncio.run(load(server, tables, args))


if __name__ == "__main__":
    main()
