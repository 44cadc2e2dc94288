"""When a bot moves: for a seat that it plays, or for a person whose time is up."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, NamedTuple

from .room import Room
from .tasks import spawn

RETRY_SECONDS = 1


class Duty(NamedTuple):
    ply: int
    late: bool
    seconds: float


class Autopilot:
    def __init__(self, room: Room, move: Callable[[Duty], Coroutine[Any, Any, None]]) -> None:
        self._room, self._move = room, move
        self._timer: asyncio.TimerHandle | None = None
        self.duty: Duty | None = None

    def review(self) -> None:
        """Call this after any change. A wait that is still wanted runs on."""
        if (duty := self._wanted()) != self.duty:
            self.duty = duty
            if self._timer:
                self._timer.cancel()
            if duty:
                self._wait(duty, duty.seconds)

    def retry(self, duty: Duty) -> None:
        if duty is self.duty:
            self._wait(duty, RETRY_SECONDS)

    def seconds_left(self) -> float | None:
        """What the turn clock shows, if it is running."""
        if not (self.duty and self.duty.late and self._timer):
            return None
        return round(max(self._timer.when() - asyncio.get_running_loop().time(), 0), 1)

    def _wait(self, duty: Duty, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(seconds, lambda: spawn(self._move(duty)))

    def _wanted(self) -> Duty | None:
        room, seating, state = self._room, self._room.seating, self._room.game.state
        # A game waits while nobody is looking, and a clock while no player is.
        if room.ended or all(visitor.link.role == "host" for visitor in room.visitors):
            return None
        if seating.players[state.turn].bot:
            return Duty(state.ply, False, room.settings.bot_delay)
        if seating.clock and seating.joined(state.turn) and room.present:
            return Duty(state.ply, True, seating.clock)
        return None
