"""Flags and wording that several subcommands share."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path

import marblepegs as mp
from marblepegs.formats.files import load_rules_under
from marblepegs.words import languages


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
    """Add --preset, --rules, --players and --teams, which rules_from reads."""
    add = parser.add_argument
    add("--preset", metavar="NAME", help=f"a named game: {', '.join(mp.Rules.presets())}")
    add("--rules", metavar="FILE", help="house rules, as TOML or JSON")
    add("--players", type=int, metavar="N", help="2 to 8 (default: 4, or the file's)")
    add("--teams", type=int, metavar="N", help="0 for none (default: the preset's or the file's)")


def rules_from(args: argparse.Namespace) -> mp.Rules:
    """The preset, the file on top of it, and the other flags on top of both."""
    names = ("preset", "players", "teams")
    flags = {name: value for name in names if (value := vars(args)[name]) is not None}
    if args.rules is not None:
        return load_rules_under(args.rules, flags)
    return mp.Rules.preset(flags.pop("preset", "classic"), **flags)


def add_language_flag(parser: argparse.ArgumentParser) -> None:
    """Add --language, whose value suits Words and the pictures."""
    parser.add_argument(
        "--language",
        type=lambda text: Path(text) if text.endswith(".po") else text,
        default="en",
        metavar="CODE",
        help=f"{', '.join(languages())}, or a .po file of your own (default: en)",
    )


def use_colour() -> bool:
    """Whether standard output is a terminal that wants colour."""
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.getenv("TERM") != "dumb"


def check_distinct(written: str | None, read: str | None) -> None:
    """Refuse to write over the file that was read."""
    if written and read and os.path.exists(written) and os.path.samefile(written, read):
        raise mp.MarblePegsError(f"{written}: this would overwrite the input; name another file")
