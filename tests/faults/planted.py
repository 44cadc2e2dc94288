"""Plant wrong rules in the engine and the specification, and see which checks catch each.

    python -m tests.faults.planted [--jobs N] [RULE ...]

Every kind of check that reads the faulty side is tried, whatever the others find.
"""

import argparse
import functools
import sys

from tests.faults import trial
from tests.faults.wrong_rules import FAULTS

# For each kind of check, the tests that read each side, in the order in which they are run.
COMPARISON = [
    f"tests/comparison/test_{name}.py" for name in ("rules", "games", "positions", "sweeps")
]
CHECKS = {
    "proofs": {"spec": ["tests/proofs/test_theorems.py"]},
    "comparison": {"engine": COMPARISON, "spec": COMPARISON},
    "examples": {
        "engine": ["tests/engine"],
        "spec": ["tests/spec/test_cases.py", "tests/spec/test_game.py"],
    },
}
# The smallest size with teams and splits. The proofs of every size would take minutes a fault.
PROOFS = ("4players-2marbles]", "test_the_legs_of_a_split_or_seesaw_share_its_whole_count")


def takes_part(item):
    if item.nodeid.startswith("tests/proofs"):
        return item.name.endswith(PROOFS)
    return not item.get_closest_marker("slow")


def limits_under(paths, profiles):
    """The limits of the tests under these paths. Within each, the quick tests come first."""
    limits = {}
    for path in paths:
        tests = [test for test in profiles if test.startswith(path)]
        if not tests:
            raise trial.HarnessError(f"no test under {path} takes part")
        for test in sorted(tests, key=lambda test: int(profiles[test].seconds * 5)):
            limits[test] = profiles[test].limit + 30  # A wrong rule may make a game much longer.
    return limits


def finding(kind, outcome):
    """What a check made of a fault. Only a failing test is a catch: for a proof, a counterexample.

    A proof that fails as its premises cannot be met has refuted nothing, and is "vacuous".
    """
    if outcome.verdict == "passed":
        return "missed"
    if outcome.verdict == "failed":
        if kind != "proofs" or outcome.detail == "RefutedError":
            return "caught"
        if outcome.detail == "VacuousError":
            return "vacuous"
    raise trial.HarnessError(f"the {kind} neither passed nor caught the fault: {outcome}")


def try_fault(project, profiles, fault):
    """The finding of each kind of check, or "-" if it does not read the fault's side."""
    changes, row = fault.changes(project), dict.fromkeys(CHECKS, "-")
    for kind, sides in CHECKS.items():
        if fault.side in sides:
            outcome = trial.run(project, changes, limits_under(sides[fault.side], profiles))
            try:
                row[kind] = finding(kind, outcome)
            except trial.HarnessError as error:
                raise trial.HarnessError(f"{fault.rule}, {fault.what}: {error}") from None
    return row


def print_row(side, rule, cells, what=""):
    print(f"{side:7}{rule:5}", *(f"{cell:11}" for cell in cells), what)


def report(project, faults, jobs):
    """Print a row for each fault and the totals, and return the faults that nothing caught."""
    for fault in faults:
        fault.changes(project)
    paths = sorted({path for sides in CHECKS.values() for each in sides.values() for path in each})
    profiles = trial.baseline(project, paths, takes_part)
    # Faults meet the tests in another order, and a file at a time. That alone must fail none.
    control = trial.run(project, {}, limits_under(paths, profiles))
    if control.verdict != "passed":
        raise trial.HarnessError(f"a trial without a fault does not pass: {control}")
    print(f"{len(faults)} faults; {len(profiles)} tests, which pass without a fault")
    print_row("side", "rule", CHECKS)
    results, work = {}, functools.partial(try_fault, project, profiles)
    for fault, row in zip(faults, trial.each(work, faults, jobs), strict=True):
        results[fault] = row
        print_row(fault.side, fault.rule, row.values(), fault.what)
    for side in dict.fromkeys(fault.side for fault in faults):
        rows = [row for fault, row in results.items() if fault.side == side]
        totals = [
            str(sum(row[kind] == "caught" for row in rows)) if side in sides else "-"
            for kind, sides in CHECKS.items()
        ]
        print_row(side, "all", totals, f"caught, of {len(rows)}")
    return [fault for fault, row in results.items() if "caught" not in row.values()]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="*", metavar="RULE", help="such as L3 or L; default: all")
    parser.add_argument("--jobs", type=int, default=1, help="faults to work on at once")
    options = parser.parse_args()
    faults = [fault for fault in FAULTS if fault.rule.startswith(tuple(options.rules) or "")]
    if not faults:
        parser.error("no fault is planted in these rules")
    try:
        with trial.snapshot() as project:
            missed = report(project, faults, options.jobs)
    except trial.HarnessError as error:
        sys.exit(f"error: {error}")
    for fault in missed:
        print(f"NOT CAUGHT: {fault.side}, {fault.rule}: {fault.what}")
    print(f"{len(faults) - len(missed)} of {len(faults)} caught")
    print(f"{trial.seconds_used():.0f} CPU seconds")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
