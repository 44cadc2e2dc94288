"""The routes: the page, the lobby's requests and the socket."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

import marblepegs as mp

from . import messages
from .protocol import MAX_BYTES, BadMessageError, read_table
from .sockets import Sockets
from .store import Store
from .table import Pace

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def create_app(store: Store, pace: Pace) -> ASGIApp:
    async def lobby(request: Request) -> Response:
        return JSONResponse(messages.lobby())

    async def complete_rules(request: Request) -> Response:
        return JSONResponse(mp.to_data(mp.from_json(await _body(request), mp.Rules)))

    async def create_table(request: Request) -> Response:
        rules, players = read_table(await _body(request))
        host = store.create(mp.new_game(rules), players)  # The seed comes from the system.
        return JSONResponse({"key": host.key}, status_code=201)

    async def bad_request(request: Request, error: Exception) -> Response:
        return PlainTextResponse(str(error).encode(errors="replace"), status_code=400)

    app = Starlette(
        routes=[
            Route("/api/lobby", lobby),
            Route("/api/rules", complete_rules, methods=["POST"]),
            Route("/api/tables", create_table, methods=["POST"]),
            WebSocketRoute("/socket", Sockets(store, pace).serve),
            Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True)),
        ],
        exception_handlers={BadMessageError: bad_request, mp.MarblePegsError: bad_request},
    )
    return _with_headers(app)


async def _body(request: Request) -> bytes:
    # A browser lets no other site send this type without asking the server first.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, "Send application/json.")
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BYTES:
            raise HTTPException(413, f"Send at most {MAX_BYTES} bytes.")
    return body


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await app(scope, receive, send_with_headers)

    return wrapped
