"""Lets Ctrl-C end the ``marblepegs`` command quietly while the package is still loading.

The command's own code runs too late for that. Any other program is left alone.
"""

import os
import sys

# Under `python -m`, sys.argv[0] is "-m" until the module is found.
_program = sys.orig_argv[-len(sys.argv)] if sys.argv[:1] == ["-m"] else "".join(sys.argv[:1])
if os.path.basename(_program) in ("marblepegs", "-mmarblepegs", "marblepegs.exe"):
    try:
        import signal
        from contextlib import suppress

        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            with suppress(ValueError):  # Only the main thread may.
                signal.signal(signal.SIGINT, signal.SIG_DFL)
    except KeyboardInterrupt:  # Importing signal takes some milliseconds.
        sys.exit(130)
