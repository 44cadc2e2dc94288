"""Hypothesis strategies for testing a front end. The library's own tests use the same ones.

They need Hypothesis, which the extra ``marblepegs[testing]`` installs.
"""

import random
from typing import Any, cast

try:
    from hypothesis import strategies as st
except ImportError as error:
    raise ImportError(
        "marblepegs.testing needs Hypothesis, which is optional: pip install hypothesis"
    ) from error

import marblepegs as mp
from marblepegs.engine.deal import all_cards, full_hand
from marblepegs.model.card_tables import MAX_POWERS
from marblepegs.model.checks import SEEDS, in_range, wrong_type
from marblepegs.model.powers import KINDS, MAX_STEPS
from marblepegs.model.rules import OPTIONS, team_counts
from marblepegs.model.state import as_state_or_view

__all__ = ["games", "illegal_moves", "positions", "rules"]


LEAST_STEPS = {kind: min(KINDS[kind].steps, default=None) for kind in list(KINDS)[:6]}


def _power(kind: str) -> st.SearchStrategy[str]:
    least = LEAST_STEPS[kind]
    if least is None:
        return st.just(kind)
    steps = st.integers(least, 6) | st.integers(least, MAX_STEPS)
    return steps.map(lambda count: f"{kind} {count}")


_POWERS = st.lists(st.one_of(*map(_power, LEAST_STEPS)), max_size=MAX_POWERS).map(", ".join)


@st.composite
def _card_tables(draw: st.DrawFn) -> dict[str, str]:
    ranks = [rank.value for rank in mp.Rank]
    table = draw(st.dictionaries(st.sampled_from(ranks), _POWERS, max_size=8))
    if "release" not in table.get("A", "release"):
        table[draw(st.sampled_from(ranks[:-1]))] = "release, forward 1"
    return table


@st.composite
def _rules(draw: st.DrawFn, fixed: dict[str, Any]) -> mp.Rules:
    seatings = [(players, teams) for players in range(2, 9) for teams in team_counts(players)]
    seatings += [seating for seating in seatings if seating[1]]  # Most options are about teams.
    fitting = [
        (players, teams)
        for players, teams in seatings
        if (fixed.get("players", players), fixed.get("teams", teams)) == (players, teams)
    ]
    # If none fits, Rules says why.
    players, teams = draw(st.sampled_from(fitting or [(4, 0)]))
    options: dict[str, Any] = {"players": players, "teams": teams}
    for name, option in list(OPTIONS.items())[:16]:
        if name in fixed or name in options:
            continue
        if name == "cards":
            options[name] = draw(st.just({}) | _card_tables())
        else:
            options[name] = draw(st.sampled_from(option.numbers or option.words or (False, True)))
    options["decks"] = max(2, options.get("decks", 2))
    options["team_help"] = options.get("team_help", "always").removeprefix("next_")
    return mp.Rules(**options | fixed)


def rules(**fixed: Any) -> st.SearchStrategy[mp.Rules]:
    """Valid rules of every kind, card tables included. Options given here are held fixed."""
    return _rules(fixed)


def _rules_strategy(given: object) -> st.SearchStrategy[mp.Rules]:
    if given is None:
        return rules()
    if isinstance(given, mp.Rules):
        return st.just(given)
    if not isinstance(given, st.SearchStrategy):
        raise wrong_type("rules", given, "a Rules or a strategy of them")
    return cast("st.SearchStrategy[mp.Rules]", given)


def _crowd(rules: mp.Rules, rng: random.Random) -> dict[int, list[mp.Place]]:
    """Marbles bunched where the rules are busiest, with no team finished."""
    board, seats = rules.board, range(rules.players)
    # All the track marbles of a tight crowd are near the in-spots of a single team.
    team = rules.team(rng.choice(seats))
    busy = [seat for seat in seats if rules.team(seat) == team] if rng.random() < 0.5 else seats
    holes: set[int] = set()
    marbles: dict[int, list[mp.Place]] = {}
    for seat in seats:
        entered = rng.choice([0, rng.randint(0, rules.marbles), rules.marbles - 1, rules.marbles])
        zone = range(rules.marbles, 0, -1)
        ends = zone[:entered] if rng.random() < 0.6 else rng.sample(zone, entered)
        marbles[seat] = [mp.End(seat, hole) for hole in ends]
        for _ in range(rules.marbles - entered):
            near = board.in_spot(rng.choice([seat, rng.choice(busy)])).hole
            offset = rng.choice([0, 0, 5, -rng.randint(1, 4), rng.randint(-10, 13)])
            hole = (near + offset) % board.track_length
            if rng.random() < 0.1:
                hole = rng.randrange(board.track_length)
            waits = hole in holes or rng.random() < 0.15
            marbles[seat].append(mp.Start(seat) if waits else mp.Track(hole))
            holes.add(hole)
        rng.shuffle(marbles[seat])
    for team in {rules.team(seat) for seat in seats}:
        mates = [seat for seat in seats if rules.team(seat) == team]
        if all(isinstance(place, mp.End) for seat in mates for place in marbles[seat]):
            seat = rng.choice(mates)
            hole = (board.in_spot(seat).hole - rng.randint(0, 6)) % board.track_length
            last = mp.Start(seat) if hole in holes else mp.Track(hole)
            holes.add(hole)
            marbles[seat][marbles[seat].index(mp.End(seat, 1))] = last
    return marbles


@st.composite
def _positions(draw: st.DrawFn, all_rules: st.SearchStrategy[mp.Rules]) -> mp.State:
    rules = draw(all_rules)
    seed = draw(st.integers(0, SEEDS - 1))
    rng = random.Random(f"{seed} {rules!r}")
    marbles = _crowd(rules, rng)
    unfinished = [
        seat for seat, places in marbles.items() if not all(isinstance(p, mp.End) for p in places)
    ]
    turn = rng.choice(unfinished if rules.team_help == "never" else range(rules.players))
    hand = rng.sample(all_cards(rules), full_hand(rules, turn, turn))
    return mp.setup(rules, marbles=marbles, hands={turn: hand}, turn=turn, seed=seed)


def positions(
    rules: mp.Rules | st.SearchStrategy[mp.Rules] | None = None,
) -> st.SearchStrategy[mp.State]:
    """Unfinished states with marbles crowded round in-spots, come-outs and end zones.

    Random play seldom reaches such positions, and they are where the rare cases happen: chains of
    bumps, blocked end zones and wins. By default the rules vary too.
    """
    return _positions(_rules_strategy(rules))


@st.composite
def _games(draw: st.DrawFn, all_rules: st.SearchStrategy[mp.Rules], max_plies: int) -> mp.Record:
    seed = draw(st.integers(0, SEEDS - 1))
    opening = all_rules.map(lambda rules: mp.new_game(rules, seed=seed))
    start = state = draw(opening | _positions(all_rules))
    rng = random.Random(seed)
    moves = []
    for _ in range(draw(st.integers(0, max_plies) | st.just(max_plies))):
        if state.over:
            break
        moves.append(rng.choice(mp.legal_moves(state)))
        state = mp.apply(state, moves[-1])
    return mp.Record(start, moves)


def games(
    rules: mp.Rules | st.SearchStrategy[mp.Rules] | None = None, *, max_plies: int = 200
) -> st.SearchStrategy[mp.Record]:
    """Records of random play, from the deal or a crowded position, up to ``max_plies`` long."""
    return _games(_rules_strategy(rules), in_range("max_plies", max_plies, 0, 1_000_000))


def _near_miss(game: mp.State | mp.View, legal: tuple[mp.Move, ...], rng: random.Random) -> mp.Move:
    """A legal play or a plausible one, with at most one thing changed."""
    board = game.rules.board
    hand = game.hands[game.turn] if isinstance(game, mp.State) else game.hand
    cards = all_cards(game.rules)
    card = rng.choice(hand if hand and rng.random() < 0.95 else cards)
    team = [s for s in range(board.players) if game.rules.team(s) == game.rules.team(game.turn)]

    def leg(steps: int) -> mp.Leg:
        seat = rng.choice(team if rng.random() < 0.9 else range(board.players))
        source = rng.choice(game.marbles[seat])
        origin = source if isinstance(source, mp.Track) else board.in_spot(seat)
        targets: list[mp.Place] = [
            *[mp.Track((origin.hole + steps) % board.track_length)] * 3,
            mp.Track((origin.hole - steps) % board.track_length),
            *[mp.End(seat, rng.randint(1, board.marbles))] * 2,
            board.come_out(seat),
            rng.choice(rng.choice(game.marbles)),
        ]
        return mp.Leg(source, rng.choice(targets))

    def nudged(place: mp.Place) -> mp.Place:
        step = rng.choice([-1, 1])
        if isinstance(place, mp.Track):
            return mp.Track(abs(place.hole + step))
        if isinstance(place, mp.End):
            return mp.End(place.seat, max(1, place.hole + step))
        return mp.Start(abs(place.seat + step))

    steps = rng.choice([power.steps or 1 for power in game.rules.powers(card.rank)] or [1])
    part = rng.randint(1, steps)
    misses: list[mp.Move] = [mp.Discard(card), mp.Play(card, [leg(part), leg(steps - part)])]
    misses += [mp.Play(card, [leg(steps)])] * 4
    if plays := [move for move in legal if isinstance(move, mp.Play)]:
        play = rng.choice(plays)
        *kept, last = play.legs
        misses += [
            mp.Play(card, play.legs),
            mp.Play(play.card, play.legs[::-1]),
            mp.Play(play.card, play.legs[:1]),
            mp.Play(play.card, [*kept, mp.Leg(last.source, nudged(last.target))]),
            mp.Play(play.card, [*kept, mp.Leg(nudged(last.source), last.target)]),
            mp.Play(play.card, [play.legs[0], leg(part)]),
            mp.Play(play.card, [play.legs[0], rng.choice(plays).legs[-1]]),
            mp.Play(play.card, [play.legs[0], mp.Leg(play.legs[0].target, leg(part).target)]),
        ]
    return rng.choice(misses)


def illegal_moves(state_or_view: mp.State | mp.View) -> st.SearchStrategy[mp.Move]:
    """Moves that are not legal here, mostly near misses: a hole too far, or legs swapped."""
    game = as_state_or_view(state_or_view)
    legal = mp.legal_moves(game)
    known = frozenset(legal)

    def illegal_move(seed: int) -> mp.Move:
        rng = random.Random(f"{seed} {game!r}")
        while (move := _near_miss(game, legal, rng)) in known:
            pass
        return move

    return st.integers(0, 2**32).map(illegal_move)
