"""Engine and specification agree on every position of some small spaces.

In each position the legal moves are compared, and the whole state after every one of them.
"""

import itertools

import attrs
import pytest

import marblepegs as mp
from tests.comparison import compare


def placements(*choices):
    """Every way to give each seat one of its choices of places, with no two marbles in a hole."""
    for marbles in itertools.product(*choices):
        holes = [place for places in marbles for place in places if not place.startswith("s")]
        if len(holes) == len(set(holes)):
            yield tuple(tuple(map(mp.parse_place, places)) for places in marbles)


def freshness(rules, marbles):
    """Every set of seats that can be fresh in a position."""
    there = [seat for seat, row in enumerate(marbles) if rules.board.come_out(seat) in row]
    most = len(there) if rules.safe_come_out == "fresh" else 0
    return [seats for size in range(most + 1) for seats in itertools.combinations(there, size)]


def sweep(rules, all_marbles, hand, turn):
    """Compare every unfinished position, and count them."""
    # Shuffling for each position, or comparing a whole stock, would take most of the time.
    dealt = mp.setup(rules, turn=turn)
    hands = [
        tuple(map(mp.parse_card, hand)) if seat == turn else () for seat in range(rules.players)
    ]
    dealt = attrs.evolve(dealt, hands=tuple(hands), stock=dealt.stock[:2])
    count = 0
    for marbles in all_marbles:
        done = [all(isinstance(place, mp.End) for place in places) for places in marbles]
        teams = rules.teams or rules.players
        if not any(all(done[team::teams]) for team in range(teams)):
            for fresh in freshness(rules, marbles):
                compare.same_moves_and_successors(attrs.evolve(dealt, marbles=marbles, fresh=fresh))
                count += 1
    return count


@pytest.mark.slow
@pytest.mark.parametrize("turn", [0, 1])
def test_every_position_of_two_players_with_one_marble(turn):
    """The classic game for 2 players with 1 marble each.

    Each marble is in its start or on any of the 72 track holes, which is all 5,257 unfinished
    positions. Either seat is to move, and holds a card of each rank but J, Q and K, which are the
    same as a 10: 10,514 states.
    """
    track = [(f"t{hole}",) for hole in range(72)]
    marbles = placements(*([(f"s{seat}",), *track, (f"e{seat}.1",)] for seat in (0, 1)))
    hand = ["AS", *(f"{rank}S" for rank in range(2, 11)), "JK"]
    assert sweep(mp.Rules(players=2, marbles=1), marbles, hand, turn) == 5257


def pairs(start, holes):
    return [(start, start), *itertools.combinations([start, *holes.split()], 2)]


TEAM_CARDS = {"2": "forward 3, back 2", "3": "split 3", "4": "seesaw 3"}
TEAM_OPTIONS = {
    "exact_finish": (True, False),
    "pass_in_spot": ("never", "when_blocked", "optional"),
    "own_marbles": ("bump", "no_landing", "block"),
}
TEAM_PLAY = list(itertools.product(("start", "in_spot"), ("always", "when_finished")))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("values", "team_play"),
    list(zip(itertools.product(*TEAM_OPTIONS.values()), itertools.cycle(TEAM_PLAY))),
    ids=str,
)
def test_every_position_of_a_team_round_one_in_spot(values, team_play):
    """4 players in 2 teams with 2 marbles each, with seat 0 to move, whose in-spot is t3.

    Seat 0's marbles are in any two of s0, t1, t2, t3, t4, e0.1 and e0.2, or both in s0. Seat 2's
    are in any two of s2, t2, t3, t39 (its in-spot) and e2.2, or both in s2. Seat 1 has one marble
    in s1 or on t4, and the other marbles are in their starts. Marbles are numbered in the order
    named. That is 332 positions.

    The hand has ``release``, ``forward 1``, ``forward 3``, ``back 2``, ``split 3``, ``seesaw 3``
    and ``hit``, which may go from the start and onto teammates. The options are all 18 combinations
    of ``TEAM_OPTIONS``, each with the next of ``TEAM_PLAY``: 5,976 states.
    """
    rules = mp.Rules(
        teams=2,
        marbles=2,
        cards=TEAM_CARDS,
        joker_from_start=True,
        joker_hits_teammates=True,
        teammate_bump=team_play[0],
        team_help=team_play[1],
        **dict(zip(TEAM_OPTIONS, values, strict=True)),
    )
    marbles = placements(
        pairs("s0", "t1 t2 t3 t4 e0.1 e0.2"),
        pairs("s1", "t4"),
        pairs("s2", "t2 t3 t39 e2.2"),
        pairs("s3", ""),
    )
    assert sweep(rules, marbles, ["AS", "2S", "3S", "4S", "JK"], turn=0) == 332


@pytest.mark.slow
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


SAFETY_CARDS = {
    "2": "forward 2 any, back 2 any, forward 3 alone",
    "3": "spread 3 sweep",
    "4": "split 2 either, swap any",
}
SAFETY_OPTIONS = {
    "fresh": {"safe_come_out": "fresh", "in_spot_at": 3, "swap_from_safe": True},
    "fresh, with chains": {"safe_come_out": "fresh", "in_spot_at": 3, "teammate_bump": "in_spot"},
    "always": {"safe_come_out": "always", "in_spot_at": 2, "own_marbles": "block"},
}


@pytest.mark.slow
@pytest.mark.parametrize("team_help", ["always", "next_when_finished"])
@pytest.mark.parametrize("options", SAFETY_OPTIONS)
def test_every_position_of_three_colours_round_one_come_out(options, team_help):
    """4 players in 2 teams with 2 marbles each, with seat 0 to move, whose come-out is t3.

    Seat 0's marbles are in any two of s0, t1, t2, t3, t4, e0.1 and e0.2, or both in s0. Seat 2's
    are in any two of s2, t2 and t39 (its come-out), or both in s2. Seat 1 has one marble in s1, on
    t3 or on t4. Any marbles on their come-outs are fresh, where the rules have that.

    The hand has ``release``, ``forward 1``, ``hit`` and the powers of ``SAFETY_CARDS``.
    That is 184 positions, or 336 with every choice of fresh marbles, under six rules: 1,712 states.
    """
    rules = mp.Rules(
        teams=2,
        marbles=2,
        come_out_at=3,
        cards=SAFETY_CARDS,
        joker_from_start=True,
        joker_hits_teammates=True,
        team_help=team_help,
        **SAFETY_OPTIONS[options],
    )
    marbles = placements(
        pairs("s0", "t1 t2 t3 t4 e0.1 e0.2"),
        [("s1", "s1"), ("s1", "t3"), ("s1", "t4")],
        pairs("s2", "t2 t39"),
        pairs("s3", ""),
    )
    count = sweep(rules, marbles, ["AS", "2S", "3S", "4S", "JK"], turn=0)
    assert count == (184 if options == "always" else 336)


def tree(state, game, depth):
    """Compare every move and resignation, as each viewer is told it, and count them."""
    count, viewers = 0, [None, *range(state.rules.players)]
    for viewer in viewers:
        compare.same_view(state, game, viewer)
    if depth:
        for move in compare.same_moves(state, game) + compare.same_resignations(state, game):
            for viewer in viewers:
                compare.same_events(state, game, move, viewer)
            count += 1 + tree(*compare.same_successor(state, game, move), depth - 1)
    return count


@pytest.mark.parametrize(
    ("options", "depth", "count"),
    [
        ({"players": 3, "hand_size": 1}, 3, 70),
        ({"players": 3, "hand_size": 1, "draw": "after"}, 3, 39),
        ({"players": 4, "teams": 2, "deal": (1,), "exchange": True}, 9, 45),
        pytest.param({"players": 3, "deal": (2, 1), "fold": True}, 6, 523, marks=pytest.mark.slow),
        pytest.param(
            {"players": 6, "teams": 3, "deal": (1,), "exchange": True},
            13,
            3140,
            marks=pytest.mark.slow,
        ),
    ],
    ids=str,
)
def test_every_short_game_with_every_resignation(options, depth, count):
    """From one deal, with ``mercy=1`` and one card left in the stock, so that it runs out."""
    dealt = mp.new_game(mp.Rules(decks=1, marbles=1, mercy=1, **options), seed=1)
    state = attrs.evolve(dealt, stock=dealt.stock[:1], discards=dealt.stock[1:9])
    assert tree(state, compare.in_spec(state), depth) == count
