"""The colours of the seats and of the board."""

# Red, blue, yellow, green, purple, pink, sky blue and black. They differ in lightness as well as
# hue, which keeps every pair apart under protanopia, deuteranopia and tritanopia.
COLORS = ("#db2d14", "#2b53db", "#f7dc32", "#089e70", "#5e1874", "#fd94ae", "#7ad4ff", "#282c24")

WOOD = "#f4e8d0"
GROOVE = "#e4d0a8"
EDGE = "#a98553"
HOLE = "#ab9167"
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
