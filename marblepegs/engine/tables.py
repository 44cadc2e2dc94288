"""A set of rules, laid out for quick look-up: its setting, and what each card comes to."""

from collections.abc import Sequence

from marblepegs.engine.board.codes import TRACK_BITS
from marblepegs.engine.board.position import Position
from marblepegs.engine.board.setting import Setting, masks_of
from marblepegs.engine.cards import dealing_for
from marblepegs.engine.keeping import shelf, spend
from marblepegs.engine.powers import unit_for
from marblepegs.engine.powers.counts import Count
from marblepegs.engine.powers.jumps import Mercy
from marblepegs.engine.powers.unit import Unit
from marblepegs.model.card_tables import usable_powers
from marblepegs.model.cards import DECK, JOKER, Card, Rank
from marblepegs.model.powers import Power
from marblepegs.model.rules import Rules, ranks_of
from marblepegs.model.state import State, View

CARDS = (*DECK, JOKER)
_MERCY = Mercy(Power("release"))


class Uses:
    """A card's powers. Its plain ``counts`` have a fast path; the rest are ``others``."""

    __slots__ = ("counts", "needs_no_mover", "others", "overlap", "units")

    def __init__(self, units: Sequence[Unit], rules: Rules) -> None:
        self.units = units
        plain = [
            unit
            for unit in units
            if isinstance(unit, Count) and unit.plan.lengths == {1} and not unit.power.modifiers
        ]
        self.counts = tuple(unit.plan.options[0][0] for unit in plain)
        self.others = tuple(unit for unit in units if unit not in plain)
        self.needs_no_mover = any(unit.needs_no_mover for unit in units)
        # Whether the same legs can be found twice.
        shapes = [unit.shapes(rules) for unit in units]
        labels = [label for each in shapes for label in each or ()]
        self.overlap = len(set(labels)) < len(labels) or (None in shapes and len(units) > 1)


_uses: dict[object, Uses] = shelf()


def _uses_by_card(rules: Rules, *extra: Unit) -> dict[Card, Uses]:
    by_rank = {}
    for rank in Rank:
        units = (*map(unit_for, usable_powers(rules.cards, rank)), *extra)
        key = units, rules.exact_finish, rules.board.track_length  # All that shapes depend on.
        if (uses := _uses.get(key)) is None:
            spend(600 + 30 * len(units))
            uses = _uses[key] = Uses(units, rules)
        by_rank[rank] = uses
    return {card: by_rank[card.rank] for card in CARDS}


class Tables(Setting):
    """Everything that the engine keeps about a set of rules."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.dealing = dealing_for(rules)
        self.uses = _uses_by_card(rules)
        self.uses_with_mercy = _uses_by_card(rules, _MERCY) if rules.mercy else self.uses
        # T2: the cards whose plays do not stop a seat from discarding.
        optional = {"always": (), "except_joker": (JOKER,), "never": CARDS}[rules.must_play]
        self.optional = frozenset(optional)
        releasing = {
            card.rank
            for card, uses in self.uses.items()
            if any(unit.leaves_start(rules) for unit in uses.units)
        }
        self.releasing = tuple(rank for rank in ranks_of(rules) if rank in releasing)

    def discards_until_mercy(self, game: State | View) -> int | None:
        """T4: how many more discards earn the seat to move mercy; None if no number would."""
        if not game.waits or masks_of(game)[game.turn] & TRACK_BITS:
            return None
        return self.rules.mercy - game.waits[game.turn]

    def uses_in(self, game: State | View) -> dict[Card, Uses]:
        """What each card can do for the seat to move."""
        return self.uses_with_mercy if self.discards_until_mercy(game) == 0 else self.uses

    def position(self, game: State | View) -> Position:
        """The board as the seat to move finds it."""
        return Position(self, masks_of(game), game._safe, game.turn)


# Rules do not hold their tables, so a server may keep any number of rules alive at a flat cost.
KEPT: dict[str, Tables] = shelf()


def tables_for(rules: Rules) -> Tables:
    """The tables of these rules. Inner loops read ``KEPT.get(rules._key)`` first."""
    tables = KEPT.get(rules._key)
    if tables is None:
        spend(14_000)
        tables = KEPT[rules._key] = Tables(rules)
    return tables
