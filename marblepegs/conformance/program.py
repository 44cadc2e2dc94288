"""Talk to the program under test, one line of JSON each way, whatever it does in return."""

import contextlib
import json
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from io import BufferedReader, RawIOBase
from typing import Any, Self, cast

from marblepegs.conformance.differences import quote

MAX_LINE = 1_000_000
MAX_DEPTH = 20
_GRACE = 0.5
"""Seconds that a program gets to end by itself, and that its last output gets to arrive."""


class ProgramError(Exception):
    """The program has broken the protocol, so the run cannot go on."""


def _too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        lists = [item.values() if isinstance(item, dict) else item for item in level]
        level = [item for items in lists for item in cast(Any, items) if type(item) in (list, dict)]
    return bool(level)


def _parse(line: bytes) -> dict[str, Any]:
    if len(line) > MAX_LINE:
        raise ProgramError(f"wrote a line of more than {MAX_LINE:,} bytes")
    deep = ProgramError(f"wrote JSON that is nested more than {MAX_DEPTH} deep")
    try:
        reply = json.loads(line.decode("utf-8-sig"))
    except RecursionError:
        raise deep from None
    except ValueError:
        reply = None
    if not isinstance(reply, dict):
        text = quote(line.decode(errors="replace").rstrip("\r\n"))
        raise ProgramError(f"wrote a line that is not a JSON object: {text}")
    if _too_deep(reply):
        raise deep
    return reply


class Program:
    """A running program. Leaving the ``with`` block ends it, and the processes that it started.

    Threads do all the reading and writing, since either can block for ever and Windows cannot
    wait on a pipe with a time limit.
    """

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(
                command, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise ProgramError(f"could not start: {quote(command[0])}: {error.strerror}") from None
        self._timeout = timeout
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._writing = False
        self._stderr = b""
        self._threads = [
            threading.Thread(target=job, daemon=True) for job in (self._converse, self._listen)
        ]
        for thread in self._threads:
            thread.start()

    def _converse(self) -> None:
        stdin, stdout = cast(RawIOBase, self._process.stdin), cast(RawIOBase, self._process.stdout)
        with BufferedReader(stdout) as lines, stdin:
            while request := self._requests.get():
                self._writing = True
                # A program that has closed its input may still have left a line that says why.
                with contextlib.suppress(OSError):
                    while request:
                        request = request[stdin.write(request) :]
                self._writing = False
                self._replies.put(lines.readline(MAX_LINE + 1))

    def _listen(self) -> None:
        with cast(RawIOBase, self._process.stderr) as stderr:
            while chunk := stderr.read(65536):
                self._stderr = (self._stderr + chunk)[-20_000:]

    def _ending(self) -> str:
        try:
            status = self._process.wait(_GRACE)
        except subprocess.TimeoutExpired:
            return "closed its output without a reply"
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        return f"{how} without a reply"

    def _next_line(self) -> bytes:
        deadline = time.monotonic() + self._timeout
        while True:
            # A child can hold the pipe open after the program ends, so no end of file is certain.
            ended = self._process.poll() is not None
            with contextlib.suppress(queue.Empty):
                return self._replies.get(timeout=_GRACE if ended else 0.05)
            if ended:
                return b""
            if time.monotonic() > deadline:
                advice = "does it end each reply with a newline, and flush?"
                fault = "it is not reading its input" if self._writing else advice
                raise ProgramError(f"gave no reply within {self._timeout:g} s: {fault}")

    def ask(self, request: dict[str, Any]) -> dict[str, Any]:
        """Send a request and return the reply."""
        self._requests.put(json.dumps(request).encode() + b"\n")
        if line := self._next_line():
            return _parse(line)
        raise ProgramError(self._ending())

    def last_words(self) -> list[str]:
        """The last few lines of the program's standard error, quoted."""
        lines = list(filter(str.strip, self._stderr.decode(errors="replace").splitlines()))
        # Stack frames are indented, and in many languages would crowd out the message above them.
        messages = [line for line in lines if not line[0].isspace()]
        return [quote(line, 160) for line in (messages or lines)[-5:]]

    def _kill(self) -> None:
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                tree = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
                subprocess.run(tree, capture_output=True, check=False)
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._requests.put(b"")
        try:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(_GRACE)
        finally:
            self._kill()
        for thread in self._threads:
            thread.join(_GRACE)
