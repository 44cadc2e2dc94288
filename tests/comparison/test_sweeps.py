"""Engine and specification agree on every position of three small spaces.

In each position the legal moves are compared, and the whole state after every one of them.
"""

import itertools

import attrs
import pytest

import marblepegs as mp
from tests.comparison.compare import same_moves_and_successors


def placements(*choices):
    """Every way to give each seat one of its choices of places, with no two marbles in a hole."""
    for marbles in itertools.product(*choices):
        holes = [place for places in marbles for place in places if not place.startswith("s")]
        if len(holes) == len(set(holes)):
            yield tuple(tuple(map(mp.parse_place, places)) for places in marbles)


def sweep(rules, all_marbles, hand, turn):
    """Compare every unfinished position, and count them."""
    # Shuffling for each position would take most of the time, so they share one deal.
    dealt = mp.setup(rules, hands={turn: hand}, turn=turn)
    count = 0
    for marbles in all_marbles:
        done = [all(isinstance(place, mp.End) for place in places) for places in marbles]
        teams = rules.teams or rules.players
        if not any(all(done[team::teams]) for team in range(teams)):
            same_moves_and_successors(attrs.evolve(dealt, marbles=marbles))
            count += 1
    return count


@pytest.mark.slow
@pytest.mark.parametrize("turn", [0, 1])
@pytest.mark.parametrize("rank", mp.Rank, ids=str)
def test_every_position_of_two_players_with_one_marble(rank, turn):
    """The classic game for 2 players with 1 marble each.

    Each marble is in its start or on any of the 72 track holes, which is all 5,257 unfinished
    positions. Either seat is to move, and holds one card of any of the 14 ranks: 147,196 states.
    """
    track = [(f"t{hole}",) for hole in range(72)]
    marbles = placements(*([(f"s{seat}",), *track, (f"e{seat}.1",)] for seat in (0, 1)))
    card = "JK" if rank == "joker" else f"{rank}S"
    assert sweep(mp.Rules(players=2, marbles=1), marbles, [card], turn) == 5257


def pairs(start, holes):
    return [(start, start), *itertools.combinations([start, *holes.split()], 2)]


TEAM_CARDS = {"2": "forward 3, back 2", "3": "split 3", "4": "seesaw 3"}
TEAM_OPTIONS = {
    "exact_finish": (True, False),
    "pass_in_spot": ("never", "when_blocked", "optional"),
    "own_marbles": ("bump", "no_landing", "block"),
    "teammate_bump": ("start", "in_spot"),
    "team_help": ("always", "when_finished"),
}


@pytest.mark.slow
@pytest.mark.parametrize("values", list(itertools.product(*TEAM_OPTIONS.values())), ids=str)
def test_every_position_of_a_team_round_one_in_spot(values):
    """4 players in 2 teams with 2 marbles each, with seat 0 to move, whose in-spot is t3.

    Seat 0's marbles are in any two of s0, t1, t2, t3, t4, e0.1 and e0.2, or both in s0. Seat 2's
    are in any two of s2, t2, t3, t39 (its in-spot) and e2.2, or both in s2. Seat 1 has one marble
    in s1 or on t4, and the other marbles are in their starts. Marbles are numbered in the order
    named. That is 332 positions.

    The hand has ``release``, ``forward 1``, ``forward 3``, ``back 2``, ``split 3``, ``seesaw 3``
    and ``hit``, which may go from the start and onto teammates. The options are all 72 combinations
    of ``TEAM_OPTIONS``: 23,904 states.
    """
    rules = mp.Rules(
        teams=2,
        marbles=2,
        cards=TEAM_CARDS,
        joker_from_start=True,
        joker_hits_teammates=True,
        **dict(zip(TEAM_OPTIONS, values, strict=True)),
    )
    marbles = placements(
        pairs("s0", "t1 t2 t3 t4 e0.1 e0.2"),
        pairs("s1", "t4"),
        pairs("s2", "t2 t3 t39 e2.2"),
        pairs("s3", ""),
    )
    assert sweep(rules, marbles, ["AS", "2S", "3S", "4S", "JK"], turn=0) == 332


@pytest.mark.parametrize("own_marbles", ["bump", "no_landing"])
def test_every_position_of_a_team_on_its_in_spots(own_marbles):
    """6 players in 2 teams with 2 marbles each and ``teammate_bump="in_spot"``: the long chains.

    Seats 0, 2 and 4 each have their marbles in any two of their start, t1, t2 and the team's
    in-spots t3, t39 and t75, or both in their start. Seat 0 is to move, with ``split 3``,
    ``forward 1``, ``forward 2`` and ``hit``. That is 706 positions, under two rules.
    """
    rules = mp.Rules(
        players=6,
        teams=2,
        marbles=2,
        cards={"3": "split 3"},
        own_marbles=own_marbles,
        teammate_bump="in_spot",
        joker_hits_teammates=True,
    )
    marbles = placements(
        *(pairs(f"s{seat}", "" if seat % 2 else "t1 t2 t3 t39 t75") for seat in range(6))
    )
    assert sweep(rules, marbles, ["AS", "2S", "3S", "JK"], turn=0) == 706
