"""The file that holds the suite: JSON, with one case a line."""

import json
from collections.abc import Iterable
from importlib import resources
from typing import Any

from marblepegs.conformance import additions

VERSION = 1
FILE_NAME = "suite.json"

Case = dict[str, Any]


def text_of(cases: Iterable[Case]) -> str:
    """The file for these cases, which it numbers from 1.

    Those that need an addition have a key of their own, where a reader that was written for
    release 1.0.0 does not meet them.
    """
    plain: list[Case] = []
    more: list[Case] = []
    for case in cases:
        needs = additions.needed_by(case)
        (more if needs else plain).append({"needs": needs, **case} if needs else case)
    lines = [
        json.dumps({"number": number, **case}, separators=(",", ":"))
        for number, case in enumerate(plain + more, 1)
    ]
    first, second = ",\n".join(lines[: len(plain)]), ",\n".join(lines[len(plain) :])
    return f'{{"version":{VERSION},"cases":[\n{first}\n],"more_cases":[\n{second}\n]}}\n'


def shipped_text() -> str:
    """The file that comes with the package."""
    return (resources.files("marblepegs.conformance") / FILE_NAME).read_text("ascii")


def shipped_cases() -> list[Case]:
    """The cases that come with the package."""
    shipped = json.loads(shipped_text())
    return [*shipped["cases"], *shipped["more_cases"]]
