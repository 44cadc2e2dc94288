"""A set of house rules."""

import functools
from collections.abc import Mapping
from typing import Any, Literal, cast

import attrs

from marblepegs.model.board import Board
from marblepegs.model.cards import Rank, as_rank
from marblepegs.model.checks import in_range, not_one_of, wrong_type
from marblepegs.model.errors import RulesError
from marblepegs.model.options import Option, about, flag, number, word
from marblepegs.model.places import MAX_MARBLES, MAX_SEATS
from marblepegs.model.powers import CardTable, Power, card_table

TeamHelp = Literal["always", "when_finished", "never"]

_PEGS_AND_JOKERS = {
    "team_help": "when_finished",
    "pass_in_spot": "optional",
    "own_marbles": "block",
    "teammate_bump": "in_spot",
    "joker_from_start": True,
    "joker_hits_teammates": True,
    "must_play": "except_joker",
}
_PEGS_AND_JOKERS_CARDS = {**dict.fromkeys("JQK", "release, forward 10"), "9": "forward 9"}


def team_counts(players: int) -> tuple[int, ...]:
    """H1: the values that ``teams`` may take."""
    return (0, *(teams for teams in range(2, players) if players % teams == 0))


def usual_decks(players: object) -> int:
    """The default of ``decks``."""
    return 2 if players in (2, 3) else 4 if players in (7, 8) else 3


def _default_decks(rules: "Rules") -> int:
    return usual_decks(OPTIONS["players"].checked("players", rules.players))


def _team_help(value: TeamHelp | bool) -> TeamHelp:
    if isinstance(value, bool):
        return "always" if value else "never"
    return value


class _Keyed:
    """Gives rules the text under which the engine keeps their tables (see ``hidden``)."""

    __slots__ = ("_key",)
    _key: str


@attrs.frozen(kw_only=True, repr=False)
class Rules(_Keyed):
    """The options of a game, all given by keyword. ``Rules()`` is the classic game for four.

    >>> Rules(players=6, teams=3, team_help=False)
    Rules(players=6, teams=3, team_help='never')
    """

    players: int = number(4, 2, MAX_SEATS, "The number of seats.")
    teams: int = number(
        0,
        0,
        MAX_SEATS // 2,
        "The number of equal teams, or 0 for each seat by itself. "
        "4 players make 2 teams, 6 make 2 or 3, and 8 make 2 or 4.",
    )
    decks: int = number(
        attrs.Factory(_default_decks, takes_self=True),
        2,
        8,
        "The number of 52-card decks. Left out, it is 2 for 2 or 3 players, 3 for 4 to 6, "
        "and 4 for 7 or 8.",
    )
    jokers: int = number(2, 0, 4, "The number of jokers in each deck.")
    hand_size: int = number(5, 1, 10, "The number of cards dealt to each seat.")
    marbles: int = number(5, 1, MAX_MARBLES, "The number of marbles that each seat has.")
    draw: Literal["before", "after"] = word(
        ("before", "after"), "Whether a seat draws its card before or after it moves."
    )
    team_help: TeamHelp = attrs.field(
        default="always",
        converter=_team_help,
        metadata=about(
            "When a seat may move its teammates' marbles.",
            words=("always", "when_finished", "never"),
        ),
    )
    exact_finish: bool = flag(
        True, "Whether the end zone needs the exact count. If not, surplus steps are dropped."
    )
    pass_in_spot: Literal["never", "when_blocked", "optional"] = word(
        ("never", "when_blocked", "optional"),
        "When a marble may go past its own in-spot and round the board again.",
    )
    own_marbles: Literal["bump", "no_landing", "block"] = word(
        ("bump", "no_landing", "block"),
        "Whether a marble bumps one of its own colour, may not land on it, "
        "or may not even pass it.",
    )
    teammate_bump: Literal["start", "in_spot"] = word(
        ("start", "in_spot"), "Where a marble goes when a teammate's marble lands on it."
    )
    joker_from_start: bool = flag(False, "Whether a hit may be made by a marble in its start.")
    joker_hits_teammates: bool = flag(False, "Whether a hit may land on a teammate's marble.")
    must_play: Literal["always", "except_joker", "never"] = word(
        ("always", "except_joker", "never"),
        "When a seat that has a play must make one, and may not discard.",
    )
    cards: Mapping[str, str] = attrs.field(
        default=card_table({}),
        converter=card_table,
        metadata=about(
            "The powers of each rank, such as 'release, forward 11'. "
            "Ranks left out keep their classic powers."
        ),
    )

    def __attrs_post_init__(self) -> None:
        for name, option in OPTIONS.items():
            object.__setattr__(self, name, option.checked(name, getattr(self, name)))
        if self.teams not in (counts := team_counts(self.players)):
            raise RulesError(
                f"teams: {self.players} players cannot form {self.teams} equal "
                f"team{'s' * (self.teams > 1)} with two seats or more and someone to play against; "
                f"teams may be {' or '.join(map(str, counts))}",
                "teams",
            )
        ranks = (rank for rank in Rank if self.jokers or rank is not Rank.JOKER)
        if not any(power.kind == "release" for rank in ranks for power in self.powers(rank)):
            raise RulesError(
                "cards: no card in the deck has the power 'release', so no game could begin; "
                "give it to a rank, as in {'A': 'release, forward 1'}",
                "cards",
            )
        object.__setattr__(self, "_key", repr(self))

    @classmethod
    def pegs_and_jokers(cls, **options: Any) -> "Rules":
        """The rules of Pegs and Jokers, with any option overridden and ``cards`` laid on top.

        >>> Rules.pegs_and_jokers(players=5).teams, Rules.pegs_and_jokers().cards["K"]
        (0, 'release, forward 10')
        """
        teams = 2 if options.get("players", 4) in (4, 6, 8) else 0
        cards = options.pop("cards", {})
        if isinstance(cards, Mapping):
            cards = {**_PEGS_AND_JOKERS_CARDS, **cards}
        preset: dict[str, Any] = {"teams": teams, **_PEGS_AND_JOKERS, "cards": cards}
        return cls(**(preset | options))

    @property
    def board(self) -> Board:
        """The board that these rules are played on."""
        return Board(self.players, self.marbles)

    def team(self, seat: int) -> int:
        """The number of a seat's team (H1). Without teams, it is the seat's own number."""
        return in_range("seat", seat, 0, self.players - 1) % (self.teams or self.players)

    def powers(self, rank: Rank | str) -> tuple[Power, ...]:
        """What a card of this rank can do, in the order of the card table."""
        return cast(CardTable, self.cards).powers(as_rank(rank))

    def __reduce__(self) -> tuple[Any, ...]:
        return functools.partial(type(self), **changed_options(self)), ()

    def __repr__(self) -> str:
        options = (f"{name}={value!r}" for name, value in changed_options(self).items())
        return f"Rules({', '.join(options)})"


OPTIONS: dict[str, Option] = {f.name: f.metadata["option"] for f in attrs.fields(Rules)}


def changed_options(rules: Rules) -> dict[str, Any]:
    """The fewest keyword arguments that make these rules again."""
    defaults = {field.name: field.default for field in attrs.fields(Rules)}
    defaults |= {"decks": usual_decks(rules.players), "cards": {}}
    values = {name: getattr(rules, name) for name in OPTIONS}
    values["cards"] = cast(CardTable, rules.cards).changes()
    return {name: value for name, value in values.items() if value != defaults[name]}


def as_rules(value: Rules) -> Rules:
    """Take rules."""
    if not isinstance(value, Rules):
        raise wrong_type("rules", value, "a Rules", "Rules(players=4) makes one")
    return value


def _name_unknown_options(generated_init: Any) -> Any:
    """Keep the signature that attrs wrote, but answer a misspelt option with the choices."""

    @functools.wraps(generated_init)
    def init(self: Rules, /, *positional: object, **options: object) -> None:
        if positional:
            raise TypeError("Rules takes its options by keyword, as in Rules(players=4)")
        for name in options:
            if name not in OPTIONS:
                raise RulesError(f"unknown option: {not_one_of(name, OPTIONS)}", name)
        generated_init(self, **options)

    return init


Rules.__init__ = _name_unknown_options(Rules.__init__)  # type: ignore[method-assign]
