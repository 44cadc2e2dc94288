import copy
import itertools
import math
import pickle

import attrs
import pytest

import marblepegs as mp
from marblepegs.render import Layout, layout
from tests.render.reading import SEATINGS


@pytest.mark.parametrize("marbles", range(1, 6))
@pytest.mark.parametrize("players", SEATINGS)
def test_every_hole_is_in_the_square_with_room_for_a_marble(players, marbles):
    rules = mp.Rules(players=players, marbles=marbles)
    plan = layout(rules, bottom=marbles % players)
    assert set(plan.holes) == {p for p in rules.board.places if not isinstance(p, mp.Start)}
    assert [len(cross) for cross in plan.starts] == [marbles] * players
    points = [*plan.holes.values(), *itertools.chain(*plan.starts)]
    room = 1.6 * plan.radius
    assert all(room < coordinate < 1 - room for point in points for coordinate in point)
    assert min(itertools.starmap(math.dist, itertools.combinations(points, 2))) > 2 * room


@pytest.mark.parametrize("players", SEATINGS)
def test_the_track_is_a_regular_polygon_run_clockwise(players):
    rules = mp.Rules(players=players)
    holes = layout(rules).holes
    track = [complex(*holes[mp.Track(hole)]) for hole in range(rules.board.track_length)]
    steps = [after - before for before, after in itertools.pairwise([*track, track[0]])]
    angle = math.tau / rules.board.sides
    for hole, step in enumerate(steps):
        # With y down, a positive angle turns clockwise.
        turn = complex(math.cos(angle), math.sin(angle)) if hole % 18 == 0 else 1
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
