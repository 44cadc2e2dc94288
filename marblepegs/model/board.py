"""The shape of the board (B)."""

import attrs

from marblepegs.model.checks import in_range
from marblepegs.model.places import (
    ENDS,
    MAX_MARBLES,
    MAX_SEATS,
    SIDE,
    STARTS,
    TRACK,
    End,
    Place,
    Start,
    Track,
)


def _players(value: int) -> int:
    return in_range("players", value, 2, MAX_SEATS)


def _marbles(value: int) -> int:
    return in_range("marbles", value, 1, MAX_MARBLES)


@attrs.frozen
class Board:
    """The holes that a game is played on, as given by :attr:`Rules.board`.

    >>> board = Rules(players=2).board
    >>> board.sides, board.side(1), str(board.come_out(1))
    (4, 2, 't44')
    """

    players: int = attrs.field(converter=_players)
    marbles: int = attrs.field(converter=_marbles)

    @property
    def sides(self) -> int:
        """One for each seat, but four for two players (B1)."""
        return 4 if self.players == 2 else self.players

    @property
    def track_length(self) -> int:
        """The number of track holes (B2)."""
        return SIDE * self.sides

    @property
    def places(self) -> tuple[Place, ...]:
        """Every place: the starts, the track, then the end zones."""
        ends = (end for zone in ENDS[: self.players] for end in zone[: self.marbles])
        return (*STARTS[: self.players], *TRACK[: self.track_length], *ends)

    def side(self, seat: int) -> int:
        """The side at which a seat sits (B1)."""
        return in_range("seat", seat, 0, self.players - 1) * self.sides // self.players

    def in_spot(self, seat: int) -> Track:
        """The track hole from which a seat's marbles enter its end zone (B3)."""
        return TRACK[SIDE * self.side(seat) + 3]

    def come_out(self, seat: int) -> Track:
        """The track hole onto which a seat's marbles are released (B3)."""
        return TRACK[SIDE * self.side(seat) + 8]

    def __contains__(self, place: object) -> bool:
        match place:
            case Start(seat):
                return seat < self.players
            case Track(hole):
                return hole < self.track_length
            case End(seat, hole):
                return seat < self.players and hole <= self.marbles
        return False
