"""The colours of the seats and of the board."""

COLORS = ("#d55e00", "#0072b2", "#f0e442", "#009e73", "#222222", "#cc79a7", "#56b4e9", "#e69f00")

WOOD = "#f4e8d0"
GROOVE = "#e4d0a8"
EDGE = "#a98553"
HOLE = "#a88d62"
PAPER = "#fffdf8"
INK = "#241c12"
FAINT_INK = "#6b5a3e"


def channels(color: str) -> tuple[int, ...]:
    """Red, green and blue, each from 0 to 255."""
    return tuple(bytes.fromhex(color[1:]))


def mix(color: str, other: str, percent: int) -> str:
    """A colour moved part of the way to another."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + bytes((a * (100 - percent) + b * percent) // 100 for a, b in pairs).hex()


def ink_on(color: str) -> str:
    """Dark or light, whichever stands out more on a colour."""
    red, green, blue = channels(color)
    return INK if 21 * red**2 + 72 * green**2 + 7 * blue**2 > 24 * 255**2 else PAPER
