"""How a reply differs from the expected answer, in words that are short and safe to print."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any


def quote(value: object, limit: int = 100) -> str:
    """A value as JSON, cut to length. It is printable ASCII whatever a program wrote."""
    text = json.dumps(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."


def in_moves(expected: list[str], given: list[str]) -> Iterator[str]:
    """The differences between two lists of moves, whose order is free."""
    counts = Counter(given)
    faults = {
        "legal but not listed": [move for move in expected if move not in counts],
        "listed but not legal": sorted(counts.keys() - set(expected)),
        "listed more than once": [move for move in expected if counts[move] > 1],
    }
    for fault, moves in faults.items():
        if moves:
            more = f" and {len(moves) - 3} more" if len(moves) > 3 else ""
            yield f"{fault}: {', '.join(quote(move, 40) for move in moves[:3])}{more}"


def _in_value(path: str, expected: object, given: object) -> Iterator[str]:
    if isinstance(expected, list) and isinstance(given, list) and len(expected) == len(given):
        for index, pair in enumerate(zip(expected, given, strict=True)):
            yield from _in_value(f"{path}[{index}]", *pair)
    elif expected != given or isinstance(expected, bool) != isinstance(given, bool):
        wanted, got = quote(expected, 50), quote(given, 50)
        if isinstance(expected, list) and isinstance(given, list):
            wanted, got = f"{wanted} (length {len(expected)})", f"{got} (length {len(given)})"
        yield f"{path} should be {wanted}, not {got}"


def in_state(expected: dict[str, Any], given: dict[str, Any]) -> Iterator[str]:
    """The first difference in each of the fields that the expected state has."""
    for field, value in expected.items():
        if field not in given:
            yield f"the state has no {quote(field)}"
        elif difference := next(_in_value(field, value, given[field]), None):
            yield difference
