"""An online table, as an ASGI application. It needs the extra ``web``.

It uses only the library's public names and holds no rule, so a copy of this folder is a working
start for a table of your own.
"""

from .routes import app

__all__ = ["app"]
