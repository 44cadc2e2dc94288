"""A PettingZoo environment for training agents. It needs the extra ``learning``."""

from typing import TYPE_CHECKING, Literal

import marblepegs as mp

if TYPE_CHECKING:
    from marblepegs.learning.environment import Environment

__all__ = ["env"]

_CLASSIC = mp.Rules()


def env(
    rules: mp.Rules = _CLASSIC,
    *,
    max_plies: int = 10_000,
    render_mode: Literal["ansi", "human", "rgb_array", "svg"] | None = None,
) -> "Environment":
    """A PettingZoo AEC environment for any rules, with agents ``seat_0`` and up.

    A game is truncated after ``max_plies`` moves. An observation is a dict of ``"observation"``
    and ``"action_mask"``, and an agent may take several steps in a row to make one move.
    """
    try:
        from marblepegs.learning.environment import Environment
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"marblepegs.learning.env needs {error.name}; install the extra 'learning', "
            'as with pip install ".[learning]" in a clone of marblepegs',
            name=error.name,
        ) from error
    return Environment(rules, max_plies, render_mode)
