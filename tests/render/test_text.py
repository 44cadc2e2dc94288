import re

import pytest

import marblepegs as mp
from marblepegs.render import text
from tests.helpers import position
from tests.render.reading import SEATINGS, opening, won_by_seats_0_and_2

SQUARE = """\
  36  38  40  42  44  46  48  50  52
   . . . o . . . . o . . . . . . . . . . 54
   .     1         B                   .
34 .     2       B B B                 . 56
   .     3         B                   .
32 .     4        s1                   . 58
   .     5                             .
30 A    e1                             . 60
   .                                   .
28 .                                   . 62
   .                                   .
26 .                                   . 64
   .                                   .
24 .                            e0     . 66
   .                             A     .
22 .                  s0         4     . 68
   .                   o         3     .
20 .                 A o A       2     . 70
   .                   o         1     .
18 . . . . . . .[.|.]. A . . . . o . . .
      16  14  12  10   8   6   4   2   0

A Ada     t8 t30 e0.5  (to move)
B Seat 1"""


def rows(picture):
    return picture.partition("\n\n")[0].splitlines()


def test_the_board_is_drawn_with_numbers_highlights_and_a_key():
    state = position({0: "t8 t30 e0.5"}, "7H", players=2)
    assert text(state, names={0: "Ada"}, highlight=["t10", "t11"]) == SQUARE


@pytest.mark.parametrize("marbles", range(1, 6))
@pytest.mark.parametrize("players", SEATINGS)
def test_every_hole_and_label_is_whole_and_within_80_columns(players, marbles):
    state = opening(players, marbles=marbles)
    board = state.rules.board
    expected = [str(hole) for hole in range(0, board.track_length, 2)]
    expected += ["."] * (board.track_length - 2 * players)
    for seat in range(players):
        expected += [f"s{seat}", f"e{seat}", "o", "o", *"12345"[:marbles]]
        expected += "ABCDEFGH"[seat] * marbles
    for bottom in range(players):
        plain = rows(text(state, bottom=bottom))
        assert sorted(" ".join(plain).split()) == sorted(expected)
        lit = rows(text(state, bottom=bottom, highlight=board.places))
        assert [re.sub(r"[][|]", " ", row).rstrip() for row in lit] == plain
        assert max(map(len, lit)) <= 80


@pytest.mark.parametrize("players", SEATINGS)
def test_each_number_stands_beside_its_own_hole(players):
    state = opening(players)
    for hole in range(0, state.rules.board.track_length, 2):
        lines = rows(text(state, highlight=[mp.Track(hole)], bottom=1))
        ((y, x),) = [(y, line.index("[") + 1) for y, line in enumerate(lines) if "[" in line]
        beside = re.findall(r"(\d+)\[|\](\d+)", lines[y])
        labels = [before or after for before, after in beside] + [
            found[0]
            for line in (lines[max(y - 1, 0)], lines[min(y + 1, len(lines) - 1)])
            for found in re.finditer(r"\d+", line)
            if found.start() <= x < found.end()
        ]
        assert str(hole) in labels


def test_the_longest_key_fits_in_80_columns():
    state = position({0: "t100 t101 t102 t103 t104"}, "AS", players=8, teams=2)
    assert max(map(len, text(state, names=["n" * 99] * 8).splitlines())) <= 80


def test_colour_adds_only_escape_codes_and_a_different_one_for_each_seat():
    plain, painted = text(opening(8)), text(opening(8), color=True)
    assert plain.isascii()
    assert "\x1b" not in plain
    assert re.sub(r"\x1b\[[0-9;]+m([^\x1b\n]+)\x1b\[0m", r"\1", painted) == plain
    assert len(set(re.findall(r"48;5;(\d+)m", painted))) == 8


def test_the_key_names_teams_and_winners_and_lines_up_wide_names():
    assert text(won_by_seats_0_and_2(), names=["李明", "Bo", "Zoe\u0308", "Di"]).endswith(
        "A 李明  team 0  e0.1  (winner)\nB Bo    team 1\n"
        "C Zoe\u0308   team 0  e2.1  (winner)\nD Di    team 1"
    )
