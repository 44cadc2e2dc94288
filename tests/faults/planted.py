"""Plant wrong rules in the engine and the specification, and see which checks catch each.

    python -m tests.faults.planted [--jobs N] [RULE ...]

Both kinds of check are tried, whatever the other finds. The proofs plant faults of their own.
"""

import argparse
import functools
import sys

from tests.faults import trial
from tests.faults.wrong_rules import FAULTS

# For each kind of check, the tests that read each side, in the order in which they are run.
COMPARISON = [f"tests/comparison/test_{name}.py" for name in ("positions", "sweeps", "games")]
CHECKS = {
    "comparison": {"engine": COMPARISON, "spec": COMPARISON},
    "suite": {
        "engine": ["tests/conformance/test_runner.py::test_the_library_passes_every_named_case"],
        "spec": ["tests/conformance/test_suite.py::test_the_named_cases_are"],
    },
}


def takes_part(paths, item):
    return item.nodeid.startswith(paths) and not item.get_closest_marker("slow")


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


def finding(outcome):
    """What a check made of a fault. Only a failing test is a catch."""
    if outcome.verdict not in ("passed", "failed"):
        raise trial.HarnessError(f"a check neither passed nor caught the fault: {outcome}")
    return "missed" if outcome.verdict == "passed" else "caught"


def try_fault(project, profiles, fault):
    """The finding of each kind of check."""
    changes, row = fault.changes(project), {}
    for kind, sides in CHECKS.items():
        outcome = trial.run(project, changes, limits_under(sides[fault.side], profiles))
        try:
            row[kind] = finding(outcome)
        except trial.HarnessError as error:
            raise trial.HarnessError(f"{fault.rule}, {fault.what}: {error}") from None
    return row


def print_row(side, rule, cells, what=""):
    print(f"{side:7}{rule:5}", *(f"{cell:11}" for cell in cells), what)


def report(project, faults, jobs):
    """Print a row for each fault and the totals, and return the faults that nothing caught."""
    for fault in faults:
        fault.changes(project)
    paths = tuple(
        dict.fromkeys(p for sides in CHECKS.values() for ps in sides.values() for p in ps)
    )
    files = list(dict.fromkeys(path.partition("::")[0] for path in paths))
    profiles = trial.baseline(project, files, functools.partial(takes_part, paths))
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
        totals = [str(sum(row[kind] == "caught" for row in rows)) for kind in CHECKS]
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
