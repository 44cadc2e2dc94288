"""The life of a WebSocket: a key, then requests in and messages out."""

import asyncio
import json
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

import marblepegs as mp

from . import messages
from .protocol import BadMessageError, read_key, read_request
from .store import Link, Store
from .table import Client, Pace, Table

JOIN_SECONDS = 10
UNKNOWN_KEY = 4404  # The close code that tells the page not to try again.


class Sockets:
    """Serves every socket. A table is in memory, and its bots play, while a page has it open."""

    def __init__(self, store: Store, pace: Pace) -> None:
        self.store, self.pace = store, pace
        self.tables: dict[int, Table] = {}

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect, TimeoutError):
            link = None
            with suppress(BadMessageError):
                first = await asyncio.wait_for(_receive(socket), JOIN_SECONDS)
                link = self.store.find(read_key(first))
            if link is None:
                await socket.close(UNKNOWN_KEY)
            elif link.role == "host":
                await self._give_links(socket, link.game)
            else:
                await self._sit(socket, link)

    async def _give_links(self, socket: WebSocket, game: int) -> None:
        store = self.store
        links = messages.links(store.start(game).rules, store.players(game), store.links(game))
        await socket.send_text(json.dumps(links))
        await socket.close()

    async def _sit(self, socket: WebSocket, link: Link) -> None:
        if link.game not in self.tables:
            self.tables[link.game] = Table(self.store, link.game, self.pace)
        table, client = self.tables[link.game], Client(link.seat)
        table.join(client)
        writer = asyncio.create_task(_write(socket, client))
        try:
            while True:
                text = await _receive(socket)
                try:
                    table.handle(client, read_request(text))
                except mp.IllegalMoveError as error:
                    client.send({"type": "refused", "refusal": mp.to_data(error.refusal)})
                except (BadMessageError, mp.MarblePegsError) as error:
                    client.send({"type": "error", "message": str(error)})
                await asyncio.sleep(0)  # Let others in between the messages of a burst.
        finally:
            writer.cancel()
            table.clients.remove(client)
            if not table.clients:
                self.tables.pop(link.game).close()


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _write(socket: WebSocket, client: Client) -> None:
    # Sending on a socket that has just closed raises either. The reader then ends the visit.
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_text(json.dumps(await client.outbox.get()))
