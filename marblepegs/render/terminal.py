"""The board as text, for a terminal or a chat message."""

from collections.abc import Iterable, Iterator, Sequence

from marblepegs.model.checks import wrong_type
from marblepegs.model.places import STARTS, End, Place, Start
from marblepegs.model.state import State, View, as_state_or_view
from marblepegs.render.arguments import BySeat, as_bottom, as_highlight, as_names
from marblepegs.render.grid import Grid
from marblepegs.render.names import columns, standing, team

# Digits are taken by the holes' numbers, so marbles are letters.
_LETTERS = "ABCDEFGH"

# Each seat's colour among a terminal's 256, with black or white to write on it.
_INKS = ((160, 231), (26, 231), (220, 16), (36, 16), (54, 231), (211, 16), (117, 16), (238, 231))


def _styled(text: str, codes: str, color: bool) -> str:
    return f"\x1b[{codes}m{text}\x1b[0m" if color else text


def _marble(seat: int, color: bool) -> str:
    ground, ink = _INKS[seat]
    return _styled(_LETTERS[seat], f"1;38;5;{ink};48;5;{ground}", color)


def _cells(game: State | View, grid: Grid, color: bool) -> dict[complex, str]:
    board = game.rules.board
    cells = {
        start + i: character
        for start, label in grid.labels.items()
        for i, character in enumerate(label)
    }
    cells |= {
        cell: str(hole.hole) if isinstance(hole, End) else "." for hole, cell in grid.holes.items()
    }
    for seat in range(board.players):
        doors = (grid.holes[board.in_spot(seat)], grid.holes[board.come_out(seat)])
        cells |= dict.fromkeys((*doors, *grid.starts[seat]), "o")
    for seat, places in enumerate(game.marbles):
        for i, place in enumerate(places):
            cell = grid.starts[seat][i] if isinstance(place, Start) else grid.holes[place]
            cells[cell] = _marble(seat, color)
    return cells


def _brackets(grid: Grid, places: frozenset[Place]) -> dict[complex, str]:
    marked = [cell for place, cell in grid.holes.items() if place in places]
    for start, cross in zip(STARTS, grid.starts, strict=False):
        marked += cross if start in places else []
    opening, closing = {cell - 1 for cell in marked}, {cell + 1 for cell in marked}
    return (
        dict.fromkeys(opening, "[")
        | dict.fromkeys(closing, "]")
        | dict.fromkeys(opening & closing, "|")
    )


def _rows(cells: dict[complex, str]) -> Iterator[str]:
    xs, ys = [int(cell.real) for cell in cells], [int(cell.imag) for cell in cells]
    span = range(min(xs), max(xs) + 1)
    for y in range(min(ys), max(ys) + 1):
        yield "".join(cells.get(complex(x, y), " ") for x in span).rstrip()


def _key(game: State | View, names: Sequence[str], color: bool) -> Iterator[str]:
    """A line for each seat: its letter, its name and the places of its marbles that are out."""
    widest = max(map(columns, names))
    for seat, (name, places) in enumerate(zip(names, game.marbles, strict=True)):
        out = " ".join(str(place) for place in places if not isinstance(place, Start))
        status = standing(game, seat)
        parts = (
            f"{_marble(seat, color)} {name}{' ' * (widest - columns(name))}",
            team(game, seat),
            out,
            _styled(f"({status})", "1", color) if status else "",
        )
        yield "  ".join(filter(None, parts)).rstrip()


def text(
    state_or_view: State | View,
    *,
    color: bool = False,
    names: BySeat | None = None,
    highlight: Iterable[Place | str] = (),
    bottom: int | None = None,
) -> str:
    """The board in at most 80 columns, then a line for each seat. It shows no cards.

    Seat 0's marbles are ``A``, seat 1's ``B``, and so on. ``color`` adds a terminal's escape codes,
    and ``highlight`` puts places in brackets. ``names`` and ``bottom`` are as for :func:`svg`.

    >>> state = setup(Rules(players=2), marbles={0: ["t8", "e0.5"]})
    >>> print(*text(state, names=["Ada", "Bo"]).splitlines()[-2:], sep="\\n")
    A Ada  t8 e0.5  (to move)
    B Bo
    """
    game = as_state_or_view(state_or_view)
    if not isinstance(color, bool):
        raise wrong_type("color", color, "True or False")
    board = game.rules.board
    grid = Grid(board, as_bottom(bottom, game))
    cells = _cells(game, grid, color) | _brackets(grid, as_highlight(highlight, board))
    # Backticks could end the code block that a chat message puts round the board.
    names = [name.replace("`", "'") for name in as_names(names, board.players)]
    return "\n".join((*_rows(cells), "", *_key(game, names, color)))
