"""The proofs read the specification's source: make it wrong, and z3 finds a counterexample."""

import inspect

import pytest

from marblepegs.spec import board, game, landing, movement, powers, teams
from tests.proofs import theorems
from tests.proofs.proof import RefutedError

# What goes wrong: the function, its text, the wrong text, the proof, and the claim that fails.
FAULTS = {
    "put moves a whole colour": (
        board.put,
        "(seat, number) == marble",
        "seat == marble.seat",
        theorems.board_lemmas,
        "any_put_keeps_position_valid",
    ),
    "a marble shares a hole with its own colour": (
        landing.displace,
        "other == NO_MARBLE",
        "other.seat in (-1, marble.seat)",
        theorems.landings_are_safe,
        "landing_keeps_position_valid",
    ),
    "a marble bumped by its own colour lands again, for ever": (
        landing.goes_to_in_spot,
        "and other.seat != lander.seat",
        "",
        theorems.landings_are_safe,
        "the chain gets shorter",
    ),
    "the track does not wrap": (
        board.along,
        "% track_length(rules)",
        "",
        theorems.listed_legs_are_sound,
        "ready_to_land",
    ),
    "marbles pass in the end zone": (
        movement.end_zone_targets,
        "wanted <= deepest",
        "wanted <= rules.marbles and end(owner, wanted) not in position[owner]",
        theorems.listed_legs_are_sound,
        "is_sound_for_team",
    ),
    "a marble backs out of the end zone": (
        movement.back_targets,
        'source.zone != "track"',
        'source.zone == "start"',
        theorems.listed_legs_are_sound,
        "is_sound_for_team",
    ),
    "a seat moves its opponents' marbles": (
        teams.controls,
        "return False",
        "return True",
        theorems.listed_legs_are_sound,
        "is_sound_for_team",
    ),
    "the marble at the target moves": (
        powers.after_leg,
        "marble_at(position, leg.source)",
        "marble_at(position, leg.target)",
        theorems.sound_legs_are_safe,
        "ready_to_land",
    ),
    "entering takes a step too few": (
        movement.depth_after,
        "return steps -",
        "return steps + 1 -",
        theorems.entry_is_exact,
        "leg_covers_its_count",
    ),
    "surplus steps are always dropped": (
        movement.end_zone_targets,
        "not rules.exact_finish and",
        "",
        theorems.entry_is_exact,
        "leg_covers_its_count",
    ),
    "the second leg is judged on the old board": (
        powers.second_legs,
        "legs(rules, after,",
        "legs(rules, position,",
        theorems.moves_are_safe,
        "ready_to_make",
    ),
    "a seat wins when its opponents finish": (
        teams.has_won,
        "if same_team",
        "if not same_team",
        theorems.moves_are_safe,
        "only_movers_team_wins",
    ),
    "nobody is skipped": (
        game.next_seat,
        "not skipped(rules, position, other)",
        "True",
        theorems.moves_are_safe,
        "turn_is_not_skipped",
    ),
    "the last hole cannot be reached": (
        movement.deepest_free,
        "return rules.marbles",
        "return rules.marbles - 1",
        theorems.an_ace_has_a_free_target,
        "ace_has_a_free_target",
    ),
    "no marble may bump": (
        landing.may_land,
        "return True",
        "return other == NO_MARBLE",
        theorems.only_own_colour_forbids_a_landing,
        "only_own_colour_forbids",
    ),
}


@pytest.mark.parametrize(
    ("function", "old", "new", "theorem", "claim"), FAULTS.values(), ids=FAULTS
)
def test_a_wrong_text_is_refuted(function, old, new, theorem, claim, tmp_path, monkeypatch):
    source = inspect.getsource(function)
    assert source.count(old) == 1
    path = tmp_path / "wrong.py"
    path.write_text(source.replace(old, new), "utf-8")
    names = dict(function.__globals__)
    exec(compile(path.read_text("utf-8"), path, "exec"), names)
    monkeypatch.setattr(function, "__code__", names[function.__name__].__code__)
    with pytest.raises(RefutedError) as refuted:
        theorem(theorems.Size(players=4, marbles=2))
    assert refuted.value.args[0] == claim
