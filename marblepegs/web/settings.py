"""What the owner of a server decides."""

import math
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import attrs

import marblepegs as mp
from marblepegs.words import Words, languages


def _amount(_: object, field: "attrs.Attribute[Any]", value: float) -> None:
    if not 0 <= value < math.inf:
        raise mp.SetupError(f"{field.name} must be a number from 0 up, not {value}")


def language_sources(catalogues: Iterable[str | os.PathLike[str]]) -> Mapping[str, str | Path]:
    """What to give ``Words`` for each language on offer: its code, or the owner's PO file."""
    own = {Words(Path(file)).language: Path(file) for file in catalogues}
    return {**{code: code for code in languages()}, **own}


@attrs.frozen(kw_only=True)
class Settings:
    """The arguments of ``app``, checked."""

    bot_delay: float = attrs.field(validator=_amount)
    max_plies: int = attrs.field(validator=_amount)
    max_tables: int = attrs.field(validator=_amount)
    max_connections: int = attrs.field(validator=_amount)
    max_messages: int = attrs.field(validator=_amount)
    expire_days: float = attrs.field(validator=_amount)
    languages: Mapping[str, str | Path]

    def words(self, language: str, names: Iterable[str] = ()) -> Words:
        """The words for a visitor. A language that is not on offer gets English."""
        return Words(self.languages.get(language, "en"), names=list(names))
