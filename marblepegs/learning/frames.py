"""The board as an array of pixels, for the video recorders of training libraries."""

import numpy as np
from numpy.typing import NDArray

import marblepegs as mp
from marblepegs.render import layout

_SIZE = 480
_WOOD, _HOLE, _RIM = "#f4e8d0", "#ab9167", "#241c12"


def frame(view: mp.View) -> NDArray[np.uint8]:
    """The holes, those of each start and end zone ringed in its colour, and the marbles."""
    plan = layout(view.rules)
    pixels = np.full((_SIZE, _SIZE, 3), list(bytes.fromhex(_WOOD[1:])), np.uint8)
    centres = (np.arange(_SIZE) + 0.5) / _SIZE

    def disc(point: tuple[float, float], radii: float, color: str) -> None:
        x, y, reach = centres - point[0], centres - point[1], radii * plan.radius
        columns, rows = np.flatnonzero(abs(x) <= reach), np.flatnonzero(abs(y) <= reach)
        row, column = np.nonzero(np.hypot(x[columns], y[rows, None]) <= reach)
        pixels[rows[row], columns[column]] = list(bytes.fromhex(color[1:]))

    for place, point in plan.holes.items():
        if isinstance(place, mp.End):
            disc(point, 1.3, plan.colors[place.seat])
        disc(point, 1, _HOLE)
    for color, cross, places in zip(plan.colors, plan.starts, view.marbles, strict=True):
        for waiting in cross:
            disc(waiting, 1.3, color)
            disc(waiting, 1, _HOLE)
        for number, place in enumerate(places):
            point = cross[number] if isinstance(place, mp.Start) else plan.holes[place]
            disc(point, 1.6, _RIM)
            disc(point, 1.4, color)
    return pixels
