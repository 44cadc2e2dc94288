"""Who is told what, and when. Each visitor gets only a view and events of its own seat."""

from collections.abc import Callable, Sequence
from functools import partial

import attrs

import marblepegs as mp

from . import messages, story, version_1
from .game import Act, Note
from .protocol import Json
from .room import Room
from .visitor import Letter, Visitor


@attrs.frozen
class Herald:
    room: Room
    seconds_left: Callable[[], float | None]

    def tell(self, visitor: Visitor, letter: Letter) -> None:
        """A page that lags holds nobody up: it skips what it has missed, and starts afresh."""
        if visitor.lagging:
            visitor.drop_letters()
            self.greet(visitor)
        else:
            visitor.send(letter)

    def greet(self, visitor: Visitor) -> None:
        """Tell a page all that it shows."""
        room, game, seat, words = self.room, self.room.game, visitor.seat, visitor.words
        view = mp.view(game.state, seat)
        if visitor.version == 1:
            visitor.send(partial(version_1.update, view, (), room.seating, room.stopped))
            return
        table = {
            "type": "table",
            "number": room.number,
            "role": visitor.link.role,
            "seat": seat,
            "invited": visitor.link.seat,
            "colors": room.colors,
            "trail": messages.trips(game.trail()),
        }
        visitor.send(lambda: table | messages.setting(view.rules, visitor.link.seat, words))
        visitor.send(partial(story.earlier, game, len(game.chapters), seat, words))
        visitor.send(self._seats(visitor, ()))
        visitor.send(self._public(()) | messages.private(view, words) | {"story": []})

    def announce_move(self, before: mp.State, act: Act, notes: Sequence[Note]) -> None:
        room, seen_by_all = self.room, mp.events(before, act, viewer=None)
        public = self._public(seen_by_all)
        told: dict[tuple[str, int | None], list[Json]] = {}
        for visitor in room.visitors:
            view, words = mp.view(room.game.state, visitor.seat), visitor.words
            if visitor.version == 1:
                events = mp.events(before, act, viewer=visitor.seat)
                self.tell(
                    visitor, partial(version_1.update, view, events, room.seating, room.stopped)
                )
                continue
            # Outside an exchange the story is the same for all, and is worded once a language.
            viewer = visitor.seat if before.giving else None
            if (key := (words.language, viewer)) not in told:
                events = seen_by_all if viewer is None else mp.events(before, act, viewer=viewer)
                told[key] = story.lines([*notes, events], words)
            self.tell(visitor, public | messages.private(view, words) | {"story": told[key]})
        if room.ended or isinstance(act, mp.Resign):
            self.announce_seats()

    def announce_seats(self, *notes: Note, but: Sequence[Visitor] = ()) -> None:
        for visitor in self.room.visitors:
            if visitor.version > 1 and visitor not in but:
                self.tell(visitor, self._seats(visitor, notes))

    def _public(self, events: Sequence[mp.Event]) -> Json:
        view = mp.view(self.room.game.state, None)
        return messages.public(view, events, self.room.stopped) | {"seconds": self.seconds_left()}

    def _seats(self, visitor: Visitor, notes: Sequence[Note]) -> Json:
        news = {"story": story.lines(notes, visitor.words), "seconds": self.seconds_left()}
        return self.room.seats(visitor) | news
