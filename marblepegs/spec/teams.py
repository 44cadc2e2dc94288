"""Teams, whose marbles a seat may move, and who has won."""

from .board import Position
from .options import Rules


def team(rules: Rules, seat: int) -> int:
    """H1: seats join the teams in rotation. Without teams each is on its own."""
    return seat if rules.teams == 0 else seat % rules.teams


def same_team(rules: Rules, seat: int, other: int) -> bool:
    """H1: true of a seat and itself or a teammate, false of a seat and an opponent."""
    return team(rules, seat) == team(rules, other)


def controls(rules: Rules, position: Position, seat: int, owner: int) -> bool:
    """H2: whether a seat may move the marbles of ``owner``."""
    if owner == seat:
        return True
    if not same_team(rules, seat, owner):
        return False
    if rules.team_help == "when_finished":
        return finished(position, seat)
    return rules.team_help == "always"


def finished(position: Position, seat: int) -> bool:
    """W1: all of a seat's marbles are in its end zone."""
    return all(place.zone == "end" for place in position[seat])


def has_won(rules: Rules, position: Position, seat: int) -> bool:
    """W2: every seat of this seat's team has finished."""
    return all(
        finished(position, other) for other in range(rules.players) if same_team(rules, seat, other)
    )


def winners(rules: Rules, position: Position) -> tuple[int, ...]:
    """W2: the seats that have won, in order. There are none while the game goes on."""
    return tuple(seat for seat in range(rules.players) if has_won(rules, position, seat))
