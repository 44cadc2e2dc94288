"""The ``marblepegs`` command.

Each subcommand is a module with ``configure(parser)`` and ``run(args)``, which returns the exit
status. Only the module of the subcommand that is run gets imported.
"""

import argparse
import importlib
import sys
from collections.abc import Sequence

import marblepegs as mp
from marblepegs.cli.common import printable
from marblepegs.cli.process import finish, one_interrupt, prepare_streams

_COMMANDS = {
    "demo": "play a whole game at random and show how it ends",
    "play": "play in the terminal, against bots or other people",
    "replay": "show a saved game",
    "serve": "run the online table, for play in a browser",
    "simulate": "let bots play many games, to see what a house rule does",
    "schema": "print the JSON Schema of every form, or TypeScript declarations",
    "conformance": "check a port of the rules, or export the test suite",
}


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="marblepegs", description="The card-and-marble race game Pegs & Marbles."
    )
    parser.add_argument("--version", action="version", version=f"marblepegs {mp.__version__}")
    commands = parser.add_subparsers(dest="subcommand", required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        # Abbreviated flags would stop working when a later release adds a flag that begins alike.
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if argv and argv[0] == name:
            module = importlib.import_module(f"marblepegs.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(argv)


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename is not None:
        return f"{error.filename}: {error.strerror}"
    return str(error)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    prepare_streams()
    complaint = ""
    try:
        args = _parse(sys.argv[1:] if argv is None else argv)
        with one_interrupt():
            status: int = args.run(args)
            sys.stdout.flush()
    except BrokenPipeError:  # The reader, such as `head`, has gone.
        return 141
    except KeyboardInterrupt:
        return 130
    except (mp.MarblePegsError, OSError) as error:
        complaint = f"marblepegs: {printable(_cause(error))}\n"
        return 1
    finally:
        finish(sys.stdout)
        finish(sys.stderr, complaint)
    return status
