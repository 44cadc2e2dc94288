"""One memory budget for all that the engine works out and keeps.

Nothing kept is ever changed in meaning, and a move under way holds on to what it uses. So all of it
may be dropped at any moment, and threads need no lock: at worst two work out the same thing.
"""

from typing import Any

BUDGET = 64 * 2**20  # In bytes, as estimated by the callers of `spend`.

_shelves: list[dict[Any, Any]] = []
_spent = 0


def shelf() -> dict[Any, Any]:
    """A dictionary that is emptied whenever the budget runs out."""
    _shelves.append({})
    return _shelves[-1]


def spend(size: int) -> None:
    """Account for something new that a shelf leads to."""
    global _spent
    _spent += size
    if _spent > BUDGET:
        forget()


def forget() -> None:
    """Drop everything."""
    global _spent
    _spent = 0
    for kept in _shelves:
        kept.clear()
