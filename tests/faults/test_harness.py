"""The lists of faults fit today's source, and a trial tells a catch from a breakdown."""

import subprocess
import sys
import textwrap
from argparse import Namespace

import pytest

from tests.faults import mutation, planted
from tests.faults.mutator import mutants
from tests.faults.trial import ROOT, HarnessError
from tests.faults.watcher import Outcome
from tests.faults.wrong_rules import FAULTS


def test_every_planted_fault_applies_and_each_side_has_every_section():
    for fault in FAULTS:
        [(path, wrong)] = fault.changes(ROOT).items()
        assert wrong != (ROOT / path).read_text("utf-8")
    planted_in = {(fault.side, fault.rule[0]) for fault in FAULTS}
    assert planted_in == {(side, section) for side in ("engine", "spec") for section in "BCTPMLHWV"}


def test_a_fault_that_no_longer_applies_is_an_error():
    with pytest.raises(HarnessError, match="does not apply"):
        FAULTS[0]._replace(old="no such text").changes(ROOT)


def test_every_explained_survivor_is_a_mutant_of_the_engine():
    names = [mutant.name for mutant in mutation.all_mutants(ROOT)]
    assert len(names) == len(set(names))
    assert mutation.explanations().keys() - names == set()


def test_each_mutant_makes_one_change():
    source = "def f(n: int | None):\n    'Doc.'\n    return not n < 2"
    found = [m.source(source).splitlines()[-1].strip() for m in mutants("f.py", source)]
    assert found == [
        "pass",
        "return n < 2",
        "return not n <= 2",
        "return not n >= 2",
        "return not n < 3",
    ]


def test_only_a_failing_test_counts_as_a_catch():
    assert planted.finding(Outcome("failed")) == "caught"
    assert planted.finding(Outcome("passed")) == "missed"
    for verdict in ("timed out", "unimportable", "error"):
        with pytest.raises(HarnessError):
            planted.finding(Outcome(verdict))


def test_a_sample_goes_by_its_seed_and_outlasts_the_loss_of_other_mutants():
    def sample(found, seed):
        options = Namespace(files=[], again=None, sample=10, seed=seed)
        return [mutant.name for mutant in mutation.chosen(found, options)]

    found = mutants("f.py", "\n".join(f"x{n} = y{n} + z" for n in range(50)))
    first = sample(found, 0)
    assert len(first) == 10
    assert first != sample(found, 1)
    assert first == sample([m for i, m in enumerate(found) if i % 2 or m.name in first], 0)


@pytest.mark.parametrize(
    ("verdict", "explanation", "heading"),
    [
        ("failed", None, "killed"),
        ("passed", "equivalent", "equivalent"),
        ("passed", None, "UNEXPLAINED"),
        ("failed", "equivalent", "STALE"),
        ("error", "equivalent", "ERROR"),
    ],
)
def test_a_survivor_needs_an_explanation_and_no_other_mutant_has_one(verdict, explanation, heading):
    assert mutation.judge(Outcome(verdict), explanation) == heading


# Trials fork, so they get a process of their own, in which the package is not yet imported.
TRIALS = """
    from tests.faults import trial

    DEAL, TESTS = "marblepegs/engine/cards/deck.py", "tests/test_lot.py"
    TEST = f"{TESTS}::test_the_lot"
    with trial.snapshot() as project:
        (project / TESTS).write_text(
            "import marblepegs as mp\\n"
            "def test_the_lot(): assert any(mp.new_game(seed=n).turn for n in range(9))"
        )
        source = (project / DEAL).read_text("utf-8")
        for name, changes, test in [
            ("sound", {}, TEST),
            ("wrong", {DEAL: source + "def lot(*_): return 0"}, TEST),
            ("endless", {DEAL: source + "def lot(*_):\\n while True: pass"}, TEST),
            ("greedy", {DEAL: source + "def lot(*_): bytearray(1 << 32)"}, TEST),
            ("broken package", {DEAL: "1 / 0"}, TEST),
            ("broken test file", {TESTS: "1 / 0"}, TEST),
            ("lost test", {}, TEST + "_gone"),
            ("sound again", {}, TEST),
        ]:
            outcome = trial.run(project, changes, {test: 0.5})
            print(f"{name}: {outcome.verdict}", *[outcome.detail] * bool(outcome.test))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="trials need fork and Linux's limits")
def test_a_trial_runs_the_changed_copy_within_its_limits():
    command = [sys.executable, "-c", textwrap.dedent(TRIALS)]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == [
        "sound: passed",
        "wrong: failed AssertionError",
        "endless: timed out",
        "greedy: failed MemoryError",
        "broken package: unimportable",
        "broken test file: error",
        "lost test: error",
        "sound again: passed",
    ]
