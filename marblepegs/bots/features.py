"""What the evaluation looks at. Each feature is a count or a share, in 64ths.

A team's features are packed side by side into one integer, so that one addition sums them all.
"""

import enum
import struct

ONE = 64
_WIDTH = 16


class Feature(enum.IntEnum):
    """A feature's value is a 64th of it, packed."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[int]) -> int:
        return 1 << _WIDTH * count

    TEAM = enum.auto()  # Always one.
    # Marbles in a start.
    WAITING = enum.auto()
    UNPROVIDED = enum.auto()  # Those for which no release is known to be held.
    # Marbles on the track.
    RUNNING = enum.auto()
    DISTANCE = enum.auto()  # Steps to the in-spot, 64 to one.
    TURNS = enum.auto()  # Turns that a lone marble would take to get in, 8 to one.
    SHORT_CUT = enum.auto()  # A card would take it back past its in-spot.
    NEAR = enum.auto()  # A card would take it into its end zone, were that empty.
    ENTRY = enum.auto()  # The share of cards that would take it in now, a third to one.
    SAFE = enum.auto()
    IN_THE_WAY = enum.auto()  # It is on its come-out, with a marble waiting.
    # A colour.
    ANY_RUNNING = enum.auto()
    TWO_RUNNING = enum.auto()
    IDLE = enum.auto()  # It has marbles waiting and none on the track.
    LAST_DISTANCE = enum.auto()  # That of its last marble without a short cut.
    LOOSE = enum.auto()  # Marbles in the end zone that are not packed at its far end.
    SLACK = enum.auto()  # The steps that those have left, 2 to one.
    SHUT_OFF = enum.auto()  # Free holes beyond a marble, 2 to one.
    FINISHED = enum.auto()
    CARDS = enum.auto()  # Cards left in this round, 4 to one.
    STRANDED = enum.auto()  # Those of a seat with nothing to run and no release known.
    # Danger to marbles that are not safe.
    EXPOSED = enum.auto()  # A rival is on the track, to strike or trade from.
    EXPOSED_PROGRESS = enum.auto()  # The same, as far as the marble has come.
    IN_REACH = enum.auto()  # A count would bump it.
    THREAT = enum.auto()  # The share of cards that would, an eighth to one.
    THREAT_PROGRESS = enum.auto()  # The same, as far as the marble has come.
    ON_A_COME_OUT = enum.auto()  # A rival's release would bump it.
    # The hand, which only one's own team has.
    SPARE_RELEASES = enum.auto()
    STRIKES = enum.auto()  # Cards that bump from anywhere.
    STRIKE_READY = enum.auto()  # One of them has a target.
    STRIKES_LATE = enum.auto()  # As far as a rival needs no more releases.
    TRADES = enum.auto()  # Cards that change places with a rival.
    PUSHES = enum.auto()  # Cards that move a rival.
    BACKS = enum.auto()
    SHARES = enum.auto()  # Cards that two marbles can share.
    SHORTS = enum.auto()  # Counts that fit inside an end zone.
    STEPS = enum.auto()  # The furthest that each card goes forward, 10 to one.
    VARIETY = enum.auto()  # Different kinds of card, 2 to one.
    DEAD = enum.auto()  # Those with nothing to move, 4 to one.
    CAN_CUT = enum.auto()  # It has a card for a short cut,
    CAN_ENTER = enum.auto()  # to go in,
    CAN_PACK = enum.auto()  # to go in all the way,
    CAN_TIDY = enum.auto()  # to close up in the end zone,
    CAN_BUMP = enum.auto()  # or to bump a rival.


ALL = tuple(Feature)
PUBLIC = ALL[: ALL.index(Feature.SPARE_RELEASES)]
_FIELDS = struct.Struct(f"<{len(ALL)}H")


def unpacked(features: int) -> tuple[int, ...]:
    """Each feature's 64ths, in the order of ``ALL``."""
    return _FIELDS.unpack(features.to_bytes(_FIELDS.size, "little"))
