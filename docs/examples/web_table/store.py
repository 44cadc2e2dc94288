"""Games in SQLite: an opening state, the moves since, and the keys that open the table."""

import json
import secrets
import sqlite3
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Literal

import marblepegs as mp

SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, start TEXT, players TEXT);
CREATE TABLE IF NOT EXISTS moves (game INTEGER, ply INTEGER, move TEXT, PRIMARY KEY (game, ply));
CREATE TABLE IF NOT EXISTS links (key TEXT PRIMARY KEY, game INTEGER, role TEXT, seat INTEGER);
"""


@dataclass(frozen=True)
class Player:
    name: str
    bot: bool = False


@dataclass(frozen=True)
class Link:
    """What a key opens. Each key is drawn by itself, so none can be worked out from another."""

    key: str
    game: int
    role: Literal["host", "player", "spectator"]
    seat: int | None


class Store:
    def __init__(self, path: str) -> None:
        self._db = sqlite3.connect(path)
        self._db.executescript(SCHEMA)

    def close(self) -> None:
        self._db.close()

    def create(self, start: mp.State, players: Sequence[Player]) -> Link:
        """Keep a new game, and return the host's link to it."""
        seats = [("player", seat) for seat, player in enumerate(players) if not player.bot]
        with self._db:
            (game,) = self._db.execute(
                "INSERT INTO games (start, players) VALUES (?, ?) RETURNING id",
                (mp.to_json(start), json.dumps([asdict(player) for player in players])),
            ).fetchone()
            self._db.executemany(
                "INSERT INTO links VALUES (?, ?, ?, ?)",
                [
                    (secrets.token_urlsafe(16), game, role, seat)
                    for role, seat in [("host", None), *seats, ("spectator", None)]
                ],
            )
        return self.links(game)[0]

    def find(self, key: str) -> Link | None:
        row = self._db.execute("SELECT * FROM links WHERE key = ?", (key,)).fetchone()
        return Link(*row) if row else None

    def links(self, game: int) -> list[Link]:
        """The host's link, then the players' in the order of their seats, then the spectators'."""
        rows = self._db.execute("SELECT * FROM links WHERE game = ? ORDER BY rowid", (game,))
        return [Link(*row) for row in rows]

    def players(self, game: int) -> list[Player]:
        (text,) = self._db.execute("SELECT players FROM games WHERE id = ?", (game,)).fetchone()
        return [Player(**fields) for fields in json.loads(text)]

    def start(self, game: int) -> mp.State:
        (text,) = self._db.execute("SELECT start FROM games WHERE id = ?", (game,)).fetchone()
        return mp.from_json(text, mp.State)

    def record(self, game: int) -> mp.Record:
        rows = self._db.execute("SELECT move FROM moves WHERE game = ? ORDER BY ply", (game,))
        return mp.Record(self.start(game), [mp.parse_move(move) for (move,) in rows])

    def add_move(self, game: int, ply: int, move: mp.Move) -> None:
        with self._db:
            self._db.execute("INSERT INTO moves VALUES (?, ?, ?)", (game, ply, str(move)))
