"""The solver's reading of a pile is Python's."""

from itertools import product

from tests.proofs.cards.piles import Reader, joined, pile_of

CARDS = (5, 7, 5, 9)
BOUNDS = (None, *range(-6, 7))


def test_slices_and_joins_have_the_size_items_and_copies_that_python_gives():
    facts = []
    reader = Reader(facts.append)
    reader.watched = 5
    for low, high in product(BOUNDS, repeat=2):
        real = ((5, *CARDS[low:high], 7))[1:] + CARDS[high:]
        inner = joined((5,), reader.slice(pile_of(CARDS), low, high), (7,))
        pile = joined(reader.slice(inner, 1, None), reader.slice(pile_of(CARDS), high, None))
        assert tuple(reader.item(pile, i) for i in range(reader.size(pile))) == real
        assert reader.copies(pile) == real.count(5)
        assert all(reader.copies_before(pile, i) == real[:i].count(5) for i in range(len(real)))
    assert facts == []
