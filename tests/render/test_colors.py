import itertools
import math

import pytest

import marblepegs as mp
from marblepegs.render import layout
from tests.render.reading import having, opening, parsed

# Machado, Oliveira and Fernandes's model at full severity, on linear RGB.
VISION = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
RELATIVE_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))


def times(matrix, vector):
    return [min(max(sum(a * b for a, b in zip(row, vector, strict=True)), 0), 1) for row in matrix]


def cielab(color, vision):
    rgb = [channel / 255 for channel in bytes.fromhex(color[1:])]
    linear = [((c + 0.055) / 1.055) ** 2.4 if c > 0.04045 else c / 12.92 for c in rgb]
    xyz = times(RELATIVE_XYZ, times(vision, linear))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("vision", VISION)
def test_all_eight_colours_stay_apart(vision):
    seen = [cielab(color, VISION[vision]) for color in layout(mp.Rules(players=8)).colors]
    assert min(itertools.starmap(math.dist, itertools.combinations(seen, 2))) > 20


def test_seats_of_one_colour_still_differ_by_emblem():
    marbles = having(parsed(opening(8, marbles=1), colors=["#888"] * 8), "data-marble")
    assert len({marble[0][-1].get("d") for marble in marbles}) == 8


def test_marbles_have_the_colours_given_or_else_the_layouts():
    state = opening(marbles=1)
    marbles = having(parsed(state, colors={1: "#FFF", 2: "#000000"}), "data-marble")
    usual = layout(state.rules).colors
    assert [marble[0][1].get("fill") for marble in marbles] == [
        usual[0],
        "#ffffff",
        "#000000",
        usual[3],
    ]
    on_white, on_black = (int(marble[0][-1].get("fill")[1:3], 16) for marble in marbles[1:3])
    assert on_white < 64 < 192 < on_black
