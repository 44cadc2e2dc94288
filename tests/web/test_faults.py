"""Kills, locks, damage and broken requests."""

import asyncio
import json
import socket
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

import marblepegs as mp
from marblepegs import web
from marblepegs.web.database import Database
from tests.web.server import ENDLESS, Server, played

OPENING = mp.setup(mp.Rules(players=2), marbles={0: ["t10"]}, hands={0: ["2S"]})
MOVE = {"type": "move", "ply": 0, "move": "2S t10-t12"}


def test_no_move_that_anybody_heard_of_is_lost_when_the_server_is_killed(tmp_path, sit):
    with Server(tmp_path) as server:
        games = [server.deal(mp.new_game(ENDLESS, seed=seed), bots=[0, 1]) for seed in range(4)]
        for _ in range(2):
            watchers = [sit(game.keys[None], server) for game in games]
            for _ in range(10):
                watchers[-1].wait_for("update")
            server.kill()  # The bots are moving as fast as they can at every table.
            for game, watcher in zip(games, watchers, strict=True):
                with pytest.raises(ConnectionClosed):
                    watcher.wait_for("nothing")
                heard, states = watcher.latest["update"], server.record(game).states()
                assert heard["marbles"] == [
                    mp.to_data(each) for each in states[heard["ply"]].marbles
                ]
            server.restart()


def test_a_locked_database_holds_up_only_the_move_that_must_be_saved(server, sit):
    here, there = server.deal(OPENING), server.deal(OPENING)
    mover, partner = sit(here.keys[0]), sit(here.keys[1])
    with closing(sqlite3.connect(server.db)) as db:
        db.execute("BEGIN IMMEDIATE")
        mover.send(MOVE)
        assert sit(there.keys[0]).do("choose", ply=0, card="2S", legs=[])["choices"]["offers"]
        assert partner.catch_up()["update"]["ply"] == 0
    # Had the server stood still, it would have given the move up before it answered the others.
    assert mover.read_until(lambda message: message["type"] != "seats")["ply"] == 1


def test_a_lock_that_stays_fails_the_write_and_the_next_one_works(tmp_path, monkeypatch):
    monkeypatch.setattr("marblepegs.web.database.LOCK_SECONDS", 0)
    database = Database(tmp_path / "db", lambda db: db.execute("CREATE TABLE t (n)"))

    async def write():
        return await database.write(lambda db: db.execute("INSERT INTO t VALUES (1)").lastrowid)

    with closing(sqlite3.connect(tmp_path / "db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            asyncio.run(write())
    assert asyncio.run(write()) == 1


def test_a_write_that_fails_leaves_nothing_and_spares_those_committed_with_it(tmp_path):
    database = Database(tmp_path / "db", lambda db: db.execute("CREATE TABLE t (n UNIQUE)"))

    def insert(*numbers):
        rows = [(number,) for number in numbers]
        return database.write(lambda db: db.executemany("INSERT INTO t VALUES (?)", rows).rowcount)

    async def together():
        done = await asyncio.gather(insert(1), insert(2, 1), insert(3), return_exceptions=True)
        return done, await database.read(lambda db: db.execute("SELECT n FROM t").fetchall())

    (first, second, third), rows = asyncio.run(together())
    assert (first, type(second), third, rows) == (1, sqlite3.IntegrityError, 1, [(1,), (3,)])


def test_a_bot_tries_again_when_its_move_could_not_be_saved(server, sit):
    game = server.deal(OPENING, bots=[0])
    server.sql(
        f"CREATE TRIGGER stuck BEFORE INSERT ON moves WHEN NEW.game = {game.id} "
        "BEGIN SELECT RAISE(FAIL, 'no room for the bot'); END"
    )
    watcher = sit(game.keys[None])
    while "no room for the bot" not in server.log.read_text():
        assert watcher.catch_up()["update"]["ply"] == 0
    server.sql("DROP TRIGGER stuck")
    assert watcher.wait_for("update")["ply"] == 1


@pytest.mark.parametrize(
    ("damage", "part"),
    [
        ("UPDATE games SET start = '{' WHERE id = ?", "its opening position"),
        ("UPDATE games SET start = NULL WHERE id = ?", "its opening position"),
        ("DELETE FROM games WHERE id = ?", "its opening position"),
        ("UPDATE games SET players = '[]' WHERE id = ?", "its list of players"),
        ("UPDATE games SET players = '[{}, 1]' WHERE id = ?", "its list of players"),
        ("UPDATE moves SET move = 'give 7H' WHERE game = ? AND ply = 4", "move 5"),
        ("UPDATE moves SET move = 'resign x' WHERE game = ? AND ply = 4", "move 5"),
        ("UPDATE moves SET move = NULL WHERE game = ? AND ply = 4", "move 5"),
        ("DELETE FROM moves WHERE game = ? AND ply = 4", "move 5"),
    ],
)
def test_a_damaged_game_closes_its_socket_with_a_reason(server, join, sit, damage, part):
    record = played(mp.new_game(seed=1), 8)
    game, sound = (server.deal(record.start, moves=record.moves) for _ in range(2))
    server.sql(damage, game.id)
    for version in (1, 2):
        closed = join(game.keys[0], version=version).closing()
        assert closed == (4500, f"The saved game is damaged in {part}.")
    assert "7H" not in server.log.read_text()
    assert sit(sound.keys[0]).latest["update"]["ply"] == 8


def read_only(path):
    """File modes do not bind root. SQLite only reads a file that a later version must write."""
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE other (n)")
    data = bytearray(path.read_bytes())
    data[18] = 3
    path.write_bytes(data)


def read_only_with_games(path):
    web.app(path)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    data = bytearray(path.read_bytes())
    data[18] = 3
    path.with_name("copy").write_bytes(data)
    return path.with_name("copy")


def foreign(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE games (title, year)")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (
            lambda path: path.write_text("A letter, and no database. " * 9) and None,
            "not a database",
        ),
        (read_only, "readonly"),
        (read_only_with_games, "readonly"),
        (foreign, "no such column"),
    ],
)
def test_a_file_that_cannot_keep_games_is_refused_untouched(tmp_path, spoil, cause):
    path = spoil(tmp_path / "db") or tmp_path / "db"
    before = path.read_bytes()
    with pytest.raises(mp.MarblePegsError, match=f"games cannot be kept here: .*{cause}"):
        web.app(path)
    assert path.read_bytes() == before


def test_a_post_that_is_dropped_logs_no_traceback(server):
    head = "POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        line.sendall(f"{head}Content-Length: 99\r\nExpect: 100-continue\r\n\r\n".encode())
        assert b"100 Continue" in line.recv(99)  # So the server is reading the body.
        line.sendall(b"{")
    for _ in range(3):
        assert server.request("GET", "/api/lobby")[0] == 200
    assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize(
    "body",
    [
        [],
        {"preset": "ludo", "options": {}},
        {"preset": "dog", "options": {"name": 1}},
        {"preset": "dog", "options": {"cls": 1}},
        {"preset": "dog", "options": {"cards": []}},
        {"preset": "dog", "options": {"cards": {"J": 1}}},
        {"preset": "dog", "options": {"deal": [[]]}},
        {"preset": "dog", "options": {"players": {}}},
        {"preset": "dog", "options": {"\ud800": 1}},
    ],
)
def test_a_preview_of_nonsense_is_refused(server, body):
    assert server.request("POST", "/api/preview", json.dumps(body))[0] == 400
