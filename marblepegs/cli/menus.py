"""Reading lines from a person, and letting them pick from a numbered list."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from marblepegs.cli.narration import paragraph
from marblepegs.render.grid import WIDTH
from marblepegs.words import Words

_Option = TypeVar("_Option")


def ask(prompt: str) -> str:
    """A line from the person. Quitting is the same as the end of input."""
    line = input(f"{prompt} ").strip()
    if line.lower() in ("quit", "q", "exit"):
        raise EOFError
    return line


def complain(sentence: str) -> None:
    """Say why a line was not taken."""
    print(paragraph("  ", sentence))


def show_list(items: Mapping[_Option, str]) -> None:
    """Number the items: each beside its description or, if none has one, in columns."""
    cells = [f"{number:>3}) {item}" for number, item in enumerate(items, 1)]
    width = max(map(len, cells)) + 2
    if any(items.values()):
        for cell, description in zip(cells, items.values(), strict=True):
            print(paragraph(cell.ljust(width), description) or cell)
        return
    across = max(WIDTH // width, 1)
    for first in range(0, len(cells), across):
        print("".join(cell.ljust(width) for cell in cells[first : first + across]).rstrip())


def pick(options: list[_Option], read: Callable[[], str], words: Words) -> _Option | str:
    """The option whose number or text is typed, or else the line that is."""
    while (line := read()).isascii() and line.isdigit():
        if len(line) < 5 and 1 <= int(line) <= len(options):
            return options[int(line) - 1]
        complain(words.say("Pick a number from 1 to {number}.", number=len(options)))
    return next((option for option in options if str(option).lower() == line.lower()), line)
