"""The example's own command, run as a process, with games of known deals put in its database."""

import http.client
import json
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import marblepegs as mp
from docs.examples.web_table.store import Player, Store

ROOT = Path(__file__).parents[2]
PATIENCE = 60  # Seconds. Only a failing test waits this long.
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
        self.command = [sys.executable, "-m", module, f"--port={self.port}", f"--db={self.db}"]
        self.command += ["--bot-delay=0", *options]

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
        assert "Exception in ASGI" not in self.log.read_text()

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

    def store(self):
        return closing(Store(str(self.db)))

    def deal(self, start: mp.State, names: Sequence[str] = (), bots: Sequence[int] = ()) -> Game:
        names = names or [f"Seat {seat}" for seat in range(start.rules.players)]
        with self.store() as store:
            host = store.create(start, [Player(n, seat in bots) for seat, n in enumerate(names)])
        return self.game(host.key)

    def game(self, host_key: str) -> Game:
        with self.store() as store:
            host, *others = store.links(store.find(host_key).game)
        return Game(host.game, host.key, {link.seat: link.key for link in others})

    def record(self, game: Game) -> mp.Record:
        with self.store() as store:
            return store.record(game.id)
