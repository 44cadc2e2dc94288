"""What every command needs of its process: standard streams that work, and an orderly Ctrl-C."""

import contextlib
import io
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from typing import TextIO

# Seconds in which a command may tidy up after Ctrl-C, before it is interrupted again.
_GRACE = 2


def prepare_streams() -> None:
    """Make a closed standard stream an empty one, and let no character be an error."""
    # In this order each gets its own descriptor back, so no file opened later is taken for one.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            stream = open(os.devnull, mode)  # noqa: SIM115
            os.set_inheritable(stream.fileno(), True)
            setattr(sys, name, stream)
        # Python's own standard error already escapes what it cannot encode.
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "backslashreplace":
            with contextlib.suppress(
                io.UnsupportedOperation
            ):  # A caller of main() has read from it.
                stream.reconfigure(errors="replace")


def finish(stream: TextIO, text: str = "") -> None:
    """Write and flush a stream's last text or, if it has failed, drop what it holds.

    Python would try again on exit, and complain.
    """
    try:
        stream.write(text)
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextlib.contextmanager
def one_interrupt() -> Iterator[None]:
    """Raise KeyboardInterrupt on Ctrl-C, but not again while the first is being dealt with."""
    usual, quiet_until = signal.getsignal(signal.SIGINT), 0.0

    def interrupt(number: int, frame: object) -> None:
        nonlocal quiet_until
        if time.monotonic() >= quiet_until:
            quiet_until = time.monotonic() + _GRACE
            raise KeyboardInterrupt

    # A shell has its background jobs ignore Ctrl-C, and only the main thread gets signals.
    if usual is signal.SIG_IGN or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
