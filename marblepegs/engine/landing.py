"""Landing and bumping (L1 to L3)."""

from typing import TypeAlias

from marblepegs.engine.codes import BITS, NOBODY, PLACES, Masks, owner_at
from marblepegs.engine.tables import Tables
from marblepegs.model.moves import Leg
from marblepegs.model.places import FIRST_START, Marbles, Place

# Colours and the codes of where they go: first the leg's marble, then each one bumped by the last.
Chain: TypeAlias = list[tuple[int, int]]
# The same with marble numbers: seat, number and where the marble goes.
Trail: TypeAlias = list[tuple[int, int, Place]]


def team_mask(tables: Tables, masks: Masks, seat: int) -> int:
    """The holes of a seat's marbles and its teammates'."""
    mask = 0
    for mate in tables.teams[seat]:
        mask |= masks[mate]
    return mask


def land(tables: Tables, masks: Masks, owner: int, leg: Leg) -> tuple[list[int], Chain]:
    """The masks after a leg, and its chain of bumps, whether or not L2 allows it."""
    after = list(masks)
    after[owner] ^= BITS[leg.source._code]
    lander, hole = owner, leg.target._code
    chain = [(lander, hole)]
    while hole < FIRST_START and (bumped := owner_at(after, hole)) != NOBODY:
        after[bumped] ^= BITS[hole]
        after[lander] |= BITS[hole]
        if tables.chains and bumped != lander and bumped in tables.teams[lander]:
            lander, hole = bumped, tables.in_spots[bumped]  # L3
        else:
            lander, hole = bumped, FIRST_START + bumped  # L1
        chain.append((lander, hole))
    after[lander] |= BITS[hole]
    return after, chain


def risky_holes(tables: Tables, masks: Masks, seat: int) -> int:
    """The holes where a landing by this seat's team may set off a chain that fails (L3).

    After its first landing, a chain lands only on the team's in-spots. So it can fail only if a
    marble of the team stands on one of them, and most of the time none does.
    """
    team = team_mask(tables, masks, seat)
    return team if team & tables.hazards[seat] else 0


def chain_fault(tables: Tables, masks: Masks, leg: Leg) -> Place | None:
    """L3, L2: the hole, if any, where a leg's chain lands a marble on its own colour."""
    # Bumping one's own colour ends a chain, so only the last landing need be looked at.
    match land(tables, masks, owner_at(masks, leg.source._code), leg)[1]:
        case [*_, (lander, hole), (bumped, _)] if lander == bumped and tables.hazards[lander]:
            return PLACES[hole]
    return None


def resting_place(chain: Chain) -> int:
    """Where the first marble of a chain ends up: the chain may come back and bump it (L3)."""
    landed = 0
    for later in range(1, len(chain) - 1):
        if later > landed and chain[later][1] == chain[landed][1]:
            landed = later + 1
    return chain[landed][1]


def take_leg(
    tables: Tables, marbles: Marbles, masks: Masks, seat: int, leg: Leg
) -> tuple[Marbles, Masks, Trail]:
    """The board after a seat's leg that is known to be legal, and the marbles that it moves."""
    code, hole = leg.source._code, leg.target._code
    owner = seat if masks[seat] & BITS[code] else owner_at(masks, code)
    board, places, number = [*marbles], [*marbles[owner]], 0
    while places[number]._code != code:
        number += 1  # P1: in a start, this finds the lowest number.
    places[number] = PLACES[hole]
    board[owner] = tuple(places)
    trail: Trail = [(owner, number, PLACES[hole])]
    if sum(masks) & BITS[hole]:
        after, chain = land(tables, masks, owner, leg)
        _move_bumped(board, trail, chain)
    else:  # Most legs bump nobody.
        after = [*masks]
        after[owner] ^= BITS[code] | BITS[hole]
    return tuple(board), after, trail


def _move_bumped(board: list[tuple[Place, ...]], trail: Trail, chain: Chain) -> None:
    """Follow a chain on from its first landing, and add each marble that it moves to the trail."""
    for colour, target in chain[1:]:
        # A bumped marble shares its hole with the lander until it is moved here.
        *lander, hole = trail[-1]
        places = [*board[colour]]
        number = 0
        while places[number]._code != hole._code or [colour, number] == lander:
            number += 1
        places[number] = PLACES[target]
        board[colour] = tuple(places)
        trail.append((colour, number, PLACES[target]))
