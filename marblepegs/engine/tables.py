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
from marblepegs.model.rules import OPTIONS, Rules, ranks_of
from marblepegs.model.state import State, View

CARDS = (*DECK, JOKER)
_MERCY = Mercy(Power("release"))


class Uses:
    """A card's powers. Its plain ``counts`` have a fast path; the rest are ``others``."""

    __slots__ = ("counts", "least_movers", "others", "overlap", "single", "units")

    def __init__(self, units: Sequence[Unit], rules: Rules) -> None:
        self.units = units
        plain = [u for u in units if isinstance(u, Count) and u.plan.only and not u.power.modifiers]
        self.counts = tuple(unit.plan.only for unit in plain)
        self.others = tuple((u, u.least_movers(rules)) for u in units if u not in plain)
        self.least_movers = min((unit.least_movers(rules) for unit in units), default=1)
        single = [unit for unit in units if unit.plan.lengths == {1}]
        self.single: Uses = self if len(single) == len(units) else Uses(single, rules)
        # Whether the same legs can be found twice.
        shapes = [unit.shapes(rules) for unit in units]
        labels = [label for each in shapes for label in each or ()]
        self.overlap = len(set(labels)) < len(labels) or (None in shapes and len(units) > 1)


_uses: dict[object, Uses] = shelf()


def _uses_by_card(rules: Rules, *extra: Unit) -> dict[Card, Uses]:
    by_rank = {}
    others = tuple([getattr(rules, name) for name in OPTIONS if name != "cards"])
    for rank in Rank:
        units = (*map(unit_for, usable_powers(rules.cards, rank)), *extra)
        key = units, others
        if (uses := _uses.get(key)) is None:
            spend(700 + 100 * len(units))
            uses = _uses[key] = Uses(units, rules)
        by_rank[rank] = uses
    return {card: by_rank[card.rank] for card in CARDS}


class Tables(Setting):
    """Everything that the engine keeps about a set of rules."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        # Whether a move does no more to the cards than `shortcut` knows of.
        self.plain = not (rules.deal or rules.mercy or any(self.shelters)) and (
            rules.draw == "before" and rules.team_help != "never"
        )
        self.dealing = dealing_for(rules)
        self.uses = _uses_by_card(rules)
        self.uses_with_mercy = _uses_by_card(rules, _MERCY) if rules.mercy else self.uses
        self.need_no_mover = frozenset(card for card in CARDS if not self.uses[card].least_movers)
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
