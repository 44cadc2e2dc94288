"""Fitting names into a picture. They come from players, so they may hold anything."""

import re
import unicodedata
from collections.abc import Callable

MAX_COLUMNS = 24
_MAX_CHARACTERS = 64

# Control characters, lone surrogates, non-characters, and invisible marks such as those that
# reverse the text after them. The joiners U+200C and U+200D stay: scripts and emoji need them.
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufdd0-\ufdef\ufeff\ufff9-\uffff]"
)


def columns(text: str) -> int:
    """The width of text in a terminal."""
    return sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1
        for character in text
        if unicodedata.category(character) not in ("Mn", "Me", "Cf")
    )


def shortened(name: str, room: float, width: Callable[[str], float]) -> str:
    """A name, cut to fit and ended with an ellipsis if it is too wide."""
    if width(name) <= room:
        return name
    while name and width(f"{name}…") > room:
        name = name[:-1].rstrip()
    return f"{name}…"


def tidy(name: str) -> str:
    """A name as one short line of printable text, which is empty if nothing would show."""
    name = " ".join(_UNPRINTABLE.sub("", " ".join(name.split())).split())
    name = shortened(name[:_MAX_CHARACTERS], MAX_COLUMNS, columns)
    return name if columns(name) else ""
