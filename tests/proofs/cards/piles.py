"""Tuples of cards of any length, for the solver.

A pile is a term: a variable, or a choice, join or slice of piles. The solver never sees one. It
sees a pile's size, its card at an index, and the copies of one watched card that precede an index.
"""

from functools import cache

from tests.proofs import terms, values
from tests.proofs.terms import Term, add, and_, build, eq, implies, ite, le, lt, sub


class Pile:
    """The sort of these terms."""


EMPTY = Term(Pile, "empty")


def is_pile(value):
    return isinstance(value, Term) and value.sort is Pile


def pile_of(cards):
    """A pile, from a pile or from a tuple of cards, some of which may be absent."""
    if is_pile(cards):
        return cards
    pairs = values.pairs_of(cards)
    return joined(*(ite(guard, build(Pile, "one", card), EMPTY) for guard, card in pairs))


def joined(*parts):
    whole = EMPTY
    for part in map(pile_of, parts):
        whole = part if whole is EMPTY else build(Pile, "join", whole, part)
    return whole


def clamp(number, low, high):
    return ite(lt(number, low), low, ite(lt(high, number), high, number))


class Reader:
    """Reads piles as numbers. ``assume`` is told what is true of every real tuple of cards."""

    def __init__(self, assume):
        self.assume = assume
        self.watched = terms.variable(int)
        self.readings = {}
        for method in ("size", "item", "copies_before"):
            setattr(self, method, cache(getattr(self, method)))

    def size(self, pile):
        match pile.operator, pile.operands:
            case "empty", ():
                return 0
            case "one", _:
                return 1
            case "ite", (test, yes, no):
                return ite(test, self.size(yes), self.size(no))
            case "join", (left, right):
                return add(self.size(left), self.size(right))
            case "slice", (_, low, high):
                return sub(high, low)
        size = terms.variable(int)
        self.assume(and_(le(0, size), eq(self.read("copies", pile, 0), 0)))
        return size

    def item(self, pile, index):
        """The card at an index; any number if the index is out of range."""
        match pile.operator, pile.operands:
            case "empty", ():
                return 0
            case "one", (card,):
                return card
            case "ite", (test, yes, no):
                return ite(test, self.item(yes, index), self.item(no, index))
            case "join", (left, right):
                seam = self.size(left)
                later = self.item(right, sub(index, seam))
                return ite(lt(index, seam), self.item(left, index), later)
            case "slice", (whole, low, _):
                return self.item(whole, add(low, index))
        card = self.read("card", pile, index)
        gain = sub(self.copies_before(pile, add(index, 1)), self.copies_before(pile, index))
        self.assume(implies(self.has_index(pile, index), eq(gain, self.copies_in(card))))
        return card

    def copies_before(self, pile, index):
        """How many of the first ``index`` cards are the watched one, for 0 to the pile's size."""
        match pile.operator, pile.operands:
            case "empty", ():
                return 0
            case "one", (card,):
                return ite(le(index, 0), 0, self.copies_in(card))
            case "ite", (test, yes, no):
                return ite(test, self.copies_before(yes, index), self.copies_before(no, index))
            case "join", (left, right):
                seam = self.size(left)
                later = add(self.copies(left), self.copies_before(right, sub(index, seam)))
                return ite(le(index, seam), self.copies_before(left, index), later)
            case "slice", (whole, low, _):
                upto = self.copies_before(whole, add(low, index))
                return sub(upto, self.copies_before(whole, low))
        return self.read("copies", pile, index)

    def copies(self, pile):
        """How many of all the cards are the watched one."""
        match pile.operator, pile.operands:
            case "ite", (test, yes, no):
                return ite(test, self.copies(yes), self.copies(no))
            case "join", (left, right):
                return add(self.copies(left), self.copies(right))
        return self.copies_before(pile, self.size(pile))

    def copies_in(self, card):
        return ite(eq(card, self.watched), 1, 0)

    def has_index(self, pile, index):
        return and_(le(0, index), lt(index, self.size(pile)))

    def slice(self, pile, low, high):
        """``pile[low:high]``, where either bound may be ``None``, negative or too large."""
        size = self.size(pile)

        def bound(given, least):
            return clamp(ite(lt(given, 0), add(given, size), given), least, size)

        low = 0 if low is None else bound(low, 0)
        return build(Pile, "slice", pile, low, size if high is None else bound(high, low))

    def read(self, what, pile, index):
        """An unknown function of an index: equal indexes give equal numbers."""
        earlier = self.readings.setdefault((what, pile), {})
        if index not in earlier:
            number = terms.variable(int)
            for other, its_number in earlier.items():
                self.assume(implies(eq(index, other), eq(number, its_number)))
            earlier[index] = number
        return earlier[index]
