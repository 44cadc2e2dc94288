import itertools
import re
from pathlib import Path

import pytest

import marblepegs as mp
from tests.helpers import position, widest_position


def resume(command, state, typed, flags=""):
    """Play on from a position; give the output and the moves of the saved game."""
    mp.save_record(mp.Record(state), "game.json")
    status, out, err = command(f"play --resume game.json {flags}", typed)
    assert (status, err) == (0, "")
    return out, [str(move) for move in mp.load_record("game.json").moves]


@pytest.mark.parametrize(
    "typed",
    [
        ["9s t20-t28, e0.4-e0.5"],
        ["2", "2", "1"],
        ["9S", "t20-t28", "e0.4-e0.5"],
        ["help", "1", "", "2", "1", "", "2", "7", "2", "t1", "t28-t29", "1"],
    ],
)
def test_a_move_is_typed_or_picked(command, typed):
    out, moves = resume(command, position({0: "t20 e0.4"}, "2S 9S"), typed)
    assert moves[0] == "9S t20-t28 e0.4-e0.5"
    assert len(moves) == 4
    assert re.search(r"4\. Seat 3 (plays|discards)", out)


def test_refusals_are_explained(command):
    typed = ["2S t20-t23", "discard 2S", "KH", "2", "3", "what"]
    out, moves = resume(command, position({0: "t20"}, "2S 9S"), typed)
    for words in (
        "That is 3 steps forward",
        "you cannot discard",
        "(KH) is not in your hand",
        "9S has no play now",
        "Pick a number from 1 to 2",
        "'what' is not a move",
    ):
        assert words in out
    assert moves == []


@pytest.mark.parametrize(
    ("state", "typed", "move"),
    [
        (position({}, "2S"), ["1"], "discard 2S"),
        (position({}, "AS", must_play="never"), ["1", "2"], "discard AS"),
        (
            position({0: "t20 t40"}, "JS", cards={"J": "forward 1, split 2"}),
            ["1", "t20-t21", "2"],
            "JS t20-t21",
        ),
        (widest_position(), ["9S", "1", "t4-t5", "t7-t15"], "9S t4-t5 t7-t15"),
    ],
)
def test_discarding_finishing_early_and_long_lists(command, state, typed, move):
    assert resume(command, state, typed)[1][0] == move


@pytest.mark.parametrize("ending", [KeyboardInterrupt, EOFError, "quit"])
def test_leaving_loses_nothing_and_overwrites_nothing(command, ending):
    Path("marblepegs-1.json").write_text("another game")
    keys = ["", *itertools.islice(itertools.cycle("123456"), 40)]
    status, out, _ = command("play --seed 1 --players 3 --bot random", [*keys, ending])
    assert status == 0
    assert out.endswith("To go on: marblepegs play --resume marblepegs-2.json\n")
    record = mp.load_record("marblepegs-2.json")
    assert len(record.moves) > 6
    assert record.tags == {"played by": "person random random"}
    command("play --resume marblepegs-2.json")
    assert mp.load_record("marblepegs-2.json") == record
    assert Path("marblepegs-1.json").read_text() == "another game"


def test_a_hand_shows_only_once_its_person_has_the_keyboard(command, monkeypatch):
    state = mp.setup(mp.Rules(players=2), hands={0: ["2S"], 1: ["KH"]})
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    out, _ = resume(command, state, ["", "1", ""], "--people 2")
    first, second = out.split("Seat 1 to the keyboard")
    assert "KH" not in first
    assert first.endswith("\x1b[3J")
    assert "1) KH" in second


def test_a_game_is_played_to_a_win(command):
    out, _ = resume(command, position({0: "t3"}, "AS", marbles=1), ["1", "1"])
    assert "Seat 0 wins after 1 move." in out


def test_if_the_file_can_no_longer_be_written_the_game_goes_elsewhere(command, monkeypatch):
    Path("gone").mkdir()
    mp.save_record(mp.Record(position({}, "2S")), "game.json")
    monkeypatch.setattr("tempfile.tempdir", str(Path.cwd()))

    def typed():
        Path("gone").rename("moved")
        yield "1"

    _, out, _ = command("play --resume game.json --save gone/game.json", typed())
    (file,) = Path.cwd().glob("marblepegs-*.json")
    assert f"saving to {file} instead" in out
    assert len(mp.load_record(file).moves) == 4
