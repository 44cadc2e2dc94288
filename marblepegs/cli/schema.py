"""``marblepegs schema``: every JSON form in one schema, or as TypeScript declarations."""

import argparse
import json

import marblepegs as mp
from marblepegs.formats.forms import combined_schema
from marblepegs.formats.typescript import declarations


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the flags."""
    parser.add_argument(
        "--typescript", action="store_true", help="print TypeScript declarations instead"
    )


def run(args: argparse.Namespace) -> int:
    """Print the schema or the declarations."""
    schema = combined_schema()
    if args.typescript:
        print(f"// The JSON forms of marblepegs {mp.__version__}: marblepegs schema --typescript\n")
        print(declarations(schema["$defs"]), end="")
    else:
        print(json.dumps(schema, indent=2))
    return 0
