"""Release 1.0.0, taken from git history and imported beside today's package."""

import atexit
import functools
import importlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

COMMIT = "3ef2019"
NAME = "marblepegs_1_0"


def _git(*arguments):
    root = Path(__file__).parents[1]
    return subprocess.run(["git", *arguments], cwd=root, capture_output=True, check=True).stdout


@functools.cache
def load():
    """The released package. It is renamed throughout, so it shares no module with today's."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for name in _git("ls-tree", "-r", "--name-only", COMMIT, "marblepegs").decode().split():
        file = folder / name.replace("marblepegs", NAME)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(_git("show", f"{COMMIT}:{name}").replace(b"marblepegs", NAME.encode()))
    sys.path.append(str(folder))
    return importlib.import_module(NAME)
