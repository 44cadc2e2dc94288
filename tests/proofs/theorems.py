"""The proofs. Each returns only if z3 proves its claims, for all teams and other options.

A proof uses earlier ones as lemmas, through the very predicates that they prove. What it returns
is a case that meets its premises.
"""

from typing import NamedTuple

from marblepegs.spec import board, cards, game, landing, options, powers, teams
from tests.proofs import claims, unknowns
from tests.proofs.proof import Proof
from tests.proofs.terms import and_, eq, implies, lt, not_, or_
from tests.proofs.values import equal, length


class Size(NamedTuple):
    """The two options that a proof fixes."""

    players: int
    marbles: int = 5


LANDING = (
    claims.landing_keeps_position_valid,
    claims.landing_changes_no_other_depth,
    claims.landing_sends_one_back_at_most,
)
LEG_IN_A_MOVE = (claims.leg_keeps_position_valid, claims.leg_finishes_no_other_seat)
LEG = (
    *LEG_IN_A_MOVE,
    claims.leg_changes_no_other_depth,
    claims.leg_keeps_end_zone_order,
    claims.leg_sends_one_back_at_most,
)


def begin(size, **fixed):
    """A proof about any valid rules of a size, and any position of that size."""
    proof = Proof()
    rules = unknowns.rules(*size)._replace(**fixed)
    position = unknowns.position(rules)
    proof.show(rules=rules, position=position)
    proof.given(options.valid_rules, rules)
    opening = board.opening_position(rules)
    idle = [seat for seat in range(size.players) if seat not in (0, size.players // 2)]
    proof.hint = and_(*(equal(position[seat], opening[seat]) for seat in idle))
    return proof, rules, position


def hide_validity(proof):
    """B5 compares every two marbles. Most proofs need only what it says of each seat."""
    proof.hide(board.valid_position, unknowns.boolean, claims.validity_holds_for_each_seat)


def recall_board_lemmas(proof, rules):
    hide_validity(proof)
    proof.recall(board.marble_at, claims.finds_the_only_marble, rules)
    proof.recall(board.put, claims.put_keeps_position_valid, rules)


def board_lemmas(size):
    """What ``valid_position``, ``marble_at`` and ``put`` give, for any arguments at all."""
    proof, rules, position = begin(size)
    place = unknowns.place()
    proof.show(place=place)
    valid = proof.call(board.valid_position, rules, position)
    found = proof.call(board.marble_at, position, place)
    return proof.conclude(
        (claims.validity_holds_for_each_seat, rules, position, valid),
        (claims.finds_the_only_marble, rules, position, place, found),
        *(
            (claims.any_put_keeps_position_valid, rules, position, seat, place)
            for seat in range(size.players)
        ),
        reaching=valid,
    )


def chain_induction(size, function, result, ensures):
    """A call of a function by itself may assume ``ensures``, but must lower the measure."""
    proof, rules, position = begin(size)
    recall_board_lemmas(proof, rules)
    marble, place = unknowns.marble(), unknowns.place()
    proof.show(marble=marble, place=place)
    arguments = (rules, position, marble, place)
    proof.given(claims.ready_to_land, *arguments)
    measure = proof.call(claims.most_further_landings, *arguments)
    recursions = []

    def lower_measure(path, *inner):
        lower = proof.call(claims.most_further_landings, *inner, path=path)
        proof.require(implies(path, lt(lower, measure)), "the chain gets shorter")
        recursions.append(path)

    proof.use(function, lambda: result(rules), claims.ready_to_land, ensures, at_call=lower_measure)
    outcome = proof.call(function, *arguments)
    return proof.conclude(
        (claims.chain_is_short, *arguments),
        *((claim, *arguments, outcome) for claim in ensures),
        reaching=or_(*recursions) if options.valid_teams(size.players, 2) else True,
    )


def landings_are_safe(size):
    """``land`` ends, keeps B5, spares the end zones and sends at most one marble to a start."""
    return chain_induction(size, landing.land, unknowns.position, LANDING)


def judging_a_landing_ends(size):
    """``may_land`` ends, by the same measure."""
    return chain_induction(size, landing.may_land, lambda rules: unknowns.boolean(), ())


def begin_leg(size, power, **fixed):
    """A proof about the legs that any seat has with a power, in any valid position."""
    proof, rules, position = begin(size, **fixed)
    recall_board_lemmas(proof, rules)
    seat = unknowns.number()
    proof.show(seat=seat, power=power)
    arguments = (rules, position, seat, power)
    proof.given(claims.ready_for_leg, *arguments)
    return proof, arguments


def listed_legs_are_sound(size):
    """Every listed leg is sound, and moves a marble of the mover's team."""
    proof, arguments = begin_leg(size, unknowns.power())
    proof.use(landing.may_land, unknowns.boolean, claims.ready_to_land, ())
    leg = proof.any_item(powers.legs, *arguments)
    return proof.conclude(
        (claims.is_sound_for_team, *arguments, leg), reaching=eq(leg.target.zone, "end")
    )


def sound_legs_are_safe(size):
    """A sound leg keeps B5 and the end zones' order, and sends at most one marble to a start."""
    proof, rules, position = begin(size)
    recall_board_lemmas(proof, rules)
    proof.use(landing.land, lambda: unknowns.position(rules), claims.ready_to_land, LANDING)
    leg = unknowns.leg()
    proof.show(leg=leg)
    proof.given(claims.ready_to_make, rules, position, leg)
    after = proof.call(powers.after_leg, rules, position, leg)
    return proof.conclude(*((claim, rules, position, leg, after) for claim in LEG))


def entry_is_exact(size):
    """Under exact finish a forward leg covers exactly its count."""
    power = options.Power("forward", unknowns.number())
    proof, (rules, position, seat, _) = begin_leg(size, power, exact_finish=True)
    proof.ignore(landing.may_land, unknowns.boolean)
    leg = proof.any_item(powers.legs, rules, position, seat, power)
    return proof.conclude(
        (claims.leg_covers_its_count, rules, position, power.steps, leg),
        reaching=and_(eq(leg.source.zone, "track"), eq(leg.target.zone, "end")),
    )


def divisions_are_whole():
    """The two legs of a split or seesaw have at least one step each, and the count in all."""
    proof = Proof()
    power = unknowns.power()
    proof.show(power=power)
    division = proof.any_item(powers.divisions, power)
    return proof.conclude((claims.shares_the_whole_count, power, division))


def moves_are_safe(size):
    """A legal move is made of sound legs and keeps the invariant; only the mover's team can win."""
    proof, rules, position = begin(size)
    hand = unknowns.up_to(11, unknowns.number)
    # Only the hand to move is read, and what becomes of the cards is left open.
    piles = cards.Piles((hand,) * rules.players, None, None, None, None)
    proof.ignore(cards.lay_down, lambda: piles)
    proof.ignore(cards.draw, lambda: piles)
    proof.ignore(game.may_discard, unknowns.boolean)
    proof.hide(board.valid_position, unknowns.boolean)
    proof.hide(board.marble_at, unknowns.marble)
    proof.hide(claims.is_sound, unknowns.boolean)
    proof.hide(powers.after_leg, lambda: unknowns.position(rules))
    proof.use(powers.after_leg, None, claims.ready_to_make, LEG_IN_A_MOVE)
    proof.use_for_each(powers.legs, unknowns.leg, claims.ready_for_leg, claims.is_sound_for_team)
    won = unknowns.up_to(rules.players, unknowns.number)
    state = game.State(rules, position, piles, unknowns.number(), unknowns.number(), won)
    proof.show(turn=state.turn, hand=hand)
    proof.given(claims.valid_state, state)
    proof.given(claims.all_are_cards, hand)
    move = proof.any_item(game.legal_moves, state)
    after = proof.call(game.successor, state, move)
    return proof.conclude(
        (claims.valid_state, after),
        (claims.only_movers_team_wins, state, after),
        (claims.turn_is_not_skipped, after),
        reaching=and_(eq(length(move.legs), min(2, size.marbles)), not_(equal(after.winners, ()))),
    )


def an_ace_has_a_free_target(size):
    """A seat that has not finished can release or step to a hole that holds none of its own.

    Also, an ace's power gives a marble two targets at most, which lets ``targets`` be hidden below.
    """
    for seat in range(size.players):
        proof, rules, position = begin(size)
        proof.prove(claims.ace_has_two_targets_at_most, rules, position, seat)
        proof.assume(proof.prove(claims.any_leader_can_step, rules, position, seat))
        proof.prove(claims.ace_has_a_free_target, rules, position, seat)
    return proof.example(proof.call(board.valid_position, rules, position))


def only_own_colour_forbids_a_landing(size):
    """With ``teammate_bump="start"``, a landing on no marble of the same colour is legal."""
    proof, rules, position = begin(size, teammate_bump="start")
    marble, place = unknowns.marble(), unknowns.place()
    proof.given(claims.bumps_go_to_start, rules, position, marble, place)
    allowed = proof.call(landing.may_land, rules, position, marble, place)
    return proof.conclude(
        (claims.only_own_colour_forbids, rules, position, marble, place, allowed),
        reaching=proof.call(board.valid_position, rules, position),
    )


def an_ace_can_be_played(size):
    """With ``teammate_bump="start"``, a seat that has not finished can play a classic ace."""
    proof, rules, position = begin(size, teammate_bump="start")
    hide_validity(proof)
    proof.hide(powers.targets, lambda: unknowns.up_to(2, unknowns.place))
    proof.use(
        landing.may_land,
        unknowns.boolean,
        claims.bumps_go_to_start,
        [claims.only_own_colour_forbids],
    )
    proof.given(claims.is_valid, rules, position)
    seat = unknowns.number()
    proof.show(seat=seat)
    proof.given(claims.is_seat, rules, seat)
    for each in range(rules.players):
        proof.assume(proof.call(claims.ace_has_a_free_target, rules, position, each))
    return proof.conclude(
        (claims.ace_has_a_play, rules, position, seat),
        reaching=not_(proof.call(teams.finished, position, seat)),
    )


FOR_EACH_SIZE = (
    board_lemmas,
    landings_are_safe,
    judging_a_landing_ends,
    listed_legs_are_sound,
    sound_legs_are_safe,
    entry_is_exact,
    moves_are_safe,
    an_ace_has_a_free_target,
    only_own_colour_forbids_a_landing,
    an_ace_can_be_played,
)
