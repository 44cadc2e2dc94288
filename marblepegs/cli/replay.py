"""``marblepegs replay``: a saved game's moves, and the board that they leave."""

import argparse
from pathlib import Path

import marblepegs as mp
from marblepegs.cli.common import at_least, check_distinct, printable, use_colour
from marblepegs.cli.narration import tell_last_moves, tell_outcome
from marblepegs.formats.files import write_whole
from marblepegs.render import svg, text


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a saved game")
    parser.add_argument("--ply", type=at_least(0), metavar="N", help="stop after N moves")
    parser.add_argument("--svg", metavar="OUT", help="also draw the board in this file")


def run(args: argparse.Namespace) -> int:
    record = mp.load_record(args.file)
    check_distinct(args.svg, args.file)
    if args.ply is not None:
        first, last = record.start.ply, record.state.ply
        if not first <= args.ply <= last:
            raise mp.SetupError(f"--ply: {args.file} runs from ply {first} to {last}")
        record = mp.Record(record.start, record.moves[: args.ply - first], record.tags)

    state = record.state
    if args.svg is not None:
        last_move = record.moves[-1] if record.moves else None
        write_whole(Path(args.svg), svg(state, move=last_move, size=800) + "\n")
    for name, value in record.tags.items():
        print(printable(f"{name}: {value}"))
    print(repr(state.rules), *tell_last_moves(record, len(record.moves)), sep="\n")
    print("", text(state, color=use_colour()), "", tell_outcome(state), sep="\n")
    return 0
