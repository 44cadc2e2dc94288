"""The translation of a function, as z3 reads it, agrees with Python running that function."""

from random import Random
from typing import get_args

import pytest

from marblepegs.spec import board, cards, game, landing, movement, options, powers, teams
from marblepegs.spec.board import Marble, end, put, valid_position
from marblepegs.spec.options import valid_rules
from marblepegs.spec.teams import winners
from tests.proofs import claims, terms, unknowns
from tests.proofs.proof import Proof
from tests.proofs.solver import solve
from tests.proofs.terms import and_, not_, or_
from tests.proofs.values import contains, equal, pairs_of
from tests.spec import notation

SAMPLES = 40
CLASSIC = options.classic(4)._replace(marbles=2)
# Holes round the in-spots of seats 0 and 2, and on both sides of the wrap.
HOLES = (70, 71, 0, 1, 2, 3, 4, 8, 37, 38, 39, 44)


def random_rules(random):
    words = {
        name: random.choice(get_args(annotation) or (False, True))
        for name, annotation in options.Rules.__annotations__.items()
        if annotation is not int and name != "cards"
    }
    return CLASSIC._replace(teams=random.choice((0, 2, 2)), **words)


def random_position(random):
    holes = iter(random.sample(HOLES, 8))
    return tuple(
        tuple(
            random.choice(
                [board.start(seat), board.end(seat, depth), *[board.track(next(holes))] * 3]
            )
            for depth in random.sample((1, 2), 2)
        )
        for seat in range(4)
    )


def random_arguments(random):
    """A value for each name that the functions under test give their parameters."""
    rules, position = random_rules(random), random_position(random)
    marble = board.Marble(random.choice((0, 0, 1, 2)), random.randrange(2))
    source = board.place_of(position, marble)
    place = board.track(random.choice(HOLES))
    steps = random.choice((1, 2, 3, 4, 5, 20))
    kind = random.choice(("release", "hit", "forward", "forward", "back"))
    leg = powers.Leg(source, place)
    return {
        "rules": rules,
        "position": position,
        "seat": random.randrange(4),
        "owner": marble.seat,
        "marble": marble,
        "source": source,
        "place": place,
        "steps": steps,
        "power": options.Power(kind, random.choice((steps, steps, steps, 0))),
        "leg": leg,
        "play": (leg,)[: random.randrange(2)],
        "card": random.choice((52, random.randrange(52), random.randrange(52))),
        "playable": tuple(
            game.Move(random.choice((0, 52)), ()) for _ in range(random.randrange(3))
        ),
        "cards": CLASSIC.cards[1:13] + random.choice([((), ()), ((), CLASSIC.cards[0])]),
        "jokers": random.randrange(2),
    }


def unknown_arguments():
    rules = unknowns.rules(4, 2)
    numbers = {name: unknowns.number() for name in ("seat", "owner", "steps", "card", "jokers")}
    return numbers | {
        "rules": rules._replace(cards=CLASSIC.cards),
        "position": unknowns.position(rules),
        "marble": unknowns.marble(),
        "source": unknowns.place(),
        "place": unknowns.place(),
        "power": unknowns.power(),
        "leg": unknowns.leg(),
        "play": unknowns.up_to(2, unknowns.leg),
        "playable": unknowns.up_to(3, lambda: game.Move(unknowns.number(), ())),
        "cards": rules.cards,
    }


def valid_after_put(rules, position, marble, place):
    return valid_position(rules, put(position, marble, place))


def valid_with_teams(rules, steps):
    return valid_rules(rules._replace(teams=steps))


def winners_once_in(rules, position, seat):
    first = put(position, Marble(seat, 0), end(seat, 1))
    return winners(rules, put(first, Marble(seat, 1), end(seat, 2)))


FUNCTIONS = (
    board.marble_at,
    put,
    valid_after_put,
    options.valid_power,
    options.valid_cards,
    valid_with_teams,
    teams.controls,
    winners_once_in,
    movement.forward_targets,
    movement.back_targets,
    landing.may_land,
    powers.targets,
    powers.movers,
    powers.after_leg,
    powers.after_play,
    cards.rank_of,
    game.may_discard,
    game.next_seat,
    claims.most_further_landings,
)


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_translated_function_gives_what_python_gives(function):
    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    proof, random = Proof(), Random(0)
    unknown = tuple(map(unknown_arguments().get, names))
    result = proof.call(function, *unknown)
    duties = and_(*(formula for _, formula, _ in proof.duties))
    samples = [tuple(map(random_arguments(random).get, names)) for _ in range(SAMPLES)]
    expected = [function(*sample) for sample in samples]
    assert len(set(expected)) > 1
    chosen = [equal(unknown, sample) for sample in samples]
    right = [and_(duties, equal(result, value)) for value in expected]
    assert solve(or_(*map(and_, chosen, map(not_, right)))) is None
    # The samples are values that the unknowns can take, and a wrong answer would have shown.
    other = next(i for i, value in enumerate(expected) if value != expected[0])
    assert solve(and_(chosen[0], not_(right[other]))) is not None


@pytest.mark.parametrize(
    ("marbles", "hand"),
    [
        ({0: ["t1", "t4"], 1: ["t5"]}, ["AS", "7H", "JK"]),
        ({0: ["t2"], 1: ["t4", "e1.1"]}, ["AS", "8C", "JK"]),
        ({0: ["t70", "e0.1"]}, ["9S", "2S"]),
    ],
)
def test_a_sample_can_be_any_legal_move_and_nothing_else(marbles, hand):
    table = {"7": "split 3, forward 3", "9": "seesaw 3"}
    rules = notation.rules(2, table, marbles=2, pass_in_spot="optional", must_play="never")
    state = notation.state(rules, marbles, hand)
    legal = game.legal_moves(state)
    proof = Proof()
    proof.ignore(game.may_discard, lambda: True)
    [(present, move)] = pairs_of(proof.translator.sample(game.legal_moves, (state,)))
    assert solve(and_(present, not_(contains(legal, move)))) is None
    assert [each for each in legal if solve(and_(present, equal(move, each))) is None] == []


@pytest.mark.parametrize("divisor", [2, 13, 72])
@pytest.mark.parametrize("known", [True, False])
def test_the_remainder_is_pythons_wherever_it_claims_to_be(divisor, known):
    left, right = unknowns.number(), unknowns.number()
    rest, exact = terms.mod(left, divisor if known else right)
    numbers = range(-2 * divisor, 6 * divisor)
    agrees = contains(tuple((n, n % divisor) for n in numbers), (left, rest))
    assert solve(and_(terms.eq(right, divisor), exact, not_(agrees))) is None
    assert solve(and_(terms.eq(right, divisor), exact, terms.eq(left, -divisor))) is not None


def loops_while(number):
    while number > 0:
        number = number - 1
    return number


def divides(number):
    return number // 2


def branches_on_a_number(number):
    return 1 if number else 0


def calls_a_stranger(number):
    return abs(number)


@pytest.mark.parametrize("function", [loops_while, divides, branches_on_a_number, calls_a_stranger])
def test_code_outside_the_subset_is_refused(function):
    with pytest.raises((NotImplementedError, TypeError)):
        Proof().call(function, unknowns.number())
