"""What cards can do (P), and the table that gives each rank its powers."""

from collections.abc import Iterator, Mapping
from typing import Literal, TypeAlias, cast

import attrs

from marblepegs.model.cards import Rank
from marblepegs.model.checks import as_int, brief, not_one_of, wrong_type
from marblepegs.model.errors import RulesError

Kind: TypeAlias = Literal["release", "forward", "back", "split", "seesaw", "hit"]

MAX_STEPS = 20
MAX_POWERS = 4
# None marks a power that takes no number.
LEAST_STEPS = {"release": None, "forward": 1, "back": 1, "split": 2, "seesaw": 2, "hit": None}

CLASSIC = {
    "A": "release, forward 1",
    **{str(steps): f"forward {steps}" for steps in range(2, 7)},
    "7": "forward 7, split 7",
    "8": "back 8",
    "9": "split 9",
    **dict.fromkeys(("10", "J", "Q", "K"), "forward 10"),
    "joker": "hit",
}


def _steps(value: int | None) -> int | None:
    return None if value is None else as_int("steps", value)


@attrs.frozen
class Power:
    """One way to use a card: ``release``, ``forward 11``."""

    kind: Kind
    """``"release"``, ``"forward"``, ``"back"``, ``"split"``, ``"seesaw"`` or ``"hit"``."""
    steps: int | None = attrs.field(default=None, converter=_steps)
    """The count; ``None`` for ``release`` and ``hit``."""

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.kind, str):
            raise wrong_type("kind", self.kind, "text, such as 'forward'")
        if self.kind not in LEAST_STEPS:
            raise RulesError(not_one_of(self.kind, LEAST_STEPS), "cards")
        least = LEAST_STEPS[self.kind]
        if least is None:
            if self.steps is not None:
                raise RulesError(f"{self.kind} takes no number", "cards")
        elif self.steps is None or not least <= self.steps <= MAX_STEPS:
            raise RulesError(f"{self.kind} takes a number from {least} to {MAX_STEPS}", "cards")

    def __str__(self) -> str:
        return self.kind if self.steps is None else f"{self.kind} {self.steps}"


def _read_power(text: str) -> Power:
    match text.lower().split():
        case [kind]:
            return Power(cast(Kind, kind))
        case [kind, steps] if steps.isascii() and steps.isdigit() and len(steps) < 10:
            return Power(cast(Kind, kind), int(steps))
    raise RulesError(f"{brief(text.strip())} is not a power, such as 'release' or 'forward 11'")


def _read_powers(rank: str, text: object) -> tuple[Power, ...]:
    try:
        if not isinstance(text, str):
            raise RulesError(f"{brief(text)} is not text, such as 'release, forward 11'")
        parts = text.split(",", MAX_POWERS) if text.strip() else []
        if len(parts) > MAX_POWERS:
            raise RulesError(f"a card has at most {MAX_POWERS} powers")
        return tuple(map(_read_power, parts))
    except RulesError as error:
        raise RulesError(f"cards: {rank}: {error}", "cards") from None


_RANKS = {rank: index for index, rank in enumerate(Rank)}
_CLASSIC_POWERS = {rank: _read_powers(rank, text) for rank, text in CLASSIC.items()}


@attrs.frozen(eq=False, repr=False)
class CardTable(Mapping[str, str]):
    """A read-only, hashable mapping of every rank to its powers as text."""

    rows: tuple[tuple[Power, ...], ...]

    def powers(self, rank: Rank) -> tuple[Power, ...]:
        return self.rows[_RANKS[rank]]

    def changes(self) -> dict[str, str]:
        """The ranks that differ from the classic table."""
        return {
            rank.value: self[rank] for rank in Rank if self.powers(rank) != _CLASSIC_POWERS[rank]
        }

    def __getitem__(self, rank: str) -> str:
        return ", ".join(map(str, self.powers(cast(Rank, rank))))

    def __iter__(self) -> Iterator[str]:
        return iter(CLASSIC)

    def __len__(self) -> int:
        return len(CLASSIC)

    def __hash__(self) -> int:
        return hash(self.rows)

    def __repr__(self) -> str:
        return repr(dict(self))


def card_table(cards: Mapping[str, str] | Mapping[Rank, str]) -> Mapping[str, str]:
    """The classic table with the given ranks replaced."""
    if isinstance(cards, CardTable):
        return cards
    if not isinstance(cards, Mapping):
        raise RulesError(
            f"cards: {brief(cards)} is not a mapping of ranks to powers, "
            "such as {'J': 'release, forward 11'}",
            "cards",
        )
    rows = dict(_CLASSIC_POWERS)
    for rank, text in cards.items():
        if rank not in rows:
            raise RulesError(f"cards: {not_one_of(rank, Rank)}", "cards")
        rows[rank] = _read_powers(rank, text)
    return CardTable(tuple(rows.values()))
