"""Pictures of a game, and the geometry for drawing your own."""

from marblepegs.render.layouts import Layout, layout
from marblepegs.render.picture import svg
from marblepegs.render.terminal import text

__all__ = ["Layout", "layout", "svg", "text"]
