"""What could bump a marble. Each evaluation puts its own price on that."""

from collections.abc import Iterable, Sequence

from marblepegs.bots.worth import Worth
from marblepegs.model.places import Marbles, Start

Runner = tuple[int, int, int]  # A marble on the track: its team, hole and steps to its in-spot.


def threat_to(
    worth: Worth, team: int, hole: int, runners: Iterable[Runner], by_gap: Sequence[int]
) -> int:
    """The sum of the rivals' threats to a hole, each looked up by its steps forward to there."""
    total = 0
    for other_team, other_hole, steps in runners:
        gap = (hole - other_hole) % worth.length
        # A marble makes for its end zone, so it is little threat to the holes just beyond.
        if other_team != team and not steps < gap < worth.length // 2:
            total += by_gap[gap]
    return total


def on_rival_come_out(worth: Worth, team: int, hole: int, marbles: Marbles) -> bool:
    """Whether a rival has a marble waiting to be released on to this hole."""
    if hole not in worth.come_outs:
        return False
    seat = worth.come_outs.index(hole)
    return worth.teams[seat] != team and Start in map(type, marbles[seat])
