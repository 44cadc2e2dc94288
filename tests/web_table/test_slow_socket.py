"""A socket that takes nothing more. It is a stand-in, as a real one first buffers megabytes."""

import asyncio
import json
from contextlib import closing

from starlette.websockets import WebSocket

import marblepegs as mp
from docs.examples.web_table.sockets import Sockets
from docs.examples.web_table.store import Player, Store
from docs.examples.web_table.table import Pace
from tests.web_table.server import ENDLESS, PATIENCE

PLIES = 80


class Line:
    """The far end of a socket, which takes messages only while it is open."""

    def __init__(self, sockets, key):
        self.plies, self.open, self.finished = [], asyncio.Event(), asyncio.Event()
        self.incoming = asyncio.Queue()
        self.incoming.put_nowait({"type": "websocket.connect"})
        join = json.dumps({"type": "join", "key": key})
        self.incoming.put_nowait({"type": "websocket.receive", "text": join})
        socket = WebSocket({"type": "websocket"}, self.incoming.get, self.take)
        self.visit = asyncio.create_task(sockets.serve(socket))

    async def take(self, message):
        if message["type"] == "websocket.send":
            await self.open.wait()
            update = json.loads(message["text"])
            self.plies.append(update["view"]["ply"])
            if update["stopped"]:
                self.finished.set()

    async def read_to_the_end(self):
        self.open.set()
        await asyncio.wait_for(self.finished.wait(), PATIENCE)
        self.incoming.put_nowait({"type": "websocket.disconnect", "code": 1000})
        await self.visit
        return self.plies


def test_a_stuck_socket_holds_nobody_up_and_later_skips_to_the_newest_updates():
    async def watch(store):
        bots = [Player("North", bot=True), Player("South", bot=True)]
        key = store.links(store.create(mp.new_game(ENDLESS, seed=1), bots).game)[-1].key
        sockets = Sockets(store, Pace(bot_delay=0, max_plies=PLIES))
        quick, stuck = Line(sockets, key), Line(sockets, key)

        assert await quick.read_to_the_end() == list(range(PLIES + 1))
        late = await stuck.read_to_the_end()
        assert len(late) < PLIES
        assert late[-1] == PLIES
        assert sockets.tables == {}

    with closing(Store(":memory:")) as store:
        asyncio.run(watch(store))
