"""Pack rows of numbers into a few arithmetic progressions, without loss.

A table of thousands of routes is too much for the solver, but neighbouring rows differ by the same
amounts. Nothing here knows what the numbers mean.
"""

from collections import defaultdict
from operator import sub
from typing import NamedTuple

from tests.proofs import terms


def progressions(rows, column):
    """(first row, difference, length) of runs in which ``column`` rises by 1 and others little."""
    runs, ending_at = [], defaultdict(list)
    for row in sorted(rows, key=lambda row: (row[column], row)):
        for run in sorted(ending_at[row[column] - 1], key=len, reverse=True):
            change = difference(run[-1], row)
            if change == difference(*run[:2]) if len(run) > 1 else max(map(abs, change)) == 1:
                ending_at[row[column] - 1].remove(run)
                break
        else:
            runs.append(run := [])
        run.append(row)
        ending_at[row[column]].append(run)
    return [(run[0], difference(run[0], run[:2][-1]), len(run)) for run in runs]


def difference(row, later):
    return tuple(map(sub, later, row))


class Patch(NamedTuple):
    """The rows ``first + i * across + j * down``, for j < height and i < width + j * widening.

    Column 0 rises with i, and column 1 with j alone.
    """

    first: tuple
    across: tuple
    down: tuple
    width: int
    widening: int
    height: int

    def at(self, x, y):
        """Whether there is a row that begins with x and y, and that row: numbers or formulas."""
        j = terms.sub(y, self.first[1])
        i = terms.sub(x, moved(self.first[0], self.down[0], j))
        inside = terms.and_(
            terms.le(0, j),
            terms.lt(j, self.height),
            terms.le(0, i),
            terms.lt(i, moved(self.width, self.widening, j)),
        )
        columns = zip(self.first, self.across, self.down, strict=True)
        return inside, tuple(moved(moved(n, a, i), d, j) for n, a, d in columns)


def moved(number, rate, times):
    return terms.add(number, terms.mul(rate, times)) if rate else number


def patches(rows):
    """Patches that hold exactly these rows, which are all of one length."""
    by_line, by_slope = defaultdict(list), defaultdict(list)
    for row in rows:
        by_line[row[1]].append(row)
    for line in by_line.values():
        for first, across, width in progressions(line, 0):
            by_slope[across].append((*first, width))
    found = [
        Patch(first[:-1], across, down[:-1], first[-1], down[-1], height)
        for across, lines in by_slope.items()
        for first, down, height in progressions(lines, 1)
    ]
    assert {row for patch in found for row in rows_of(patch)} == set(rows)
    return found


def rows_of(patch):
    first, across, down, width, widening, height = patch
    assert across[1] == 0
    assert down[1] == 1 or height == 1
    for j in range(height):
        assert across[0] == 1 or width + j * widening == 1
        for i in range(width + j * widening):
            yield tuple(n + i * a + j * d for n, a, d in zip(first, across, down, strict=True))
