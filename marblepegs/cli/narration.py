"""Telling and showing a game in the terminal."""

import textwrap
from collections.abc import Collection

import marblepegs as mp
from marblepegs.cli.common import use_colour
from marblepegs.render import text
from marblepegs.render.arguments import Language, as_words
from marblepegs.render.grid import WIDTH


def paragraph(lead: str, sentences: str) -> str:
    """Sentences wrapped to the board's width, and indented beneath what leads them."""
    indent = " " * len(lead)
    return textwrap.fill(
        sentences, WIDTH, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False
    )


class Narrator:
    """It calls seats by number, as the notation and the board do."""

    def __init__(self, language: Language, rules: mp.Rules) -> None:
        self.language = language
        self.words = as_words(language, None, rules.players)

    def board(self, game: mp.State | mp.View, bots: Collection[int] = ()) -> str:
        """The board and its key."""
        names = {seat: self.words.say("{name} (bot)", name=self.words.name(seat)) for seat in bots}
        return text(game, names=names, color=use_colour(), language=self.language)

    def last_moves(self, record: mp.Record, count: int, viewer: int | None = None) -> list[str]:
        """Each of the last moves of a record, with nothing that the viewer may not know."""
        first = max(0, len(record.moves) - count)
        state = mp.Record(record.start, record.moves[:first]).state
        told = []
        for move in record.moves[first:]:
            story = self.words.events(mp.events(state, move, viewer=viewer))
            # The board is labelled in notation. That of a card given is a secret (C6).
            notation = f"[{move}] " if isinstance(move, mp.Play) else ""
            told.append(paragraph(f"{state.ply + 1:>4}. ", notation + story))
            state = mp.apply(state, move)
        return told

    def outcome(self, state: mp.State) -> str:
        """Who has won or is to move, and after how many moves."""
        say, ply = self.words.say, state.ply
        if not state.over:
            return say(
                "{name} is to move after {count} move.",
                "{name} is to move after {count} moves.",
                name=self.words.name(state.turn),
                count=ply,
            )
        names = self.words.names(state.winners)
        if len(state.winners) == 1:
            return say(
                "{name} wins after {count} move.",
                "{name} wins after {count} moves.",
                name=names,
                count=ply,
            )
        return say(
            "{names} win after {count} move.",
            "{names} win after {count} moves.",
            names=names,
            count=ply,
        )
