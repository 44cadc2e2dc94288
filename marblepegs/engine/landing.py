"""Landing and bumping (L1 to L3)."""

from typing import TypeAlias

from marblepegs.engine.codes import BITS, PLACES, Masks, owner_at
from marblepegs.engine.tables import Tables
from marblepegs.model.moves import Leg
from marblepegs.model.places import FIRST_START, Marbles, Place

# Colours and the codes of where they go: first the leg's marble, then each one bumped by the last.
Chain: TypeAlias = list[tuple[int, int]]
# The same with marble numbers: seat, number and where the marble goes.
Trail: TypeAlias = list[tuple[int, int, Place]]


def land(tables: Tables, masks: Masks, owner: int, leg: Leg) -> tuple[list[int], Chain]:
    """The masks after a leg, and its chain of bumps, whether or not L2 allows it."""
    after = list(masks)
    after[owner] ^= BITS[leg.source._code]
    lander, hole = owner, leg.target._code
    chain = [(lander, hole)]
    while sum(after) & BITS[hole]:
        bumped = owner_at(after, hole)
        assert bumped is not None
        after[bumped] ^= BITS[hole]
        after[lander] |= BITS[hole]
        if tables.chains and bumped != lander and bumped in tables.teams[lander]:
            lander, hole = bumped, tables.in_spots[bumped]  # L3
        else:
            lander, hole = bumped, FIRST_START + bumped  # L1
        chain.append((lander, hole))
    after[lander] |= BITS[hole]
    return after, chain


def forbidden_landing(tables: Tables, masks: Masks, owner: int, leg: Leg) -> int | None:
    """Where a leg lands a marble on its own colour, under rules that forbid it (L2, L3)."""
    hole = leg.target._code
    if masks[owner] & BITS[hole]:
        return hole
    # Any later landing is on an in-spot, and is at fault if its owner's marble is there.
    for mate in tables.teams[owner]:
        if masks[mate] & BITS[tables.in_spots[mate]]:
            # Bumping one's own colour ends a chain, so only the last landing need be looked at.
            match land(tables, masks, owner, leg)[1]:
                case [*_, (lander, hole), (bumped, _)] if lander == bumped:
                    return hole
            break
    return None


def resting_place(chain: Chain) -> int:
    """Where the first marble of a chain ends up: the chain may come back and bump it (L3)."""
    landed = 0
    for later in range(1, len(chain) - 1):
        if later > landed and chain[later][1] == chain[landed][1]:
            landed = later + 1
    return chain[landed][1]


def take_leg(
    tables: Tables, marbles: Marbles, masks: Masks, leg: Leg
) -> tuple[Marbles, Masks, Trail]:
    """The board after a leg that is known to be legal, and the marbles that it moves."""
    code = leg.source._code
    owner = owner_at(masks, code)
    assert owner is not None
    masks, chain = land(tables, masks, owner, leg)
    board = list(marbles)
    trail: Trail = []
    lander = None
    for seat, target in chain:
        # A bumped marble shares its hole with the lander until it is moved here.
        places = list(board[seat])
        number = 0
        while places[number]._code != code or (seat, number) == lander:
            number += 1  # P1: in a start, this finds the lowest number.
        places[number] = PLACES[target]
        board[seat] = tuple(places)
        trail.append((seat, number, places[number]))
        lander, code = (seat, number), target
    return tuple(board), masks, trail
