"""The engine offers the specification's releases, hits and swaps, in every position."""

from itertools import product

import pytest

import marblepegs as mp
from marblepegs.engine.powers import jumps, swaps, unit
from tests.proofs.engine.jumps import jumps_are_the_specifications
from tests.proofs.engine.routes import game_of
from tests.proofs.marks import slow_unless
from tests.proofs.proof import RefutedError


@pytest.mark.parametrize(
    ("preset", "players"),
    [slow_unless(n == 4, name, n) for name, n in product(mp.Rules.presets(), range(2, 9))],
)
def test_a_presets_jumps_are_the_specifications(preset, players):
    rules, tables = game_of(preset, players=players)
    kinds = {power.kind for row in rules.cards for power in row} & {"release", "hit", "swap"}
    assert len(kinds) == 2
    for kind in sorted(kinds):
        assert jumps_are_the_specifications(rules, tables, kind)["target"].zone == "track"


@pytest.mark.slow
@pytest.mark.parametrize(("one", "other"), [*product([False, True], repeat=2)])
def test_so_are_those_of_every_option_for_them(one, other):
    hits = game_of(teams=2, joker_from_start=one, joker_hits_teammates=other)
    swapping = game_of("tock", swap_from_safe=one)
    assert jumps_are_the_specifications(*hits, "hit")
    assert jumps_are_the_specifications(*swapping, "swap any" if other else "swap")


FAULTS = {
    "a joker hits teammates": (jumps.Hit.targets, "not setting.rules.teams", "True", "hit"),
    "a marble swaps with its own colour": (swaps.Swap.targets, " ^ at.masks[owner]", "", "swap"),
    "a safe marble may be pushed": (unit.Unit.refusal, "controlled and ", "", "swap any"),
    "a marble is released from the track": (
        jumps.Release.tries,
        ">= FIRST_START",
        ">= 0",
        "release",
    ),
}


@pytest.mark.parametrize(("function", "old", "new", "power"), FAULTS.values(), ids=FAULTS)
def test_a_wrong_jump_is_refuted(function, old, new, power, planted):
    planted(function, old, new)
    with pytest.raises(RefutedError, match="is_offered_if_allowed"):
        jumps_are_the_specifications(*game_of("tock"), power)
