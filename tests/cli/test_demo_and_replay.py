import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import marblepegs as mp
from marblepegs import render
from tests.helpers import position


def test_the_module_plays_a_game_to_a_win():
    command = [sys.executable, "-m", "marblepegs", "demo", "--teams", "2", "--seed", "1"]
    out = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert out.splitlines()[-1].startswith(("Seats 0 and 2 win after", "Seats 1 and 3 win after"))
    assert "\x1b" not in out


def test_a_demo_follows_its_seed_and_flags_and_replays(command):
    Path("house.toml").write_text("players = 6\nmarbles = 2")
    line = "demo --rules house.toml --players 2 --seed 3 --save game.json"
    status, out, _ = command(line)
    record = mp.load_record("game.json")
    assert (status, record.start) == (0, mp.new_game(mp.Rules(players=2, marbles=2), seed=3))
    assert command(line)[1] == out
    assert f"plays {record.moves[-1]}.\n\n{render.text(record.state)}\n" in out
    assert out.endswith(f"Seat {record.state.winners[0]} wins after {record.state.ply} moves.\n")
    assert command("replay game.json")[1].endswith(out)


def test_a_demo_that_cannot_end_says_so(command, monkeypatch):
    monkeypatch.setattr("marblepegs.cli.demo.MAX_PLIES", 10)
    assert "Nobody has won after 10 moves" in command("demo")[1]


def test_replay_stops_at_a_ply_and_draws_it(command):
    start = position({0: "t20", 1: "t22"}, "2S")
    record = mp.Record(start, [mp.parse_move("2S t20-t22")], {"name": "\x1b[2J\n"})
    mp.save_record(record.play(mp.legal_moves(record.state)[0]), "game.json")
    status, out, _ = command("replay game.json --ply 1 --svg board.svg")
    assert status == 0
    assert out.splitlines()[:3] == [
        r"name: \x1b[2J\n",
        "Rules()",
        "   1. Seat 0 plays 2S t20-t22; seat 1's marble on t22 goes to its start.",
    ]
    assert out.endswith("Seat 1 is to move after 1 move.\n")
    assert ElementTree.parse("board.svg").find(".//*[@data-leg='t20-t22']") is not None
    assert command("replay game.json --ply 0")[1].endswith("Seat 0 is to move after 0 moves.\n")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("demo --players 5 --teams 2", "5 players cannot form 2 equal teams"),
        ("demo --seed -1", "seed must be from 0"),
        ("demo --rules bad.txt", "bad.txt: playrs: unknown key"),
        ("demo --rules good.toml --save good.toml", "would overwrite the input"),
        ("demo --save nowhere/game.json", "nowhere/game.json: No such file"),
        ("replay bad.txt", "bad.txt: not JSON"),
        ("replay none.json", "none.json: No such file"),
        ("replay game.json --ply 1", "runs from ply 0 to 0"),
        ("replay game.json --svg ./game.json", "would overwrite the input"),
        ("play --save game.json", "game.json exists; go on with it by --resume"),
        ("play --save nowhere/game.json", "No such file"),
        ("play --resume game.json --players 2", "--players cannot change a saved game"),
        ("play --people 5", "only 4 seats"),
    ],
)
def test_bad_input_gives_one_line_and_changes_no_file(command, line, words):
    Path("bad.txt").write_text("playrs = 4")
    Path("good.toml").write_text("marbles = 1")
    mp.save_record(mp.Record(mp.new_game()), "game.json")
    before = {file: file.read_bytes() for file in Path().iterdir()}
    status, out, err = command(line)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert words in err
    assert {file: file.read_bytes() for file in Path().iterdir()} == before
