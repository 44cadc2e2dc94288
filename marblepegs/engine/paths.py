"""The holes that a marble steps through, for showing a leg and for naming what blocks it."""

from marblepegs.engine.codes import PLACES
from marblepegs.engine.routes import track_from, way_in
from marblepegs.model.board import Board
from marblepegs.model.moves import Leg
from marblepegs.model.places import End, Place


def holes_along(board: Board, owner: int, leg: Leg) -> tuple[Place, ...]:
    """Every hole after the source of a counted leg, up to its target."""
    source, target = leg.source._code, leg.target._code
    if isinstance(leg.target, End):
        approach, zone = way_in(board, owner, source)
        holes = approach + zone[: zone.index(target) + 1]
    else:
        # No count reaches half-way round the smallest track, so the shorter way is the one taken.
        forward = (target - source) % board.track_length
        holes = track_from(board, source, min(forward, forward - board.track_length, key=abs))
    return tuple(PLACES[hole] for hole in holes)
