"""Serving the page: its files, its sentences, and the headers that guard it."""

import functools
import re
from collections.abc import Sequence
from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .protocol import SECRET, Json
from .settings import Settings

STATIC = Path(__file__).with_name("static")
# The system's own table may call a script plain text, which a browser then refuses to run.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Files(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC, html=True)

    async def get_response(self, path: str, scope: Scope) -> Response:
        try:
            response = await super().get_response(path, scope)
        except HTTPException:
            # A link whose "#" was lost or escaped on its way through a chat.
            if key := SECRET.match(path.removeprefix("#")):
                return RedirectResponse(f"./#{key[0]}")
            raise
        kind = TYPES.get(Path(path).suffix, "text/html")
        response.headers["Content-Type"] = f"{kind}; charset=utf-8"
        return response


@functools.cache
def sentences() -> Sequence[str]:
    """The English of every ``say("...")`` in the scripts."""
    scripts = "".join(file.read_text("utf-8") for file in sorted(STATIC.glob("*.js")))
    return re.findall(r'\bsay\(\s*"([^"\\]+)"', scripts)


def translation(settings: Settings, wanted: str) -> Json:
    """The page's sentences in the first language on offer of a list such as "de-AT,en"."""
    codes = (code for tag in wanted.split(",") for code in (tag, tag.partition("-")[0].lower()))
    language = next((code for code in codes if code in settings.languages), "en")
    words = settings.words(language)
    return {
        "language": language,
        "languages": {code: settings.words(code).say("English") for code in settings.languages},
        "sentences": {english: words.say(english) for english in sentences()},
    }


def with_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    return wrapped
