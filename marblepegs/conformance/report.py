"""Word the outcome of a run, by rule number."""

from collections import Counter
from collections.abc import Iterator, Sequence

from marblepegs.conformance.runner import Outcome
from marblepegs.conformance.suite import Case

_MOST_CASES = 8
_MOST_FAULTS = 3
_TALLIES_A_LINE = 8


def _group(case: Case) -> str:
    return case["rule"] or f"{case['kind'].removesuffix('s')}s"


def _title(case: Case) -> str:
    rule = f"rule {case['rule']}, " if case["rule"] else ""
    return f"{rule}case {case['number']} ({case['name']})"


def _listed(head: str, tallies: list[str]) -> Iterator[str]:
    for first in range(0, len(tallies), _TALLIES_A_LINE):
        yield head + ", ".join(tallies[first : first + _TALLIES_A_LINE])


def _failures(outcome: Outcome) -> Iterator[str]:
    """The first failure of each rule in detail, and then the count for each."""
    failed = [(case, faults) for case, faults in outcome.results if faults]
    firsts: dict[str, tuple[Case, list[str]]] = {}
    for case, faults in failed:
        firsts.setdefault(_group(case), (case, faults))
    for case, faults in list(firsts.values())[:_MOST_CASES]:
        yield f"FAIL {_title(case)}"
        yield from (f"  {fault}" for fault in faults[:_MOST_FAULTS])
    totals = Counter(_group(case) for case, _ in outcome.results)
    counts = Counter(_group(case) for case, _ in failed)
    tallies = [f"{group} ({count}/{totals[group]})" for group, count in counts.items()]
    yield from _listed("Failed: ", tallies)


def _skips(outcome: Outcome) -> Iterator[str]:
    """What the skipped cases need, and how many need each."""
    if outcome.skipped:
        yield f'SKIPPED {len(outcome.skipped)} cases that need more than the program "knows":'
        counts = Counter(need for _, lacking in outcome.skipped for need in lacking)
        yield from _listed("  ", [f"{need} ({count})" for need, count in sorted(counts.items())])


def lines(outcome: Outcome, cases: Sequence[Case]) -> Iterator[str]:
    """The report on a run of these cases."""
    yield from _failures(outcome)
    yield from _skips(outcome)
    skipped = len(outcome.skipped)
    if outcome.breakdown:
        yield f"STOPPED at {_title(cases[len(outcome.results) + skipped])}"
        yield f"  The program {outcome.breakdown}"
        yield from (f"  stderr: {line}" for line in outcome.last_words)
    yield f"{outcome.passed} of {len(cases) - skipped} cases passed."
