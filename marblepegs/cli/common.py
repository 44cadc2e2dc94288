"""Flags and wording that several subcommands share."""

import argparse
import os
import sys
from collections.abc import Callable

import marblepegs as mp
from marblepegs.model.rules import changed_options


def printable(text: str) -> str:
    """Users' text with anything that a terminal would act on written out as an escape."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def at_least(low: int) -> Callable[[str], int]:
    """An argparse type for a whole number with a lower limit."""

    def whole_number(text: str) -> int:
        try:
            if (number := int(text)) >= low:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number from {low} up")

    return whole_number


def add_rules_flags(parser: argparse.ArgumentParser) -> None:
    """Add --rules, --players and --teams, which rules_from reads."""
    parser.add_argument("--rules", metavar="FILE", help="house rules, as TOML or JSON")
    parser.add_argument(
        "--players", type=int, metavar="N", help="2 to 8 (default: 4, or the file's)"
    )
    parser.add_argument(
        "--teams", type=int, metavar="N", help="0 for none (default, or the file's)"
    )


def rules_from(args: argparse.Namespace) -> mp.Rules:
    """The rules of the file, if any, with the flags on top."""
    rules = mp.Rules() if args.rules is None else mp.load_rules(args.rules)
    flags = {
        name: value for name in ("players", "teams") if (value := vars(args)[name]) is not None
    }
    # The usual number of decks follows the number of players; any other number is kept.
    return mp.Rules(**changed_options(rules) | flags)


def use_colour() -> bool:
    """Whether standard output is a terminal that wants colour."""
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.getenv("TERM") != "dumb"


def check_distinct(written: str | None, read: str | None) -> None:
    """Refuse to write over the file that was read."""
    if written and read and os.path.exists(written) and os.path.samefile(written, read):
        raise mp.MarblePegsError(f"{written}: this would overwrite the input; name another file")
