"""What a leg does to the board (L1 to L4, M7). The leg alone decides, whichever power gave it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Optional, TypeAlias

from marblepegs.engine.board.codes import BITS, PLACES, Masks, owner_at
from marblepegs.engine.board.faults import Fault, Stage, safe_marble
from marblepegs.engine.board.routes import path_of
from marblepegs.engine.board.setting import Setting
from marblepegs.model.moves import Leg
from marblepegs.model.places import FIRST_START, Marbles


class Shift(NamedTuple):
    """One marble going from a place to another during a leg, by itself or bumped."""

    colour: int
    origin: int  # Where it was before the leg, which tells it from the others.
    source: int
    target: int
    by: Optional["Shift"] = None
    swept: bool = False


Effect: TypeAlias = Callable[[Setting, Masks, Shift, Leg], list[Shift]]


def _land(setting: Setting, masks: Masks, shifts: list[Shift]) -> list[Shift]:
    """L1, L3: add the bumps that the first shift sets off, the others having left their holes."""
    standing = sum(masks)
    for shift in shifts:
        standing ^= BITS[shift.source]
    arrived: dict[int, Shift] = {}
    lander = shifts[0]
    while (hole := lander.target) in arrived or standing & BITS[hole]:
        colour, origin = arrived[hole][:2] if hole in arrived else (owner_at(masks, hole), hole)
        arrived[hole] = lander
        by_teammate = colour != lander.colour and colour in setting.teams[lander.colour]
        goal = setting.in_spots[colour] if setting.chains and by_teammate else FIRST_START + colour
        lander = Shift(colour, origin, hole, goal, lander)
        shifts.append(lander)
    return shifts


def _move(setting: Setting, masks: Masks, first: Shift, leg: Leg) -> list[Shift]:
    return _land(setting, masks, [first])


def _sweep(setting: Setting, masks: Masks, first: Shift, leg: Leg) -> list[Shift]:
    """L4."""
    shifts, occupied = [first], sum(masks)
    for hole in path_of(setting.rules.board, first.colour, leg, forward=True)[:-1]:
        if occupied & BITS[hole]:
            colour = owner_at(masks, hole)
            shifts.append(Shift(colour, hole, hole, FIRST_START + colour, first, swept=True))
    return _land(setting, masks, shifts)


# What each manner of leg does. A power that brings a manner of its own adds it here.
EFFECTS: dict[str, Effect] = {"move": _move, "sweep": _sweep}


def shifts_of(setting: Setting, masks: Masks, owner: int, leg: Leg) -> list[Shift]:
    """All that a leg moves, in order, whether or not its landings are allowed."""
    source = leg.source._code
    return EFFECTS[leg.manner](setting, masks, Shift(owner, source, source, leg.target._code), leg)


def landing_fault(setting: Setting, masks: Masks, safe: int, shifts: list[Shift]) -> Fault | None:
    """L2, L3, M7: why one of these landings is not allowed."""
    first = shifts[0]
    if safe & BITS[first.target]:
        return safe_marble(Stage.LANDING, "target", first.target, owner_at(masks, first.target))
    for colour, _, hole, _, lander, swept in shifts:
        if lander is None or swept:
            continue
        if lander is not first and safe_after(setting, safe, [first]) & BITS[hole]:
            return safe_marble(Stage.LANDING, "chain", hole, colour)
        if colour == lander.colour and setting.rules.own_marbles != "bump":
            rule, reason = ("L2", "landing") if lander is first else ("L3", "chain")
            return Fault(Stage.LANDING, "own_marble", rule, reason, hole)
    return None


def safe_after(setting: Setting, safe: int, shifts: Iterable[Shift]) -> int:
    """M7: the holes of the safe marbles after these shifts."""
    sheltered = 0
    for colour, _, source, target, _, _ in shifts:
        safe &= ~BITS[source]
        if source >= FIRST_START or setting.rules.safe_come_out == "always":
            sheltered |= BITS[target] & setting.shelters[colour]
    return safe | sheltered


def masks_after(masks: Masks, shifts: list[Shift]) -> list[int]:
    """The masks after these shifts."""
    after = [*masks]
    for colour, _, source, target, _, _ in shifts:
        after[colour] ^= BITS[source] ^ BITS[target]
    return after


def number_of(marbles: Marbles, shift: Shift) -> int:
    """The number of the marble that shifts. P1: of several in a start, the lowest."""
    return [place._code for place in marbles[shift.colour]].index(shift.origin)


def marbles_after(marbles: Marbles, shifts: Iterable[Shift]) -> Marbles:
    """Each marble's place after the shifts of one leg."""
    board = [*marbles]
    for shift in shifts:
        places = [*board[shift.colour]]
        places[number_of(marbles, shift)] = PLACES[shift.target]
        board[shift.colour] = tuple(places)
    return tuple(board)


def take_leg(
    setting: Setting, marbles: Marbles, masks: Masks, safe: int, seat: int, leg: Leg
) -> tuple[Marbles, Masks, int]:
    """The marbles, masks and safe holes after a seat's leg that is known to be legal.

    A caller that has no use for marble numbers passes no marbles, and saves the time.
    """
    source, target = leg.source._code, leg.target._code
    owner = seat if masks[seat] & BITS[source] else owner_at(masks, source)
    holes = BITS[source] | BITS[target]
    if sum(masks) & BITS[target] or leg.manner != "move":
        shifts = shifts_of(setting, masks, owner, leg)
        after = masks_after(masks, shifts)
        return marbles and marbles_after(marbles, shifts), after, safe_after(setting, safe, shifts)
    # Most legs change nothing but the place of their own marble.
    after = [*masks]
    after[owner] ^= holes
    if (shelter := setting.shelters[owner]) and holes & shelter:
        safe = safe_after(setting, safe, [Shift(owner, source, source, target)])
    if not marbles:
        return marbles, after, safe
    board, places, number = [*marbles], [*marbles[owner]], 0
    while places[number]._code != source:
        number += 1
    places[number] = PLACES[target]
    board[owner] = tuple(places)
    return tuple(board), after, safe
