"""How a reply differs from the expected answer, in words that are short and safe to print."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import Any

from marblepegs.conformance import additions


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


def in_value(path: str, expected: object, given: object) -> Iterator[str]:
    """The differences between two JSON values. Keys that are not expected are free."""
    if isinstance(expected, list) and isinstance(given, list) and len(expected) == len(given):
        for index, pair in enumerate(zip(expected, given, strict=True)):
            yield from in_value(f"{path}[{index}]", *pair)
    elif isinstance(expected, dict) and isinstance(given, dict):
        yield from in_fields(path, expected, given, f"{path}.")
    elif expected != given or isinstance(expected, bool) != isinstance(given, bool):
        wanted, got = quote(expected, 50), quote(given, 50)
        if isinstance(expected, list) and isinstance(given, list):
            wanted, got = f"{wanted} (length {len(expected)})", f"{got} (length {len(given)})"
        yield f"{path} should be {wanted}, not {got}"


def in_fields(
    name: str, expected: dict[str, Any], given: dict[str, Any], prefix: str = ""
) -> Iterator[str]:
    """The first difference in each of the fields that the expected object has."""
    for field, value in expected.items():
        if field in given:
            yield from islice(in_value(prefix + field, value, given[field]), 1)
        elif value != additions.FIELDS.get(field, ...):
            yield f"{name} has no {quote(field)}"


def in_state(expected: dict[str, Any], given: dict[str, Any]) -> Iterator[str]:
    """The differences between two states."""
    return in_fields("the state", expected, given)


def in_events(expected: list[dict[str, Any]], given: list[Any]) -> Iterator[str]:
    """The first difference between two lists of events."""
    for index, pair in enumerate(zip_longest(expected, given)):
        if difference := next(in_value(f"events[{index}]", *pair), None):
            yield difference
            return
    if len(given) > len(expected):
        yield f"the events number {len(expected)}, not {len(given)}"


def between_twins(path: str, one: object, other: object) -> Iterator[str]:
    """Where the replies for two states differ, under any key, that a seat cannot tell apart."""
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        for key in one:
            yield from between_twins(f"{path}[{quote(key, 30)}]", one[key], other[key])
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for index, pair in enumerate(zip(one, other, strict=True)):
            yield from between_twins(f"{path}[{index}]", *pair)
    elif one != other:
        yield f"leak: {path} is {quote(one, 40)}, but {quote(other, 40)} with other secrets"
