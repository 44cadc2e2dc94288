"""``marblepegs simulate``."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import marblepegs as mp
from marblepegs.bots import GreedyBot, RandomBot, simulate

QUICK = "simulate --rules quick.toml --bots greedy random --games 6"


@pytest.fixture(autouse=True)
def quick_rules(tmp_path):
    (tmp_path / "quick.toml").write_text("players = 2\nmarbles = 1\n")


def test_the_table_has_every_figure_with_its_interval(command):
    status, out, err = command(QUICK)
    assert (status, err) == (0, "")
    assert out.startswith("Rules(players=2, marbles=1)\nBots: greedy, random. Games: 6. Deals: 3.")
    assert [line.split("  ")[0] for line in out.splitlines() if " to " in line] == [
        "Wins of seat 0 (first)",
        "Wins of seat 1",
        "Wins of bot 0 (greedy)",
        "Wins of bot 1 (random)",
        "Plies per game",
        "Bumps per game",
        "Turns with only a discard",
    ]


def test_json_holds_what_was_asked_and_what_the_library_finds(command):
    data = json.loads(command(f"{QUICK} --seed 9 --json")[1])
    rules = mp.from_data(data["rules"], mp.Rules)
    result = simulate(rules, [GreedyBot(0), RandomBot(1)], games=6, seed=9)
    assert (data["bots"], data["seed"], data["games"]) == (["greedy", "random"], "9", 6)
    assert data["wins_by_bot"][0]["low"] == result.wins_by_bot[0].low
    assert data["plies"]["value"] == result.plies.value


def test_an_unfinished_single_game_is_reported_in_strict_json(command):
    data = json.loads(command("simulate --games 1 --max-plies 5 --json")[1])
    assert data["unfinished"] == 1
    assert data["plies"] == {"value": 5, "low": 0, "high": None}


def test_jobs_do_not_change_the_result(command):
    assert command(f"{QUICK} --json --jobs 2") == command(f"{QUICK} --json")


def test_a_terminal_gets_progress_that_is_wiped_at_the_end(command, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    shown = command(QUICK)[2].split("\r")
    assert shown == ["", "2 of 6 games", "4 of 6 games", "6 of 6 games", " " * 12, ""]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--teams 2 --bots greedy random search", "at most one for each team"),
        ("--players 5 --teams 2", "5 players cannot form 2 equal teams"),
        ("--rules missing.toml", "missing.toml"),
    ],
)
def test_an_impossible_request_gets_one_line(command, flags, words):
    status, out, err = command(f"simulate {flags}")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert words in err


@pytest.mark.parametrize("flags", ["--games 0", "--jobs 0", "--bots clever", "--max-plies x"])
def test_a_bad_flag_is_a_usage_error(command, flags):
    with pytest.raises(SystemExit, match="2"):
        command(f"simulate {flags}")


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal and process groups")
def test_ctrl_c_stops_the_workers_without_a_traceback():
    screen, terminal = os.openpty()
    flags = ["--games", "1000000", "--max-plies", "50", "--jobs", "2"]
    with subprocess.Popen(
        [sys.executable, "-m", "marblepegs", "simulate", *flags],
        cwd=Path(__file__).parents[2],
        stderr=terminal,
        start_new_session=True,
    ) as process:
        os.close(terminal)
        watchdog = threading.Timer(60, os.killpg, (process.pid, signal.SIGKILL))
        watchdog.start()  # A hang then fails the test instead of stopping the run.
        shown = b""
        while b"\r20 of" not in shown:
            shown += os.read(screen, 1000)
        os.killpg(process.pid, signal.SIGINT)
        with contextlib.suppress(OSError):  # Linux's way of saying that every writer has gone.
            while more := os.read(screen, 1000):
                shown += more
    watchdog.cancel()
    os.close(screen)
    assert process.returncode == 130
    assert b"Traceback" not in shown
