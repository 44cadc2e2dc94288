"""Reading a picture back, as a page or a person would."""

import re
from xml.etree import ElementTree

import marblepegs as mp
from marblepegs.render import svg

SEATINGS = range(2, 9)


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
