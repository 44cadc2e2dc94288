"""The theorems hold for every number of players, with the teams and all other options unknown."""

import pytest

from marblepegs.spec import board, game, options
from tests.proofs import claims, theorems
from tests.proofs.terms import eq
from tests.proofs.theorems import Size

PLAYERS = range(2, 9)
SEATINGS = [(players, 0) for players in PLAYERS] + [(4, 2), (6, 2), (6, 3), (8, 2), (8, 4)]
SIZES = [
    pytest.param(
        Size(players, marbles),
        id=f"{players}players-{marbles}marbles",
        marks=() if marbles == 5 else pytest.mark.slow,
    )
    for marbles in range(1, 6)
    for players in PLAYERS
]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("theorem", theorems.FOR_EACH_SIZE)
def test_theorem_is_proved_and_its_premises_can_be_met(theorem, size):
    example = theorem(size)
    assert options.valid_rules(example["rules"])
    assert board.valid_position(example["rules"], example["position"])


def test_the_legs_of_a_split_or_seesaw_share_its_whole_count():
    assert theorems.divisions_are_whole()["power"].steps >= 2


@pytest.mark.parametrize(("players", "teams"), SEATINGS)
def test_the_unknown_rules_include_this_seating(players, teams):
    proof, rules, _ = theorems.begin(Size(players))
    assert proof.example(eq(rules.teams, teams))["rules"].teams == teams


@pytest.mark.parametrize(("players", "teams"), SEATINGS)
@pytest.mark.parametrize("marbles", range(1, 6))
def test_a_new_game_meets_the_invariant(players, teams, marbles):
    rules = options.classic(players)._replace(teams=teams, marbles=marbles)
    assert all(claims.valid_state(game.new_game(rules, 0, first)) for first in range(players))
