import itertools
import math
import random

import pytest

import marblepegs as mp
from marblepegs.render import layout, svg
from tests.helpers import playout, position
from tests.render.reading import (
    SEATINGS,
    centre,
    having,
    numbers,
    opening,
    parsed,
    plate_words,
    won_by_seats_0_and_2,
)


def near(point):
    return pytest.approx(point, abs=2e-5)


@pytest.mark.parametrize("players", SEATINGS)
def test_holes_and_marbles_are_tagged_and_lie_where_the_layout_says(players):
    *_, (_, _, state) = playout(
        mp.new_game(mp.Rules.pegs_and_jokers(players=players), seed=3), 0, 90
    )
    root, plan = parsed(state, bottom=1), layout(state.rules, bottom=1)
    expected = [(str(place), near(point)) for place, point in plan.holes.items()]
    expected += [(f"s{s}", near(point)) for s, cross in enumerate(plan.starts) for point in cross]
    holes = [e for e in having(root, "data-place") if "data-marble" not in e.attrib]
    assert [(hole.get("data-place"), centre(hole)) for hole in holes] == expected

    assert len(having(root, "data-seat")) == 5 * players
    for seat, i in itertools.product(range(players), range(5)):
        (marble,) = root.findall(f".//*[@data-seat='{seat}'][@data-marble='{i}']")
        place = state.marbles[seat][i]
        assert marble.get("data-place") == str(place)
        assert centre(marble) == near(plan.holes.get(place, plan.starts[seat][i]))
        assert "transform" not in marble.attrib


def test_a_picture_has_nothing_to_clash_with_a_page_or_its_security_policy():
    root = parsed(opening(8), highlight=["t8"], move=mp.parse_move("AS s0-t8"))
    drawing = {"svg", "title", "desc", "g", "path", "circle", "rect", "text"}
    assert {element.tag.partition("}")[2] for element in root.iter()} <= drawing
    assert not {name for e in root.iter() for name in e.attrib} & {"id", "class", "style", "href"}


def test_the_turn_and_the_teams_are_shown():
    root = parsed(position({1: "t30 e1.2"}, "AS", turn=1, teams=2), names={1: "Bo"})
    assert root.get("role") == "img"
    assert root.findtext("{*}title") == "Pegs & Marbles: Bo to move"
    assert "Bo: t30, e1.2, 3 in the start." in root.findtext("{*}desc")
    assert plate_words(root)[:2] == [["Seat 0", "team 0"], ["Bo", "to move"]]


def test_the_winners_are_shown():
    root = parsed(won_by_seats_0_and_2(), names=list("ABCD"))
    assert root.findtext("{*}title") == "Pegs & Marbles: A and C win"
    assert [caption for _, caption in plate_words(root)] == ["winner", "team 1"] * 2
    alone = mp.setup(mp.Rules(marbles=1), marbles={0: ["e0.1"]})
    assert parsed(alone).findtext("{*}title") == "Pegs & Marbles: Seat 0 wins"


def box(element):
    x, y, width, height = (float(element.get(name)) for name in ("x", "y", "width", "height"))
    return x, y, x + width, y + height


def gap(one, other):
    return max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3])


@pytest.mark.parametrize("players", SEATINGS)
def test_name_plates_cover_no_hole_and_no_other_plate(players):
    rng = random.Random(players)
    for marbles, lengths in ((5, [30]), (5, [1, 7, 30]), (3, [1, 30]), (1, [30])):
        names = ["n" * rng.choice(lengths) for _ in range(players)]
        root = parsed(opening(players, marbles=marbles), names=names, bottom=rng.randrange(players))
        boxes = [box(plate[0]) for plate in having(root, "data-plate")]
        holes = [[1000 * c for c in centre(e)] * 2 for e in having(root, "data-place")]
        assert min(itertools.starmap(gap, itertools.combinations(boxes, 2))) > 6
        assert min(itertools.starmap(gap, itertools.product(boxes, holes))) > 15
        _, top, width, height = numbers(root.get("viewBox"))
        assert all(0 < b[0] < b[2] < width and top < b[1] < b[3] < top + height for b in boxes)


def test_highlights_mark_the_places_given():
    state = opening(marbles=2)
    root = parsed(state, highlight={mp.Track(8), "T8", "e1.2", "s3"})
    marks = having(root, "data-highlight")
    assert [mark.get("data-highlight") for mark in marks] == ["t8", "e1.2", "s3", "s3"]
    assert centre(marks[0]) == near(layout(state.rules).holes[mp.Track(8)])


@pytest.mark.parametrize(
    ("marbles", "text"),
    [
        ({0: "t8 t30"}, "7H t8-t9 t30-t36"),
        ({0: "t2"}, "8H t2-t66"),
        ({0: "t1"}, "5H t1-e0.3"),
        ({0: "e0.1"}, "AH e0.1-e0.2"),
        ({0: "t9", 1: "t45"}, "JK t9-t45"),
        ({0: "t20 t21", 1: "t8"}, "AS s0-t8"),
        ({0: "t20 t21", 1: "t45"}, "JK s0-t45"),
    ],
)
def test_arrows_join_the_ends_of_each_leg_before_and_after_the_move(marbles, text):
    move = mp.parse_move(text)
    state = position(marbles, str(move.card), joker_from_start=True)
    plan = layout(state.rules)
    for game in (state, mp.apply(state, move)):
        root = parsed(game, move=move)
        assert root[-1].get("pointer-events") == "none"
        for leg, arrow in zip(move.legs, root[-1], strict=True):
            assert arrow.get("data-leg") == str(leg)
            tail, tip = ([c / 1000 for c in numbers(path.get("d"))[:2]] for path in arrow[-2:])
            assert (
                math.dist(tail, plan.holes.get(leg.source, plan.starts[0][2])) < 1.7 * plan.radius
            )
            assert math.dist(tip, plan.holes[leg.target]) < 1.7 * plan.radius


@pytest.mark.parametrize("text", ["discard 5C", "AS t8-t8", "AS s0-s0"])
def test_a_move_that_goes_nowhere_has_no_arrow(text):
    assert svg(opening(), move=mp.parse_move(text)) == svg(opening())


def test_size_is_the_width_and_keeps_the_shape():
    assert "width" not in parsed(opening(6)).attrib
    root = parsed(opening(6), size=360)
    _, _, width, height = numbers(root.get("viewBox"))
    assert root.get("width") == "360"
    assert float(root.get("height")) == pytest.approx(360 * height / width, abs=0.01)


def test_states_and_views_draw_themselves_in_a_notebook():
    state = opening()
    assert state._repr_svg_() == svg(state, size=480)
    assert mp.view(state, 2)._repr_svg_() == svg(state, bottom=2, size=480)
