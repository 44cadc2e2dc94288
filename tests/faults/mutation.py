"""Mutate the engine, and demand that each mutant is killed by a test or explained.

    python -m tests.faults.mutation [--jobs N] [--sample N] [--quick] [--again LOG] [FILE ...]

Only some of the quick tests take part, since a mutant that survives has to sit through them all.
"""

import argparse
import functools
import itertools
import random
import sys
import tomllib
from collections import Counter
from pathlib import Path

from tests.faults import trial
from tests.faults.mutator import mutants

ENGINE = "marblepegs/engine"
EXAMPLES = ("tests/engine", "tests/faults/test_corners.py")
PATHS = [*EXAMPLES, "tests/conformance/test_runner.py", "tests/comparison/test_sweeps.py"]
LONGER_TESTS = (
    "test_the_library_passes_every_named_case",
    "test_every_short_game_with_every_resignation",
    "test_clicking_reaches_exactly_the_legal_plays_and_no_dead_end",
    "test_the_plays_listed_are_those_that_the_units_give_leg_by_leg",
    "test_a_move_just_listed_does_what_an_equal_one_does",
)
# Tests that are no quick examples, although Hypothesis does not mark them as its own.
NO_EXAMPLES = (
    *("test_threads_", "test_the_generators_", "test_views_keep_up_", "runTest"),
    *("test_a_power_added_", "test_what_is_kept_", "test_cards_are_conserved_"),
)


def is_example(item):
    return item.nodeid.startswith(EXAMPLES) and not (
        item.name.startswith(NO_EXAMPLES) or getattr(item.obj, "is_hypothesis_test", False)
    )


def takes_part(item):
    is_longer = item.name.startswith(LONGER_TESTS) and not item.get_closest_marker("slow")
    return is_longer or is_example(item)


def all_mutants(project):
    engine = project / ENGINE
    return [
        mutant
        for file in sorted(engine.rglob("*.py"))
        for mutant in mutants(file.relative_to(engine).as_posix(), file.read_text("utf-8"))
    ]


def explanations():
    """The kind of each explained survivor, by its name."""
    listed = tomllib.loads(Path(__file__).with_name("survivors.toml").read_text("utf-8"))
    return {name: kind for kind, groups in listed.items() for g in groups for name in g["mutants"]}


def in_order(profiles, mutant, killers):
    """The limits of the tests that reach a mutant: examples first, and recent killers foremost."""
    reaching = [
        test
        for test, profile in profiles.items()
        if not mutant.in_body or (mutant.file, mutant.scope) in profile.calls
    ]
    files = [test.partition("::")[0] for test in killers]

    def rank(test):
        file, _, name = test.partition("::")
        if name.startswith(LONGER_TESTS):
            return 1, profiles[test].seconds
        by_file = files.index(file) if file in files else len(files)
        return 0, by_file, file, test not in killers, profiles[test].seconds

    return {test: profiles[test].limit for test in sorted(reaching, key=rank)}


def try_file(project, profiles, group):
    """The outcome of each mutant of one file."""
    path = f"{ENGINE}/{group[0].file}"
    original = (project / path).read_text("utf-8")
    outcomes, killers = [], []
    for mutant in group:
        limits = in_order(profiles, mutant, killers)
        outcomes.append(trial.run(project, {path: mutant.source(original)}, limits))
        if outcomes[-1].verdict == "failed":
            killers.insert(0, outcomes[-1].test)
    return outcomes


def judge(outcome, explanation):
    """The heading under which a mutant is counted. Those in capitals fail the run."""
    if outcome.verdict == "error":
        return "ERROR"
    if outcome.verdict == "passed":
        return explanation or "UNEXPLAINED"
    if explanation:
        return "STALE"
    return "killed" if outcome.verdict == "failed" else outcome.verdict


def chosen(found, options):
    files = set(options.files)
    if unknown := files - {mutant.file for mutant in found}:
        raise trial.HarnessError(f"the engine has nothing to mutate in {sorted(unknown)}")
    found = [mutant for mutant in found if not files or mutant.file in files]
    if options.again:
        lines = options.again.read_text("utf-8").splitlines()
        named = {line.split("\t")[2] for line in lines if line.count("\t") >= 2}
        found = [mutant for mutant in found if mutant.name in named]
    if options.sample:
        # By name, so that an edit elsewhere in the engine changes little of the sample.
        order = sorted(
            found, key=lambda each: random.Random(f"{options.seed} {each.name}").random()
        )
        sample = {mutant.name for mutant in order[: options.sample]}
        found = [mutant for mutant in found if mutant.name in sample]
    if not found:
        raise trial.HarnessError("there is no mutant to try")
    return found


def report(project, options):
    """Try the mutants, print all but those killed, and count them under their headings."""
    found, explained = all_mutants(project), explanations()
    counts = Counter()
    for name in sorted(explained.keys() - {mutant.name for mutant in found}):
        counts["STALE"] += 1
        print(f"STALE\tno such mutant\t{name}")
    by_file = itertools.groupby(chosen(found, options), lambda mutant: mutant.file)
    groups = [list(group) for _, group in by_file]
    wanted = is_example if options.quick else takes_part
    profiles = trial.baseline(project, PATHS, wanted, tracing=True)
    tried = f"{sum(map(len, groups))} of {len(found)} mutants"
    print(f"{tried}; {len(profiles)} tests, which pass without a mutant")
    work = functools.partial(try_file, project, profiles)
    for group, outcomes in zip(groups, trial.each(work, groups, options.jobs), strict=True):
        for mutant, outcome in zip(group, outcomes, strict=True):
            heading = judge(outcome, explained.get(mutant.name))
            counts[heading] += 1
            if heading != "killed":
                fields = (heading, f"{mutant.file}:{mutant.line}", mutant.name)
                print(*fields, *filter(None, [outcome.test, outcome.detail]), sep="\t")
        print(f"{group[0].file}: {len(group)} tried")
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="*", metavar="FILE", help="such as board/routes.py")
    parser.add_argument("--sample", type=int, metavar="N", help="try only so many, at random")
    parser.add_argument("--seed", type=int, default=0, help="which sample to take")
    parser.add_argument("--jobs", type=int, default=1, help="files to work on at once")
    parser.add_argument("--quick", action="store_true", help="use the example tests alone")
    parser.add_argument(
        "--again", type=Path, metavar="LOG", help="try only the mutants in an earlier run's output"
    )
    options = parser.parse_args()
    try:
        with trial.snapshot() as project:
            counts = report(project, options)
    except trial.HarnessError as error:
        sys.exit(f"error: {error}")
    print(", ".join(f"{count} {heading}" for heading, count in counts.most_common()))
    print(f"{trial.seconds_used():.0f} CPU seconds")
    sys.exit(any(heading.isupper() for heading in counts))


if __name__ == "__main__":
    main()
