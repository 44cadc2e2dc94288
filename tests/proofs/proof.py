"""One proof: its premises, the lemmas that it uses, and the questions that it puts to z3."""

from contextlib import contextmanager

from tests.proofs import terms, values
from tests.proofs.solver import solve
from tests.proofs.terms import and_, implies, not_
from tests.proofs.translator import Translator


class RefutedError(AssertionError):
    """The solver found a counterexample. The arguments are the claim's name and the case."""


class VacuousError(AssertionError):
    """The premises cannot be met, so they would prove anything."""


class Proof:
    """Facts are assumed in order, and a duty must follow from the facts that came before it.

    A duty is whatever the translation or a lemma takes for granted, such as an index in range.
    """

    def __init__(self):
        terms.forget()
        self.facts, self.duties, self.premises, self.shown = [], [], [], {}
        self.hint, self.hidden = True, {}
        self.translator = Translator(self.require)

    def show(self, **named):
        """Name the unknowns that a counterexample reports."""
        self.shown.update(named)

    def call(self, function, *arguments, path=True):
        return self.translator.call(function, arguments, path)

    def assume(self, formula):
        self.facts.append(formula)

    def require(self, formula, why):
        if formula is not True:
            self.duties.append((len(self.facts), formula, why))

    def given(self, predicate, *arguments):
        """A premise of the theorem."""
        self.premises.append((predicate, arguments))
        self.assume(self.call(predicate, *arguments))

    def any_item(self, function, *arguments):
        """An arbitrary item of the tuple that a function returns."""
        [(present, item)] = values.pairs_of(self.translator.sample(function, arguments))
        self.assume(present)
        return item

    # Ways to know less about a function than its source says, or to know it sooner

    def ignore(self, function, result):
        """Each call returns anything that ``result()`` can stand for."""
        self.translator.unknown[function] = result

    def recall(self, function, lemma, *leading):
        """Run a function as usual, and assume a lemma that is proved of every call of it."""

        def summary(path, *arguments):
            outcome = self.call(function, *arguments, path=path)
            self.assume(self.call(lemma, *leading, *arguments, outcome))
            return outcome

        self.translator.summaries[function] = summary

    def hide(self, function, result, lemma=None):
        """Keep of a function only that equal arguments give equal results, and perhaps a lemma."""
        outcomes = {}

        def summary(path, *arguments):
            if arguments not in outcomes:
                outcome = result()
                if lemma is not None:
                    self.assume(self.call(lemma, *arguments, outcome))
                for others, other in outcomes.items():
                    if (same := values.equal(arguments, others)) is not False:
                        self.assume(implies(same, values.equal(outcome, other)))
                outcomes[arguments] = outcome
            return outcomes[arguments]

        self.translator.summaries[function] = self.hidden[function] = summary

    def blur(self, function, lemma):
        """As ``hide``, for one test of the rules and of some places, which has very many calls."""

        def summary(path, rules, *places):
            fields = (field for place in places for field in place)
            outcome = terms.unknown_test(function.__name__, *fields)
            self.assume(self.call(lemma, rules, *places, outcome))
            return outcome

        self.translator.summaries[function] = summary

    def use(self, function, result, requires, ensures, *, at_call=None):
        """Replace a function by a contract: each call owes ``requires``, and gains ``ensures``.

        A function that is already hidden keeps the results that ``hide`` gives it.
        """
        hidden = self.translator.summaries.get(function)

        def summary(path, *arguments):
            self.owe(path, requires, arguments)
            if at_call is not None:
                at_call(path, *arguments)
            outcome = result() if hidden is None else hidden(path, *arguments)
            for claim in ensures:
                self.assume(implies(path, self.call(claim, *arguments, outcome, path=path)))
            return outcome

        self.translator.summaries[function] = summary

    @contextmanager
    def owing(self, function, requires, *, at_call=None):
        """For a while, each call of a hidden function owes ``requires``. Claims then need not."""
        self.use(function, None, requires, (), at_call=at_call)
        yield
        self.translator.summaries[function] = self.hidden[function]

    def use_for_each(self, function, item, requires, ensures, *, at_call=None):
        """As ``use``, for a function that returns a tuple, each ``item`` of which ``ensures``."""

        def summary(path, *arguments):
            self.owe(path, requires, arguments)
            if at_call is not None:
                at_call(path, *arguments)
            outcome = item()
            guard = self.call(ensures, *arguments, outcome, path=path)
            return values.sequence_of([(guard, outcome)])

        self.translator.sample_summaries[function] = summary

    def unfold(self, function, *arguments):
        """Tell the solver that one call of a hidden function gives what its source says."""
        hidden = self.hidden[function](True, *arguments)
        self.assume(values.equal(hidden, self.call(function, *arguments)))

    def owe(self, path, predicate, arguments):
        self.require(implies(path, self.call(predicate, *arguments, path=path)), predicate.__name__)

    # Questions for the solver

    def prove(self, claim, *arguments):
        """Prove a claim from the facts so far, and give its formula."""
        goal = self.call(claim, *arguments)
        self.settle_duties()
        self.refute(and_(*self.facts, not_(goal)), claim.__name__)
        return goal

    def conclude(self, *claims, reaching=True):
        """Prove each (claim, *arguments), and give an example in which ``reaching`` holds."""
        for claim in claims:
            self.prove(*claim)
        return self.example(reaching)

    def example(self, wanted=True):
        """A case that meets the facts and ``wanted``, and the premises with nothing hidden.

        ``hint`` narrows the search for it, and plays no part in proving anything.
        """
        plain = Translator(lambda formula, why: None)
        premises = [plain.call(predicate, arguments) for predicate, arguments in self.premises]
        read = solve(and_(self.hint, *self.facts, *premises, wanted))
        if read is None:
            raise VacuousError("the premises cannot be met")
        return self.case(read)

    def settle_duties(self):
        """One question for each kind of duty: does one fail, given the facts that precede it?"""
        duties, self.duties = self.duties, []
        for kind in dict.fromkeys(why for _, _, why in duties):
            failure, upto = False, len(self.facts)
            for known, formula, why in reversed(duties):
                if why == kind:
                    failure = terms.or_(not_(formula), and_(*self.facts[known:upto], failure))
                    upto = known
            self.refute(and_(*self.facts[:upto], failure), kind)

    def refute(self, formula, why):
        read = solve(formula)
        if read is not None:
            raise RefutedError(why, self.case(read))

    def case(self, read):
        return {name: values.concrete(value, read) for name, value in self.shown.items()}
