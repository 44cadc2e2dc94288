"""Writing SVG elements."""

import html

from marblepegs.render.geometry import rounded


def number(value: float) -> str:
    """A length, in few characters."""
    return f"{rounded(value, 2):.2f}".rstrip("0").rstrip(".")


def pair(point: complex) -> str:
    """A point, as paths and transforms take it."""
    return f"{number(point.real)},{number(point.imag)}"


def tag(name: str, /, *children: str, **attributes: str | float) -> str:
    """An element round other markup. An underscore in an attribute's name stands for a hyphen."""
    opening = name + "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    return f"<{opening}>{''.join(children)}</{name}>" if children else f"<{opening}/>"


def lettering(name: str, text: str, /, **attributes: str | float) -> str:
    """An element round text: the one way for a name to get into a picture."""
    return tag(name, html.escape(text), **attributes)


def circle(centre: complex, radius: float, **attributes: str | float) -> str:
    """A circle."""
    return tag("circle", cx=centre.real, cy=centre.imag, r=radius, **attributes)


def line(*points: complex) -> str:
    """The path data of straight lines through points."""
    return "M" + "L".join(map(pair, points))


def stroke(path: str, color: str, width: float) -> str:
    """A path drawn with a pen."""
    return tag("path", d=path, fill="none", stroke=color, stroke_width=width)
