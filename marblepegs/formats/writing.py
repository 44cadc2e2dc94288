"""Writing a file so that a crash or a power cut leaves the old one or the new, never a part."""

import contextlib
import errno
import os
import shutil
import stat
from collections.abc import Iterator
from pathlib import Path


def write_whole(path: Path, text: str, *, private: bool = False) -> None:
    """Replace a file in one step, keeping its permissions and any symbolic link to it.

    A new file gets the usual permissions or, if ``private``, is readable by its owner alone.
    """
    raw = text.encode()
    if path.exists() and not path.is_file():
        path.write_bytes(raw)  # A pipe or a device must not be replaced; a directory is an error.
        return
    target = Path(os.path.realpath(path))
    try:
        old = target.exists()
        if old:
            _check_writable(target)
        with _draft(target, 0o600 if private or old else 0o666) as draft:
            with draft.open("wb") as file:
                file.write(raw)
                file.flush()
                os.fsync(file.fileno())
            if old:
                shutil.copymode(target, draft)
            os.replace(draft, target)
        _sync_folder(target.parent)
    except OSError as error:
        if error.errno is None:
            raise
        raise type(error)(error.errno, error.strerror, os.fspath(path)) from None


def _check_writable(file: Path) -> None:
    """A rename asks only for the folder's permission, and root for none at all."""
    marked_writable = file.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
    if not (marked_writable and os.access(file, os.W_OK)):
        raise PermissionError(errno.EACCES, "The file is read-only")


@contextlib.contextmanager
def _draft(target: Path, mode: int) -> Iterator[Path]:
    """A new, empty file beside the target, which is removed unless it has been renamed.

    Its name follows from the target's, so the next save finds what a killed one left.
    """
    draft = target.with_name(f"{target.name[:50]}.marblepegs-tmp")  # A name has 255 bytes at most.
    with _claimed(draft, mode) as mine:
        try:
            yield draft
        finally:
            if _is_still(draft, mine):
                draft.unlink()


@contextlib.contextmanager
def _claimed(draft: Path, mode: int) -> Iterator[os.stat_result]:
    """Create the draft and hold its lock, which tells a save under way from one that was killed."""
    try:
        import fcntl
    except ImportError:  # Pyodide has one thread, and Windows deletes no file that is open.
        draft.unlink(missing_ok=True)
        draft.touch(mode, exist_ok=False)
        yield draft.stat()
        return
    while True:
        try:
            handle, new = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), True
        except FileExistsError:
            try:
                handle, new = os.open(draft, os.O_WRONLY | os.O_NOFOLLOW | os.O_NONBLOCK), False
            except FileNotFoundError:
                continue
        try:
            with contextlib.suppress(OSError):  # Some network drives have no locks.
                fcntl.flock(handle, fcntl.LOCK_EX)
            if _is_still(draft, status := os.fstat(handle)):
                if new:
                    yield status
                    return
                draft.unlink()
        finally:
            os.close(handle)


def _is_still(path: Path, status: os.stat_result) -> bool:
    try:
        return os.path.samestat(path.lstat(), status)
    except FileNotFoundError:
        return False


def _sync_folder(folder: Path) -> None:
    """Until the folder is on the disk, a power cut can undo the rename."""
    try:
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
    except OSError as error:
        # Windows opens no folder, and some file systems sync none.
        if error.errno not in (errno.EACCES, errno.EINVAL, errno.ENOTSUP):
            raise
