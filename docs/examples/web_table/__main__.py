"""The same as ``marblepegs serve``."""

import sys

from marblepegs.cli import main

if __name__ == "__main__":
    sys.exit(main(["serve", *sys.argv[1:]]))
