"""Presets, and which rule sets are valid."""

import pytest

from marblepegs.spec import options, presets
from tests.spec import notation

PLAYERS = range(2, 9)


def test_there_are_five_ways_to_form_teams():
    valid = [(p, t) for p in PLAYERS for t in range(-2, 10) if t and options.valid_teams(p, t)]
    assert valid == [(4, 2), (6, 2), (6, 3), (8, 2), (8, 4)]


def test_more_players_get_more_decks():
    assert [options.classic(players).decks for players in PLAYERS] == [2, 2, 3, 3, 3, 4, 4]


def test_pegs_and_jokers_has_two_teams_where_it_can():
    assert [presets.pegs_and_jokers(players).teams for players in PLAYERS] == [0, 0, 2, 0, 2, 0, 2]


def test_pegs_and_jokers_differs_from_the_classic_game_in_these_options():
    assert presets.pegs_and_jokers(4) == notation.rules(
        teams=2,
        team_help="when_finished",
        pass_in_spot="optional",
        own_marbles="block",
        teammate_bump="in_spot",
        joker_from_start=True,
        joker_hits_teammates=True,
        must_play="except_joker",
        cards={"9": "forward 9"} | dict.fromkeys("JQK", "release, forward 10"),
    )


@pytest.mark.parametrize(
    ("option", "low", "high"),
    [("players", 2, 8), ("decks", 1, 8), ("jokers", 0, 4), ("hand_size", 1, 10), ("marbles", 1, 5)],
)
def test_a_number_is_valid_within_its_range(option, low, high):
    valid = [n for n in range(-1, 13) if options.valid_rules(notation.rules(**{option: n}))]
    assert valid == list(range(low, high + 1))


@pytest.mark.parametrize(
    "option", ["draw", "team_help", "pass_in_spot", "own_marbles", "teammate_bump", "must_play"]
)
def test_an_unknown_word_is_invalid(option):
    assert not options.valid_rules(notation.rules(**{option: "sometimes"}))


@pytest.mark.parametrize(
    ("kind", "low", "high"),
    [
        ("release", 0, 0),
        ("hit", 0, 0),
        ("forward", 1, 20),
        ("back", 1, 20),
        ("split", 2, 20),
        ("seesaw", 2, 20),
    ],
)
def test_a_power_is_valid_within_its_range(kind, low, high):
    tables = {n: {"2": f"{kind} {n}"} for n in range(-1, 23)}
    valid = [n for n, table in tables.items() if options.valid_rules(notation.rules(cards=table))]
    assert valid == list(range(low, high + 1))


@pytest.mark.parametrize(
    ("cards", "jokers", "valid"),
    [
        ({"A": "forward 1"}, 2, False),
        ({"A": "", "joker": "release"}, 1, True),
        ({"A": "", "joker": "release"}, 0, False),
        ({"2": "hit, back 1, back 2, back 3"}, 0, True),
        ({"2": "hit, back 1, back 2, back 3, back 4"}, 0, False),
    ],
)
def test_a_card_table_needs_a_release_in_the_deck_and_short_lists(cards, jokers, valid):
    assert options.valid_rules(notation.rules(cards=cards, jokers=jokers)) == valid
