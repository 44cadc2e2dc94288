"""The table that gives each rank its powers (P)."""

import functools
from collections.abc import Mapping

from marblepegs.model.cards import Rank
from marblepegs.model.checks import brief, not_one_of
from marblepegs.model.errors import RulesError
from marblepegs.model.mappings import FrozenMap
from marblepegs.model.powers import Power, parse_power

MAX_POWERS = 4

CLASSIC: Mapping[str, str] = FrozenMap(
    {
        "A": "release, forward 1",
        **{str(steps): f"forward {steps}" for steps in range(2, 7)},
        "7": "forward 7, split 7",
        "8": "back 8",
        "9": "split 9",
        **dict.fromkeys(("10", "J", "Q", "K"), "forward 10"),
        "joker": "hit",
    }
)


@functools.lru_cache(maxsize=4096)
def powers_in(text: str) -> tuple[Power, ...]:
    """The powers in a row of the table."""
    parts = text.split(",", MAX_POWERS) if text else []
    if len(parts) > MAX_POWERS:
        raise RulesError(f"a card has at most {MAX_POWERS} powers")
    return tuple(map(parse_power, parts))


def _row(rank: str, text: object) -> str:
    try:
        if not isinstance(text, str):
            raise RulesError(f"{brief(text)} is not text, such as 'release, forward 11'")
        return ", ".join(map(str, powers_in(" ".join(text.split()))))
    except RulesError as error:
        raise RulesError(f"cards: {rank}: {error}", "cards") from None


def laid_over(table: Mapping[str, str], cards: object) -> Mapping[str, str]:
    """A table with the given ranks replaced, each row in its one spelling."""
    if not isinstance(cards, Mapping):
        raise RulesError(
            f"cards: {brief(cards)} is not a mapping of ranks to powers, "
            "such as {'J': 'release, forward 11'}",
            "cards",
        )
    rows = dict(table)
    for rank, text in cards.items():
        if rank not in rows:
            raise RulesError(f"cards: {not_one_of(rank, Rank)}", "cards")
        if text is not rows[rank]:
            rows[rank] = _row(rank, text)
    return FrozenMap(rows)


def card_table(cards: Mapping[str, str] | Mapping[Rank, str]) -> Mapping[str, str]:
    """The classic table with the given ranks replaced."""
    return laid_over(CLASSIC, cards)


def changed_rows(table: Mapping[str, str]) -> dict[str, str]:
    """The ranks that differ from the classic table."""
    return {rank: text for rank, text in table.items() if text != CLASSIC[rank]}


def usable_powers(table: Mapping[str, str], rank: Rank) -> tuple[Power, ...]:
    """P9: a rank's powers, each once, with those that ``wild`` stands for in its place."""
    powers: list[Power] = []
    for power in powers_in(table[rank]):
        if power.kind == "wild":
            powers += (each for row in Rank if row != Rank.JOKER for each in powers_in(table[row]))
        else:
            powers.append(power)
    return tuple(dict.fromkeys(power for power in powers if power.kind != "wild"))
