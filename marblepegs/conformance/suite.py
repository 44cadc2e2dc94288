"""The file that holds the suite: JSON, with one case a line."""

import json
from collections.abc import Iterable
from importlib import resources
from typing import Any

VERSION = 1
FILE_NAME = "suite.json"

Case = dict[str, Any]


def text_of(cases: Iterable[Case]) -> str:
    """The file for these cases, which it numbers from 1."""
    lines = (
        json.dumps({"number": number, **case}, separators=(",", ":"))
        for number, case in enumerate(cases, 1)
    )
    return f'{{"version":{VERSION},"cases":[\n' + ",\n".join(lines) + "\n]}\n"


def shipped_text() -> str:
    """The file that comes with the package."""
    return (resources.files("marblepegs.conformance") / FILE_NAME).read_text("ascii")


def shipped_cases() -> list[Case]:
    """The cases that come with the package."""
    cases: list[Case] = json.loads(shipped_text())["cases"]
    return cases
