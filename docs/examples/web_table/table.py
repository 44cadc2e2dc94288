"""A game in play: it takes moves, saves them, tells everyone, and lets the bots move.

Only the bots' task ever awaits. A move is checked, saved and announced in one go, so no lock is
needed and no socket can hold up the game.
"""

import asyncio
import logging
import secrets
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass

import marblepegs as mp
from marblepegs.bots import GreedyBot

from . import messages
from .protocol import BadMessageError, Choose, Json, Submit
from .store import Store

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Pace:
    bot_delay: float = 1.0
    max_plies: int = 10_000  # Some house rules never end a game. A long real one takes 3,000.


class Client:
    """One open page: its seat (``None`` for a spectator), and the messages that wait for it."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self.outbox: asyncio.Queue[Json] = asyncio.Queue(maxsize=64)

    def send(self, message: Json) -> None:
        # Every update holds the whole view, so a page that lags misses only animations.
        if self.outbox.full():
            self.outbox.get_nowait()
        self.outbox.put_nowait(message)


class Table:
    def __init__(self, store: Store, game: int, pace: Pace) -> None:
        self.store, self.game, self.pace = store, game, pace
        self.players = store.players(game)
        self.state = store.record(game).state
        self.clients: set[Client] = set()
        self._moved = asyncio.Event()
        self._bots = asyncio.create_task(self._run_bots())
        # Asking for the result makes the event loop log a bot that fails.
        self._bots.add_done_callback(lambda task: task.cancelled() or task.result())

    @property
    def stopped(self) -> bool:
        return self.state.ply >= self.pace.max_plies and not self.state.over

    def close(self) -> None:
        self._bots.cancel()

    def join(self, client: Client) -> None:
        self.clients.add(client)
        self._update(client, ())

    def handle(self, client: Client, request: Choose | Submit) -> None:
        """Answer a request, or raise the reason why not."""
        if request.ply != self.state.ply:
            raise BadMessageError("That was meant for another turn.")
        if self.stopped:
            raise BadMessageError("This game has reached the limit of moves.")
        if isinstance(request, Choose):
            client.send(messages.choices(mp.view(self.state, client.seat), request))
        elif not self._play(request.move, client.seat):
            raise BadMessageError("The move could not be saved. Try again.")

    def _play(self, move: mp.Move, seat: int | None) -> bool:
        """Make a move, unless it cannot be saved: nobody sees what a crash could take back."""
        before, after = self.state, mp.apply(self.state, move, seat=seat)
        try:
            self.store.add_move(self.game, before.ply, move)
        except sqlite3.Error:
            log.exception("Could not save a move of game %d", self.game)
            return False
        self.state = after
        for client in self.clients:
            self._update(client, mp.events(before, move, viewer=client.seat))
        self._moved.set()
        return True

    def _update(self, client: Client, events: Sequence[mp.Event]) -> None:
        view = mp.view(self.state, client.seat)
        client.send(messages.update(view, events, self.players, self.stopped))

    async def _run_bots(self) -> None:
        # A bot's choices are public, so its seed has nothing to do with the game's.
        bot = GreedyBot(secrets.randbits(64))
        while not (self.state.over or self.stopped):
            seat = self.state.turn
            if self.players[seat].bot:
                await asyncio.sleep(self.pace.bot_delay)
                self._play(await asyncio.to_thread(bot.choose, mp.view(self.state, seat)), seat)
            else:
                self._moved.clear()
                await self._moved.wait()
