"""``python -m marblepegs``."""

import sys

from marblepegs.cli import main

sys.exit(main())
