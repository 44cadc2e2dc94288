"""A game so far, as a value, from which any stretch of its story is quickly told again."""

from collections.abc import Iterator
from typing import Literal, Self, TypeAlias

import attrs

import marblepegs as mp

Act: TypeAlias = mp.Move | mp.Resign
NoteKind: TypeAlias = Literal[
    "claim", "reset", "bot", "person", "resign", "late", "clock", "rematch"
]

CHAPTER = 25  # Moves.


@attrs.frozen
class Note:
    """Something that happened at the table before the move of this ply, for all to read."""

    ply: int
    kind: NoteKind
    seat: int | None = None


@attrs.frozen
class Game:
    """Like a state, it holds every secret."""

    state: mp.State
    openings: tuple[mp.State, ...]
    """The state at the start of each chapter."""
    acts: tuple[Act, ...] = ()
    notes: tuple[Note, ...] = ()
    last_play: tuple[mp.State, mp.Play] | None = None

    @classmethod
    def new(cls, start: mp.State) -> Self:
        return cls(start, (start,))

    def play(self, act: Act, seat: int | None) -> "Game":
        """The game after a seat's move, or the ``IllegalMoveError`` that says why not."""
        state, acts = mp.apply(self.state, act, seat=seat), (*self.acts, act)
        openings = self.openings if len(acts) % CHAPTER else (*self.openings, state)
        last_play = (self.state, act) if isinstance(act, mp.Play) else self.last_play
        return Game(state, openings, acts, self.notes, last_play)

    def noted(self, *notes: Note) -> Self:
        return attrs.evolve(self, notes=(*self.notes, *notes)) if notes else self

    def trail(self) -> tuple[mp.Event, ...]:
        """What everybody saw of the last play."""
        return mp.events(*self.last_play, viewer=None) if self.last_play else ()

    def chapter(self, number: int, viewer: int | None) -> Iterator[Note | tuple[mp.Event, ...]]:
        """A chapter's notes, and each move's events as one seat saw them, in order."""
        state, acts = self.openings[number], self.acts[CHAPTER * number :][:CHAPTER]
        for act in acts:
            yield from (note for note in self.notes if note.ply == state.ply)
            yield mp.events(state, act, viewer=viewer)
            state = mp.apply(state, act)
        if len(acts) < CHAPTER:
            yield from (note for note in self.notes if note.ply == state.ply)
