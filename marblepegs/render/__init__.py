"""Pictures of a game, and the geometry for drawing your own."""

from marblepegs.model.layout import Layout
from marblepegs.render.layouts import layout
from marblepegs.render.picture import svg
from marblepegs.render.terminal import text

__all__ = ["Layout", "layout", "svg", "text"]
