import cmath
import copy
import itertools
import math
import pickle

import attrs
import pytest

import marblepegs as mp
from marblepegs.render import Layout, layout
from tests import release
from tests.render.reading import SEATINGS, board, extremes, presets


def crosses(one, other):
    """Whether two straight lines cross, other than at their ends."""

    def apart(line, points):
        a, b = (complex(*end) for end in line)
        first, second = (((complex(*point) - a) / (b - a)).imag for point in points)
        return first * second < -1e-6

    return apart(one, other) and apart(other, one)


def check_room(rules, seats):
    """Marbles in these seats' holes touch no other, and their lanes cross no other lane."""
    plan, board = layout(rules, bottom=rules.players - 1), rules.board
    room = 1.6 * plan.radius
    points = [*plan.holes.values(), *itertools.chain(*plan.starts)]
    assert room < min(map(min, points)) < max(map(max, points)) < 1 - room, rules
    assert math.dist(*points[:2]) > 2 * room > 0.014, rules

    ends = [
        [plan.holes[mp.End(seat, hole + 1)] for hole in range(rules.marbles)]
        for seat in range(rules.players)
    ]
    lanes = [
        [(plan.holes[board.in_spot(seat)], zone[-1]), (plan.holes[board.come_out(seat)], start[0])]
        for seat, (zone, start) in enumerate(zip(ends, plan.starts, strict=True))
    ]
    for seat in seats:
        for hole in (*ends[seat], *plan.starts[seat]):
            assert sorted(map(math.dist, itertools.repeat(hole), points))[1] > 2 * room, rules
        pairs = itertools.product(lanes[seat], itertools.chain(*lanes))
        assert not any(itertools.starmap(crosses, pairs)), rules
    return plan


@pytest.mark.parametrize("sides", SEATINGS)
def test_nothing_touches_on_the_presets_and_the_extreme_boards(sides):
    few = [*extremes(sides, [12], players=2, marbles=1), *extremes(sides, [13], marbles=4)]
    usual = [mp.Rules(players=sides, marbles=marbles) for marbles in range(1, 6)]
    for rules in (*presets(sides), *extremes(sides), *few, *usual):
        plan = check_room(rules, range(rules.players))
        assert set(plan.holes) == {p for p in rules.board.places if not isinstance(p, mp.Start)}
        assert [len(cross) for cross in plan.starts] == [rules.marbles] * rules.players


@pytest.mark.slow
@pytest.mark.parametrize("sides", SEATINGS)
def test_nothing_touches_on_any_full_board(sides):
    for length in range(12, 26):
        for doors in itertools.combinations_with_replacement(range(length), 2):
            check_room(board(sides, length, *doors), [0])  # The other seats are the same, turned.


def test_two_sides_make_a_circle_run_clockwise():
    holes = layout(board(2, 15, 3, 8)).holes
    track = [complex(*holes[mp.Track(hole)]) for hole in range(30)]
    spokes = [hole - sum(track) / 30 for hole in track]
    for hole, spoke in enumerate(spokes):
        assert spoke / spokes[hole - 1] == pytest.approx(cmath.rect(1, math.tau / 30), abs=0.001)


@pytest.mark.parametrize("players", SEATINGS)
def test_every_preset_has_its_starts_inside_the_track(players):
    for rules in presets(players):
        plan = layout(rules)
        assert max(y for _, y in plan.starts[0]) < plan.holes[rules.board.come_out(0)][1]


@pytest.mark.parametrize("players", SEATINGS)
def test_the_track_is_a_regular_polygon_run_clockwise(players):
    rules = mp.Rules(players=players, side_length=11 + players)
    holes = layout(rules).holes
    track = [complex(*holes[mp.Track(hole)]) for hole in range(rules.board.track_length)]
    steps = [after - before for before, after in itertools.pairwise([*track, track[0]])]
    angle = math.tau / rules.board.sides
    for hole, step in enumerate(steps):
        # With y down, a positive angle turns clockwise.
        turn = complex(math.cos(angle), math.sin(angle)) if hole % rules.side_length == 0 else 1
        assert step / steps[hole - 1] == pytest.approx(turn, abs=0.002)


@pytest.mark.parametrize("players", SEATINGS)
def test_starts_and_end_zones_lie_by_their_own_track_holes(players):
    rules = mp.Rules(players=players)
    plan, board = layout(rules), rules.board
    track = [place for place in plan.holes if isinstance(place, mp.Track)]
    for seat in range(players):
        heart = plan.starts[seat][1]
        assert min(track, key=lambda p: math.dist(plan.holes[p], heart)) == board.come_out(seat)
        in_spot = plan.holes[board.in_spot(seat)]
        depths = [math.dist(in_spot, plan.holes[mp.End(seat, hole)]) for hole in range(1, 6)]
        assert depths == sorted(depths)
        assert depths[0] < 6 * plan.radius


@pytest.mark.parametrize("players", SEATINGS)
def test_any_seat_can_be_turned_to_the_bottom(players):
    rules = mp.Rules(players=players)
    usual = layout(rules)
    for seat in range(players):
        plan = layout(rules, bottom=seat)
        assert plan.holes[rules.board.come_out(seat)][1] == max(y for _, y in plan.holes.values())
        assert plan.starts[seat] == usual.starts[0]
        assert plan.colors == usual.colors


@pytest.mark.parametrize(("players", "sides"), [(2, 2), (2, 3), (3, 8), (5, 7)])
def test_a_seat_sits_at_its_own_side(players, sides):
    rules = board(sides, 18, 3, 8, players=players)
    full = layout(board(sides, 18, 3, 8))
    assert layout(rules).starts == tuple(full.starts[rules.board.side(s)] for s in range(players))
    last = layout(rules, bottom=players - 1)
    assert last.holes[rules.board.come_out(players - 1)] == full.holes[mp.Track(8)]


@pytest.mark.parametrize("players", SEATINGS)
def test_the_classic_boards_lie_where_release_1_0_0_put_them(players):
    old = release.load()
    was, plan = old.render.layout(old.Rules(players=players)), layout(mp.Rules(players=players))
    assert {mp.parse_place(str(place)): at for place, at in was.holes.items()} == plan.holes
    assert (was.starts, was.colors, was.radius) == (plan.starts, plan.colors, plan.radius)


def test_coordinates_are_rounded_and_pinned():
    plan = layout(mp.Rules(players=7))
    assert all(round(c, 5) == c for point in plan.holes.values() for c in point)
    assert layout(mp.Rules()).holes[mp.Track(0)] == (0.94776, 0.94776)


def test_a_layout_is_a_value():
    plan = layout(mp.Rules())
    for twin in (layout(mp.Rules(teams=2)), pickle.loads(pickle.dumps(plan)), copy.deepcopy(plan)):
        assert twin == plan
        assert hash(twin) == hash(plan)
    assert plan != layout(mp.Rules(), bottom=1)
    assert plan.holes == dict(plan.holes)
    assert repr(plan).startswith("Layout(holes={Track(hole=0): (0.94776, 0.94776), ")


def test_a_layout_cannot_be_changed():
    holes = {mp.Track(0): [0.5, 0.5]}
    plan = Layout(holes=holes, starts=[[[0.1, 0.2]]], colors=["#000000"], radius=0.1)
    holes[mp.Track(0)][0] = 0
    assert plan.holes == {mp.Track(0): (0.5, 0.5)}
    assert (plan.starts, plan.colors) == ((((0.1, 0.2),),), ("#000000",))
    with pytest.raises(TypeError):
        plan.holes[mp.Track(0)] = (0, 0)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        plan.radius = 1
