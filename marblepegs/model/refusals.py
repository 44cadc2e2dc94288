"""Why a move is not allowed."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs

if TYPE_CHECKING:
    from marblepegs.model.places import Place

# In the order in which a move is checked. Each leg goes through all those from no_marble on.
CODES = (
    "game_over",
    "not_your_turn",
    "card_not_held",
    "must_play",
    "no_such_place",
    "cannot_split",
    "no_marble",
    "not_your_marble",
    "same_marble",
    "cannot_release",
    "cannot_leave_end_zone",
    "no_power",
    "must_split",
    "nothing_to_hit",
    "unreachable",
    "needs_exact_count",
    "wrong_distance",
    "cannot_pass_in_spot",
    "must_enter",
    "blocked",
    "own_marble",
    "no_second_leg",
)


@attrs.frozen(kw_only=True)
class Refusal:
    """The reason why a move is illegal. ``str()`` gives its message."""

    code: str
    """A stable name for the reason, such as ``"blocked"``. Later releases may add codes."""
    rule: str
    """The number of the rule that forbids the move, such as ``"M2"``."""
    message: str = attrs.field(eq=False)
    """An English sentence for the player. It takes no part in equality."""
    place: Place | None = None
    """The place at fault, such as that of the marble in the way."""
    needed: int | None = None
    """The count that would fit the leg: the steps from its source to its target."""

    def __str__(self) -> str:
        return self.message
