"""A table in play: it answers questions, and checks, saves and announces every change.

Changes take turns under a lock, and each is on the disk before anybody hears of it. Questions do
not wait for them.
"""

import asyncio
import logging
import secrets
import sqlite3
from functools import partial

import attrs

import marblepegs as mp
from marblepegs.bots import GreedyBot

from . import messages, story, version_1
from .autopilot import Autopilot, Duty
from .errors import RequestError
from .game import Act, Game, Note
from .herald import Herald
from .protocol import Choose, Claim, Earlier, Hint, Manage, Ping, Rematch, Request, SetClock, Submit
from .room import Room
from .seating import Seating
from .store import Store
from .tasks import spawn
from .visitor import Letter, Visitor

log = logging.getLogger(__name__)


class Table:
    def __init__(self, room: Room, store: Store) -> None:
        self.room, self.lock, self._store = room, asyncio.Lock(), store
        self._autopilot = Autopilot(room, self._let_bot_move)
        self._herald = Herald(room, self._autopilot.seconds_left)
        # A bot's choices are public, so its seed has nothing to do with the game's.
        self._bot = GreedyBot(secrets.randbits(64))

    def enter(self, visitor: Visitor) -> None:
        visitor.seat = self.room.seating.seat_of(visitor.link, visitor.secret)
        self.room.visitors.append(visitor)
        self._autopilot.review()
        self._herald.greet(visitor)
        self._herald.announce_seats(but=[visitor])

    def leave(self, visitor: Visitor) -> None:
        self.room.visitors.remove(visitor)
        self._autopilot.review()
        self._herald.announce_seats()

    def tell(self, visitor: Visitor, letter: Letter) -> None:
        self._herald.tell(visitor, letter)

    async def handle(self, visitor: Visitor, request: Request) -> None:
        """Do what a visitor asks, or raise the reason why not."""
        if isinstance(request, Ping | Earlier | Choose | Hint):
            self.tell(visitor, self._answer(visitor, request))
            return
        try:
            # A visitor who leaves must not cut a change short between saving and announcing it.
            await asyncio.shield(spawn(self._change(visitor, request)))
        except sqlite3.Error as error:
            log.error("Could not save at table %d: %s", self.room.number, error)
            raise RequestError(visitor.words.say("That could not be saved. Try again.")) from None

    def _check_ply(self, visitor: Visitor, ply: int) -> None:
        if ply != self.room.game.state.ply:
            raise RequestError(visitor.words.say("That was meant for another turn."))
        if self.room.stopped:
            raise RequestError(visitor.words.say("This game has reached the limit of moves."))

    def _answer(self, visitor: Visitor, request: Ping | Earlier | Choose | Hint) -> Letter:
        game, words = self.room.game, visitor.words
        if isinstance(request, Ping):
            return {"type": "pong"}
        if isinstance(request, Earlier):
            return partial(story.earlier, game, request.before, visitor.seat, words)
        self._check_ply(visitor, request.ply)
        view = mp.view(game.state, visitor.seat)
        if isinstance(request, Hint):
            if view.over or view.seat != view.turn:
                raise RequestError(words.say("A hint is for your own turn."))
            return partial(messages.hint, view, words)
        found = mp.choices(view, request.card, request.legs)
        if visitor.version == 1:
            return version_1.choices(request, found)
        return partial(messages.choices, view, request, found, words)

    async def _change(self, visitor: Visitor, request: Request) -> None:
        async with self.lock:
            room, seating, ply = self.room, self.room.seating, self.room.game.state.ply
            match request:
                case Submit():
                    self._check_ply(visitor, request.ply)
                    await self._play(request.move, visitor.seat)
                case Claim(secret) if (seat := visitor.link.seat) is not None:
                    if seating.joined(seat):
                        raise RequestError(visitor.words.say("This seat is taken."))
                    visitor.secret = secret
                    claimed = seating.change(seat, holder=secret, bot=False)
                    await self._reseat(claimed, Note(ply, "claim", seat))
                case Manage(action, seat) if action in room.actions(visitor, seat):
                    note = Note(ply, action, seat)
                    if action == "resign":
                        await self._play(mp.Resign(seat), seat, *[note] * (seat != visitor.seat))
                    elif action == "reset":
                        await self._reseat(seating.change(seat, holder=None), note)
                    else:
                        await self._reseat(seating.change(seat, bot=action == "bot"), note)
                case SetClock(seconds) if visitor.link.role == "host":
                    await self._reseat(attrs.evolve(seating, clock=seconds), Note(ply, "clock"))
                case Rematch() if room.may_deal(visitor):
                    await self._deal_again()
                case _:
                    raise RequestError(visitor.words.say("You cannot do that now."))

    async def _play(self, act: Act, seat: int | None, *notes: Note) -> None:
        before = self.room.game.state
        game = self.room.game.noted(*notes).play(act, seat)
        await self._store.add_move(self.room.number, before.ply, act, notes)
        self.room.game = game
        self._autopilot.review()
        self._herald.announce_move(before, act, notes)

    async def _reseat(self, seating: Seating, note: Note) -> None:
        room = self.room
        await self._store.reseat(room.number, seating, note)
        room.seating, room.game = seating, room.game.noted(note)
        self._autopilot.review()
        moved = [
            each for each in room.visitors if each.seat != seating.seat_of(each.link, each.secret)
        ]
        for visitor in moved:
            visitor.seat = seating.seat_of(visitor.link, visitor.secret)
        for visitor in moved:
            self._herald.greet(visitor)
        self._herald.announce_seats(note, but=moved)

    async def _deal_again(self) -> None:
        start = mp.new_game(self.room.game.state.rules)
        note = Note(start.ply, "rematch")
        await self._store.restart(self.room.number, start, note)
        self.room.game = Game.new(start).noted(note)
        self._autopilot.review()
        for visitor in self.room.visitors:
            self._herald.greet(visitor)

    async def _let_bot_move(self, duty: Duty) -> None:
        state = self.room.game.state
        if duty is not self._autopilot.duty:
            return
        move = await asyncio.to_thread(self._bot.choose, mp.view(state, state.turn))
        notes = [Note(state.ply, "late", state.turn)] if duty.late else []
        async with self.lock:
            # While it thought, the person may have moved or taken the seat back.
            if duty is self._autopilot.duty:
                try:
                    await self._play(move, state.turn, *notes)
                except sqlite3.Error as error:
                    log.error("Could not save at table %d: %s", self.room.number, error)
                    self._autopilot.retry(duty)
