"""The ``marblepegs`` command.

Each subcommand is a module with ``configure(parser)`` and ``run(args)``, which returns the exit
status. Only the module of the subcommand that is run gets imported.
"""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

import marblepegs as mp
from marblepegs.cli.common import printable

_COMMANDS = {
    "demo": "play a whole game at random and show how it ends",
    "play": "play in the terminal, against bots or other people",
    "replay": "show a saved game",
    "simulate": "let bots play many games, to see what a house rule does",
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


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    args = _parse(sys.argv[1:] if argv is None else argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has gone. Python would complain again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    except (mp.MarblePegsError, OSError) as error:
        named = isinstance(error, OSError) and error.filename is not None
        message = f"{error.filename}: {error.strerror}" if named else str(error)  # type: ignore[union-attr]
        print(f"marblepegs: {printable(message)}", file=sys.stderr)
        return 1
    return status
