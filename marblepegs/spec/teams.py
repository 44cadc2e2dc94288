"""Teams, whose marbles a seat may move, and who has won."""

from .board import NO_SEAT, Position, clockwise
from .options import Rules


def team(rules: Rules, seat: int) -> int:
    """H1: seats join the teams in rotation. Without teams each is on its own."""
    return seat if rules.teams == 0 else seat % rules.teams


def same_team(rules: Rules, seat: int, other: int) -> bool:
    """H1: true of a seat and itself or a teammate, false of a seat and an opponent."""
    return team(rules, seat) == team(rules, other)


def next_unfinished(rules: Rules, position: Position, seat: int) -> int:
    """H2: the first seat of the team, clockwise from this one, that has not finished."""
    for other in clockwise(rules, seat):
        if same_team(rules, seat, other) and not finished(position, other):
            return other
    return NO_SEAT


def controls(rules: Rules, position: Position, seat: int, owner: int) -> bool:
    """H2: whether a seat may move the marbles of ``owner``."""
    if owner == seat:
        return True
    if not same_team(rules, seat, owner):
        return False
    if rules.team_help == "when_finished":
        return finished(position, seat)
    if rules.team_help == "next_when_finished":
        return finished(position, seat) and owner == next_unfinished(rules, position, seat)
    return rules.team_help == "always"


def finished(position: Position, seat: int) -> bool:
    """W1: all of a seat's marbles are in its end zone."""
    return all(place.zone == "end" for place in position[seat])


def has_won(rules: Rules, position: Position, seat: int) -> bool:
    """W2: every seat of this seat's team has finished."""
    return all(
        finished(position, other) for other in range(rules.players) if same_team(rules, seat, other)
    )


def is_last_team(rules: Rules, resigned: tuple[int, ...], seat: int) -> bool:
    """W3: all of this seat's opponents have resigned."""
    return all(
        other in resigned for other in range(rules.players) if not same_team(rules, seat, other)
    )


def winners(rules: Rules, position: Position, resigned: tuple[int, ...]) -> tuple[int, ...]:
    """W2, W3: the seats that have won, in order. There are none while the game goes on."""
    return tuple(
        seat
        for seat in range(rules.players)
        if has_won(rules, position, seat) or is_last_team(rules, resigned, seat)
    )
