"""SQLite on a thread of its own, so that neither the disk nor a lock holds up the event loop."""

import asyncio
import os
import sqlite3
import time
import weakref
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias, TypeVar

import marblepegs as mp

from .tasks import spawn

T = TypeVar("T")
Job: TypeAlias = Callable[[sqlite3.Connection], T]

LOCK_SECONDS = 5


class Database:
    def __init__(self, path: str | os.PathLike[str], prepare: Job[None]) -> None:
        """Open a file and ``prepare`` it, or say in one line why it will not do."""
        try:
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            weakref.finalize(self, self._db.close)
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                prepare(self._db)
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            self._db.execute("PRAGMA busy_timeout = 0")  # `_run` waits, and lets reads go by.
        except sqlite3.Error as error:
            raise mp.MarblePegsError(f"{path}: games cannot be kept here: {error}") from None
        self._thread = ThreadPoolExecutor(1, "database")
        self._waiting: list[tuple[Job[Any], asyncio.Future[Any]]] = []
        self._writing = False

    async def read(self, job: Job[T]) -> T:
        return await self._run(job)

    async def write(self, job: Job[T]) -> T:
        """Return once all that the job wrote is on the disk. If it raises, none of it is."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        if not self._writing:
            self._writing = True
            spawn(self._write_waiting())
        return await asyncio.shield(done)

    async def _write_waiting(self) -> None:
        # Jobs that arrive during one commit share the next, and so one wait for the disk.
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                try:
                    outcomes = await self._run(_commit, [job for job, _ in batch])
                except sqlite3.Error as error:
                    outcomes = [error] * len(batch)
                for (_, done), outcome in zip(batch, outcomes, strict=True):
                    if isinstance(outcome, Exception):
                        done.set_exception(outcome)
                    else:
                        done.set_result(outcome)
        finally:
            self._writing = False

    async def _run(self, job: Callable[..., T], *arguments: object) -> T:
        loop, deadline = asyncio.get_running_loop(), time.monotonic() + LOCK_SECONDS
        while True:
            try:
                return await loop.run_in_executor(self._thread, job, self._db, *arguments)
            except sqlite3.OperationalError as error:
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
            await asyncio.sleep(0.05)


def _commit(db: sqlite3.Connection, jobs: Sequence[Job[Any]]) -> list[Any]:
    """Each job's result, or its error: one that fails does not take the others with it."""
    db.execute("BEGIN IMMEDIATE")
    try:
        with db:
            return [job(db) for job in jobs]
    except Exception as error:
        return [error] if len(jobs) == 1 else [_alone(db, job) for job in jobs]


def _alone(db: sqlite3.Connection, job: Job[Any]) -> Any:
    try:
        return _commit(db, [job])[0]
    except sqlite3.Error as error:
        return error
