"""The server as a process. Games of known deals go in its database as release 1.0.0 put them."""

import http.client
import json
import random
import secrets
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import marblepegs as mp

ROOT = Path(__file__).parents[2]
PATIENCE = 60  # Seconds. Only a failing test waits this long.
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# No card moves a marble beyond its come-out.
ENDLESS = mp.Rules(players=2, cards={rank.value: "release" for rank in mp.Rank})


@dataclass(frozen=True)
class Game:
    id: int
    host: str
    keys: dict[int | None, str]  # By seat; None is the spectators'.


class Server:
    def __init__(self, folder, *options, module="docs.examples.web_table", cwd=ROOT):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self.db, self.log, self.cwd = folder / "games.sqlite3", folder / "server.log", cwd
        self.command = [sys.executable, "-m", *module.split(), f"--port={self.port}"]
        self.command += [f"--db={self.db}", "--bot-delay=0", *options]

    def __enter__(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self.command, cwd=self.cwd, stdout=log, stderr=log)
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                self.request("GET", "/")
            except ConnectionError:
                time.sleep(0.02)
            else:
                return self
        self.kill()
        raise RuntimeError(f"the server did not start:\n{self.log.read_text()}")

    def __exit__(self, *error):
        self.kill()
        assert "Traceback" not in self.log.read_text()

    def kill(self):
        """Stop it as a crash would, with no chance to save anything."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.__enter__()

    def request(self, method, path, body=None, content_type="application/json"):
        """The status, text and headers of a response."""
        if isinstance(body, dict | list):
            body = json.dumps(body)
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as web:
            web.request(method, path, body, {"Content-Type": content_type})
            response = web.getresponse()
            return response.status, response.read().decode(), response.headers

    def sql(self, statement, *values):
        with opened(self.db) as db:
            return db.execute(statement, values).fetchall()

    def deal(self, start, names=(), bots=(), moves=(), **seating) -> Game:
        return deal(self.db, start, names, bots, moves, **seating)

    def game(self, host_key: str) -> Game:
        [(number,)] = self.sql("SELECT game FROM links WHERE key = ?", host_key)
        rows = self.sql("SELECT seat, key FROM links WHERE game = ? AND role != 'host'", number)
        return Game(number, host_key, dict(rows))

    def record(self, game: Game) -> mp.Record:
        [(start,)] = self.sql("SELECT start FROM games WHERE id = ?", game.id)
        rows = self.sql("SELECT move FROM moves WHERE game = ? ORDER BY ply", game.id)
        moves = [mp.from_data(text, mp.Move | mp.Resign) for (text,) in rows]
        return mp.Record(mp.from_json(start, mp.State), moves)


@contextmanager
def opened(path):
    with closing(sqlite3.connect(path, timeout=PATIENCE)) as db, db:
        yield db


def deal(path, start, names=(), bots=(), moves=(), claims=False, clock=0) -> Game:
    """Put a game in a database that a server has opened."""
    seats = range(start.rules.players)
    players = [{"name": names[s] if names else f"Seat {s}", "bot": s in bots} for s in seats]
    host = secrets.token_urlsafe(16)
    keys = {seat: secrets.token_urlsafe(16) for seat in [*seats, None] if seat not in bots}
    with opened(path) as db:
        row = mp.to_json(start), json.dumps(players)
        number = db.execute("INSERT INTO games (start, players) VALUES (?, ?)", row).lastrowid
        links = [(host, number, "host", None)]
        links += [(k, number, "spectator" if s is None else "player", s) for s, k in keys.items()]
        db.executemany("INSERT INTO links VALUES (?, ?, ?, ?)", links)
        rows = [(number, ply, str(move)) for ply, move in enumerate(moves, start.ply)]
        db.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)
        if claims or clock:
            row = number, claims, clock, json.dumps([None for _ in seats])
            db.execute("INSERT INTO seatings VALUES (?, ?, ?, ?)", row)
    return Game(number, host, keys)


def played(start, plies, seed=0) -> mp.Record:
    """A game after so many random moves, or fewer if it ends."""
    record, chance = mp.Record(start), random.Random(seed)
    while record.state.ply < plies and not record.state.over:
        record = record.play(chance.choice(mp.legal_moves(record.state)))
    return record
