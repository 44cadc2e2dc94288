"""A proof fails on a false claim, impossible premises, an unmet duty and a solver that gives up."""

import pytest

from tests.proofs import solver, unknowns
from tests.proofs.proof import Proof, RefutedError, VacuousError
from tests.proofs.terms import eq, variable


def positive(number):
    return number > 0


def negative(number):
    return number < 0


def above_one(number):
    return number > 1


def item_is_positive(number):
    return (1, 2, 3)[number] > 0


def counts_stay_below_three(number):
    return all(count < 3 for count in range(number))


def itself(number):
    return number


def stays_positive(number, result):
    return result > 0 and number > 0


def itself_is_positive(number):
    return itself(number) > 0


def proof_given(*premises):
    proof, number = Proof(), unknowns.number()
    proof.show(number=number)
    for premise in premises:
        proof.given(premise, number)
    return proof, number


def test_a_false_claim_gives_its_counterexample():
    proof, number = proof_given(positive)
    with pytest.raises(RefutedError) as refuted:
        proof.conclude((above_one, number))
    assert refuted.value.args == ("above_one", {"number": 1})


def test_premises_that_cannot_be_met_prove_nothing():
    proof, number = proof_given(positive, negative)
    with pytest.raises(VacuousError):
        proof.conclude((above_one, number))


def test_a_case_that_cannot_be_reached_is_a_failure():
    proof, number = proof_given(above_one)
    with pytest.raises(VacuousError):
        proof.conclude((positive, number), reaching=eq(number, 1))


def test_an_index_must_be_in_range():
    proof, number = proof_given(positive)
    with pytest.raises(RefutedError, match="an index is in range"):
        proof.conclude((item_is_positive, number))


def test_a_loop_must_be_unrolled_far_enough():
    proof, number = Proof(), variable(int, most=3)
    with pytest.raises(RefutedError, match="a loop is unrolled far enough"):
        proof.conclude((counts_stay_below_three, number))


def test_a_contract_cannot_meet_its_own_requirement():
    proof, number = proof_given()
    proof.use(itself, unknowns.number, positive, [stays_positive])
    with pytest.raises(RefutedError) as refuted:
        proof.conclude((itself_is_positive, number))
    assert refuted.value.args[0] == "positive"


def test_a_solver_that_gives_up_is_a_failure(monkeypatch):
    monkeypatch.setitem(solver.SETTINGS, "rlimit", 1)
    proof, number = proof_given(above_one)
    with pytest.raises(solver.UndecidedError):
        proof.conclude((positive, number))
