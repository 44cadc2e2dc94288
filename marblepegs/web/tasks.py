"""Work that goes on when whoever started it has left."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")

_running: set[asyncio.Task[Any]] = set()  # The event loop holds its tasks only weakly.


def spawn(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """Run a coroutine to its end. The event loop logs an error that nobody awaits."""
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task
