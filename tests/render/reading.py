"""Reading a picture back, as a page or a person would."""

import itertools
import re
from xml.etree import ElementTree

import marblepegs as mp
from marblepegs.render import svg

SEATINGS = range(2, 9)


def board(sides, length, in_spot, come_out, **options):
    """Rules for a board, by default with a seat at every side."""
    return mp.Rules(
        **{"players": sides, **options},
        sides=sides,
        side_length=length,
        in_spot_at=in_spot,
        come_out_at=come_out,
        safe_come_out="fresh",
    )


def extremes(sides, lengths=(12, 25), **options):
    """Boards whose in-spots and come-outs are on a corner, beside one, midway or equal."""
    for length in lengths:
        offsets = (0, 1, length // 2, length - 1)
        for doors in itertools.combinations_with_replacement(offsets, 2):
            yield board(sides, length, *doors, **options)


def presets(players):
    return [mp.Rules.preset(name, players=players) for name in mp.Rules.presets()]


def parsed(game, **options):
    """The SVG's root. It goes through UTF-8 and a strict parser, as a file would."""
    return ElementTree.fromstring(svg(game, **options).encode())


def having(root, attribute):
    return root.findall(f".//*[@{attribute}]")


def numbers(text):
    return [float(number) for number in re.findall(r"-?[0-9.]+", text)]


def centre(element):
    """Where a hole or a marble is, in the units of a layout."""
    if "cx" in element.attrib:
        return float(element.get("cx")) / 1000, float(element.get("cy")) / 1000
    x, y, _ = numbers(element[0].get("transform"))
    return x / 1000, y / 1000


def plate_words(root):
    return [[t.text for t in plate.findall("{*}text")] for plate in having(root, "data-plate")]


def opening(players=4, **options):
    return mp.new_game(mp.Rules(players=players, **options), seed=1, first=0)


def won_by_seats_0_and_2():
    return mp.setup(mp.Rules(teams=2, marbles=1), marbles={0: ["e0.1"], 2: ["e2.1"]})
