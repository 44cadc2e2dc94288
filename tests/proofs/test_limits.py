"""The theorems cannot be made stronger: their conditions are needed and their bound is reached."""

import pytest

from marblepegs.spec import board, game, landing, options, powers
from tests.proofs import claims
from tests.spec import notation


def test_in_pegs_and_jokers_a_teammate_can_leave_an_ace_without_a_play():
    # The release bumps seat 2 from t8 to its in-spot, t39, where it may not land on its own colour.
    rules = options.pegs_and_jokers(4)
    state = notation.state(rules, {2: ["t8", "t39"]}, ["AS"])
    assert claims.valid_state(state)
    assert game.legal_moves(state) == (notation.move("discard AS"),)
    assert not claims.ace_has_a_play(rules, state.marbles, 0)
    assert claims.ace_has_a_play(rules._replace(teammate_bump="start"), state.marbles, 0)


def test_without_exact_finish_a_leg_can_fall_short_of_its_count():
    rules = notation.rules(exact_finish=False)
    position = notation.position(rules, {0: ["t1"]})
    [leg] = powers.legs(rules, position, 0, options.Power("forward", 10))
    assert not claims.leg_covers_its_count(rules, position, 10, leg)


@pytest.mark.parametrize(("players", "teams"), [(4, 2), (6, 2), (6, 3), (8, 2), (8, 4)])
def test_a_chain_can_have_team_size_plus_two_bumps(players, teams, monkeypatch):
    # Each in-spot of the team holds a marble of the next teammate, so the chain goes right round.
    rules = notation.rules(players, teams=teams, teammate_bump="in_spot")
    team = range(0, players, teams)
    position = notation.position(rules, {0: ["t10"], teams: ["t11"]})
    for seat in team:
        stray = board.Marble((seat + teams) % players, 1)
        position = board.put(position, stray, board.in_spot(rules, seat))
    bumped, displace = [], landing.displace

    def record(position, marble, place):
        bumped.append(board.marble_at(position, place))
        return displace(position, marble, place)

    monkeypatch.setattr(landing, "displace", record)
    powers.after_leg(rules, position, powers.Leg(board.track(10), board.track(11)))
    assert len(bumped) == len(team) + 2
    assert board.NO_MARBLE not in bumped
