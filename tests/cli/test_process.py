"""Every command copes with streams that are closed or fail, and with Ctrl-C at any moment."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import marblepegs as mp
from tests.helpers import position

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it needs a shell and signals")

LINES = [
    "demo --rules short.toml --seed 1",
    "play --resume game.json",
    "replay game.json",
    "simulate --rules short.toml --bots random --games 2 --json",
    "conformance --export",
    "schema",
    "--help",
]
each_command = pytest.mark.parametrize("line", LINES, ids=lambda line: line.split()[0])


@pytest.fixture
def shell(tmp_path, monkeypatch):
    """Run the command in a process, after any Python of ``first``; give status, output, errors."""
    monkeypatch.chdir(tmp_path)
    Path("short.toml").write_text("players = 2\nmarbles = 1")
    mp.save_record(mp.Record(position({}, "2S")), "game.json")
    path = os.pathsep.join([str(tmp_path), str(Path(mp.__file__).parents[1])])

    def run(line, first="", program="-m marblepegs", **options):
        Path("sitecustomize.py").write_text(first)
        done = subprocess.run(
            f'exec "{sys.executable}" {program} {line}',
            shell=True,
            env={**os.environ, "PYTHONPATH": path, "PYTHONUNBUFFERED": ""},
            # A test run in the background would pass on its deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            **{"input": b"", "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options},
        )
        return done.returncode, done.stdout, done.stderr

    return run


@each_command
def test_closed_input_and_errors_leave_the_result_whole(shell, line):
    usual = shell(line)
    assert (usual[0], usual[2]) == (0, b"")
    assert shell(f"{line} <&- 2>&-") == usual


@each_command
def test_closed_output_is_dropped(shell, line):
    assert shell(f"{line} >&-") == (0, b"", b"")


def test_a_game_is_saved_whole_with_every_stream_closed(shell):
    assert shell(f"{LINES[0]} --save new.json <&- >&- 2>&-")[0] == 0
    assert mp.load_record("new.json").state.over


@pytest.mark.parametrize(("line", "status"), [(LINES[0], 141), (LINES[1], 141), ("--help", 0)])
def test_a_reader_that_has_gone_ends_the_command_quietly(shell, line, status):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        assert shell(line, stdout=pipe) == (status, None, b"")


def test_a_stream_that_fails_gives_one_line_and_status_1(shell):
    for line in (f"{LINES[0]} 1<short.toml", f"{LINES[1]} 0>other"):
        status, _, errors = shell(line)
        assert (status, errors) == (1, b"marblepegs: [Errno 9] Bad file descriptor\n")


@pytest.mark.parametrize("errors", ["2>&-", "2<short.toml"])
def test_a_complaint_that_cannot_be_written_keeps_its_status_and_stays_out_of_the_output(
    shell, errors
):
    assert shell(f"replay none.json {errors}") == (1, b"", b"")
    assert shell(f"replay --no-such-flag {errors}") == (2, b"", b"")


def test_bytes_that_are_no_text_are_a_line_like_any_other(shell, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    status, _, errors = shell(f"{LINES[1]} --language bg", input=b"\xff\xfe\n1\n")
    assert (status, errors) == (0, b"")
    assert str(mp.load_record("game.json").moves[0]) == "discard 2S"


ON_IMPORT = """import signal, sys
class Interrupter:
    def find_spec(self, name, *_):
        if name == {!r}:
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Interrupter())
"""
ON_EXIT = "import atexit, signal; atexit.register(signal.raise_signal, signal.SIGINT)"


@pytest.mark.parametrize("program", ["-m marblepegs", "bin/marblepegs"])
@pytest.mark.parametrize(
    "moment",
    [*map(ON_IMPORT.format, ["attrs", "marblepegs.cli", "marblepegs.cli.demo"]), ON_EXIT],
    ids=["package", "cli", "command", "exit"],
)
def test_ctrl_c_while_loading_or_leaving_gives_no_traceback(shell, program, moment):
    Path("bin").mkdir()
    Path("bin/marblepegs").write_text("from marblepegs.cli import main; raise SystemExit(main())")
    status, _, errors = shell(LINES[0], moment, program)
    assert (status, errors) == (-signal.SIGINT, b"")


def test_ctrl_c_while_the_signal_module_loads_gives_no_traceback(shell):
    moment = ON_IMPORT.format("signal") + "\nimport sys; del sys.modules['signal']"
    status, _, errors = shell(LINES[0], moment, "-m marblepegs")
    assert (status, errors) == (130, b"")


def test_a_program_that_imports_the_package_keeps_its_ctrl_c(shell):
    Path("own.py").write_text("import marblepegs, signal; signal.raise_signal(signal.SIGINT)")
    assert b"KeyboardInterrupt" in shell("", program="-m own")[2]


@pytest.fixture
def ctrl_c():
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda *_: signal.raise_signal(signal.SIGINT)
    assert signal.signal(signal.SIGINT, usual) is signal.default_int_handler


def test_ctrl_c_gives_status_130(command, monkeypatch, ctrl_c):
    monkeypatch.setattr(mp, "legal_moves", ctrl_c)
    assert command("demo") == (130, "", "")


@pytest.mark.parametrize(("grace", "status"), [(1000, 0), (0, 130)], ids=["at once", "later"])
def test_a_second_ctrl_c_stops_the_saving_only_if_that_takes_long(
    command, monkeypatch, ctrl_c, grace, status
):
    mp.save_record(mp.Record(position({}, "2S")), "game.json")
    save = mp.save_record
    monkeypatch.setattr("marblepegs.cli.process._GRACE", grace)

    def typed():
        yield "1"
        monkeypatch.setattr(mp, "save_record", lambda *args: ctrl_c() or save(*args))
        ctrl_c()

    assert command("play --resume game.json --bot random", typed())[::2] == (status, "")
    assert len(mp.load_record("game.json").moves) == (1 if status else 4)
