"""The one place that talks to z3."""

import z3

from tests.proofs import terms

# Wall time, so twenty times what the hardest question takes on an idle core.
TIMEOUT_MS = 900_000

# The last two are for speed alone: the simplex solver, and no tracking of which atoms matter.
SETTINGS = {"random_seed": 0, "arith.solver": 2, "relevancy": 0}


class UndecidedError(AssertionError):
    """The solver gave up."""


def solve(formula):
    """A function from each variable to a value that satisfies the formula; ``None`` if none do."""
    text, names = terms.smtlib(formula)
    # In a new context the search does not depend on what was solved before.
    context = z3.Context()
    solver = z3.SimpleSolver(ctx=context)
    solver.set(timeout=TIMEOUT_MS, **SETTINGS)
    solver.from_string(text)
    verdict = solver.check()
    if verdict == z3.unsat:
        return None
    if verdict != z3.sat:
        raise UndecidedError(solver.reason_unknown())
    model = solver.model()

    def read(variable):
        make = z3.Bool if variable.sort is bool else z3.Int
        found = model.eval(make(names.get(variable, "unused"), context), model_completion=True)
        if variable.sort is bool:
            return z3.is_true(found)
        return terms.word_of(found.as_long()) if variable.sort is str else found.as_long()

    return read
