"""Rule sets: the options, the card table, and which combinations are valid."""

from typing import Literal, NamedTuple

ACE = 0
"""Ranks are 0 for the ace, 1 to 9 for the cards 2 to 10, and then as below."""
NINE = 8
JACK = 10
QUEEN = 11
KING = 12
JOKER = 13


class Power(NamedTuple):
    """P1 to P6: one way to use a card. ``release`` and ``hit`` have 0 steps."""

    kind: Literal["release", "forward", "back", "split", "seesaw", "hit"]
    steps: int = 0


CardTable = tuple[tuple[Power, ...], ...]
"""The powers of each rank, from the ace to the joker."""


class Rules(NamedTuple):
    """Options: a rule set."""

    players: int
    teams: int
    decks: int
    jokers: int
    hand_size: int
    marbles: int
    draw: Literal["before", "after"]
    team_help: Literal["always", "when_finished", "never"]
    exact_finish: bool
    pass_in_spot: Literal["never", "when_blocked", "optional"]
    own_marbles: Literal["bump", "no_landing", "block"]
    teammate_bump: Literal["start", "in_spot"]
    joker_from_start: bool
    joker_hits_teammates: bool
    must_play: Literal["always", "except_joker", "never"]
    cards: CardTable


def classic_powers(rank: int) -> tuple[Power, ...]:
    """P1 to P6: what a card does in the classic game."""
    face = rank + 1
    if rank == ACE:
        return (Power("release"), Power("forward", 1))
    if rank == JOKER:
        return (Power("hit"),)
    if face == 7:
        return (Power("forward", 7), Power("split", 7))
    if face == 8:
        return (Power("back", 8),)
    if face == 9:
        return (Power("split", 9),)
    return (Power("forward", min(face, 10)),)


def default_decks(players: int) -> int:
    """C1: more players need more cards."""
    if players <= 3:
        return 2
    return 3 if players <= 6 else 4


def classic(players: int = 4) -> Rules:
    """Options: the classic game, in which every option has its default."""
    return Rules(
        players=players,
        teams=0,
        decks=default_decks(players),
        jokers=2,
        hand_size=5,
        marbles=5,
        draw="before",
        team_help="always",
        exact_finish=True,
        pass_in_spot="never",
        own_marbles="bump",
        teammate_bump="start",
        joker_from_start=False,
        joker_hits_teammates=False,
        must_play="always",
        cards=tuple(classic_powers(rank) for rank in range(JOKER + 1)),
    )


def pegs_and_jokers_powers(rank: int) -> tuple[Power, ...]:
    """Options: what a card does in Pegs and Jokers."""
    if rank in (JACK, QUEEN, KING):
        return (Power("release"), Power("forward", 10))
    if rank == NINE:
        return (Power("forward", 9),)
    return classic_powers(rank)


def pegs_and_jokers(players: int = 4) -> Rules:
    """Options: the preset for Pegs and Jokers."""
    return classic(players)._replace(
        teams=2 if valid_teams(players, 2) else 0,
        team_help="when_finished",
        pass_in_spot="optional",
        own_marbles="block",
        teammate_bump="in_spot",
        joker_from_start=True,
        joker_hits_teammates=True,
        must_play="except_joker",
        cards=tuple(pegs_and_jokers_powers(rank) for rank in range(JOKER + 1)),
    )


def with_powers(rules: Rules, rank: int, powers: tuple[Power, ...]) -> Rules:
    """Options: ``cards`` replaces the whole list of a rank that it names."""
    return rules._replace(cards=(*rules.cards[:rank], powers, *rules.cards[rank + 1 :]))


def valid_teams(players: int, teams: int) -> bool:
    """H1: no teams, or two or more of equal size with two or more seats in each."""
    return teams == 0 or (teams >= 2 and players % teams == 0 and players >= 2 * teams)


def valid_power(power: Power) -> bool:
    """P1 to P6: the counts that each kind of power may have."""
    if power.kind in ("forward", "back"):
        return 1 <= power.steps <= 20
    if power.kind in ("split", "seesaw"):
        return 2 <= power.steps <= 20
    return power.kind in ("release", "hit") and power.steps == 0


def valid_cards(cards: CardTable, jokers: int) -> bool:
    """Options: a rank has at most four powers, and some card that is in the deck releases."""
    return (
        len(cards) == JOKER + 1
        and all(len(powers) <= 4 for powers in cards)
        and all(valid_power(power) for powers in cards for power in powers)
        and any(
            Power("release") in powers and (rank != JOKER or jokers > 0)
            for rank, powers in enumerate(cards)
        )
    )


def valid_rules(rules: Rules) -> bool:
    """Options: the rule sets that can be played."""
    return (
        2 <= rules.players <= 8
        and valid_teams(rules.players, rules.teams)
        and 2 <= rules.decks <= 8
        and 0 <= rules.jokers <= 4
        and 1 <= rules.hand_size <= 10
        and 1 <= rules.marbles <= 5
        and rules.draw in ("before", "after")
        and rules.team_help in ("always", "when_finished", "never")
        and rules.pass_in_spot in ("never", "when_blocked", "optional")
        and rules.own_marbles in ("bump", "no_landing", "block")
        and rules.teammate_bump in ("start", "in_spot")
        and rules.must_play in ("always", "except_joker", "never")
        and valid_cards(rules.cards, rules.jokers)
    )
