"""Putting into words why the search found no such play.

Nothing here decides whether a move is legal. It runs only once ``plays`` has said no, and reads
the same routes and landings to name the first check that failed.
"""

from marblepegs.engine.codes import BITS, NOBODY, Masks, Way, owner_at
from marblepegs.engine.jumps import hit_targets
from marblepegs.engine.landing import chain_fault, land, resting_place
from marblepegs.engine.paths import holes_along
from marblepegs.engine.routes import Route, way_in
from marblepegs.engine.tables import Tables
from marblepegs.engine.wording import card_phrase, counts_phrase, refuse
from marblepegs.model.cards import Card
from marblepegs.model.moves import Leg
from marblepegs.model.places import End, Start, Track
from marblepegs.model.powers import MAX_STEPS
from marblepegs.model.refusals import Refusal

_POWER_RULES = {
    "release": "P1",
    "forward": "P2",
    "back": "P3",
    "split": "P4",
    "seesaw": "P5",
    "hit": "P6",
}


def play_fault(
    tables: Tables, masks: Masks, seat: int, card: Card, legs: Way, *, unfinished: bool = False
) -> Refusal:
    """Why these legs are no play of the card or, if ``unfinished``, do not even begin one."""
    board = tables.rules.board
    uses = tables.uses[card]
    for leg in legs:
        for place in (leg.source, leg.target):
            if place not in board:
                rule = "B2" if isinstance(place, Track) else "B4"
                return refuse("no_such_place", rule, f"This board has no place {place}.", place)
    if len(legs) == 2 and not uses.pairs:
        return refuse(
            "cannot_split", "P4", f"{card_phrase(card)} cannot be split between two marbles."
        )

    first = _Attempt(tables, masks, seat, card, legs[0])
    first_counts = [steps for steps, _ in uses.pairs]
    if len(legs) == 1 and not (unfinished and first.fitting(first_counts)):
        fault = first.fault(list(uses.counts), whole=True)
    elif (fault := first.fault(first_counts)) is None:
        if len(legs) == 1:
            message = "After that leg, no other marble could take the rest of the count."
            return refuse("no_second_leg", first.power_rule(whole=False), message)
        fitting = first.fitting(first_counts)
        after, chain = land(tables, masks, first.owner, legs[0])
        second = _Attempt(tables, after, seat, card, legs[1], used=resting_place(chain))
        fault = second.fault([rest for steps, rest in uses.pairs if steps in fitting])
    assert fault is not None, "the search and its explanation disagree"
    return fault


class _Attempt:
    """One submitted leg, on the board that it is judged on."""

    def __init__(
        self, tables: Tables, masks: Masks, seat: int, card: Card, leg: Leg, used: int | None = None
    ) -> None:
        self.tables, self.masks, self.seat, self.card, self.leg = tables, masks, seat, card, leg
        self.used = used
        self.uses = tables.uses[card]
        self.board = tables.rules.board
        owner = owner_at(masks, leg.source._code)
        if (
            isinstance(leg.source, Start)
            and masks[leg.source.seat].bit_count() == self.board.marbles
        ):
            owner = NOBODY
        self.missing = owner == NOBODY
        self.owner = owner

    def fault(self, counts: list[int], *, whole: bool = False) -> Refusal | None:
        """The first fault of the leg, given its possible counts. A whole play may jump too."""
        if fault := self._source_fault(whole):
            return fault
        if not (whole and self._jumps()):
            fitting = self.fitting(counts)
            if not fitting:
                return self._count_fault(counts, whole)
            if fault := self._way_fault(fitting):
                return fault
        return self._landing_fault()

    def power_rule(self, *, whole: bool) -> str:
        """The rule of the card's first power that fits a play of this many legs."""
        rules = [_POWER_RULES[power.kind] for power in self.tables.rules.powers(self.card.rank)]
        fitting = [rule for rule in rules if (rule in ("P4", "P5")) != whole]
        counted = [rule for rule in fitting if rule not in ("P1", "P6")]
        return (counted or fitting)[0]

    def _source_fault(self, whole: bool) -> Refusal | None:
        source, target = self.leg.source, self.leg.target
        rules = self.tables.rules
        if self.missing:
            when = "" if self.used is None else " after the first leg"
            return refuse("no_marble", "T1", f"There is no marble there ({source}){when}.", source)
        if self.owner not in self.tables.controlled(self.masks, self.seat):
            if self.owner not in self.tables.teams[self.seat]:
                why = "belongs to an opponent"
            elif rules.team_help == "never":
                why = "is a teammate's, and in this game you move only your own"
            else:
                why = "is a teammate's; you may move it once all of yours are in your end zone"
            return refuse("not_your_marble", "H2", f"That marble {why}.", source)
        if source._code == self.used:
            message = "The two legs must be taken by two different marbles."
            return refuse("same_marble", self.power_rule(whole=False), message, source)
        if isinstance(source, Start) and not (whole and (self.uses.release or self._may_hit())):
            what = card_phrase(self.card) if whole else "a leg of a split"
            message = f"{what} cannot bring a marble out of its start."
            return refuse("cannot_release", "P1", message, source)
        if isinstance(source, End) and not (
            isinstance(target, End) and target.seat == source.seat and target.hole > source.hole
        ):
            message = "A marble in the end zone can only move deeper into it."
            return refuse("cannot_leave_end_zone", "M5", message, source)
        return None

    def _may_hit(self) -> bool:
        source = self.leg.source
        from_start = isinstance(source, Start) and self.tables.rules.joker_from_start
        return self.uses.hit and (isinstance(source, Track) or from_start)

    def _jumps(self) -> bool:
        source, target = self.leg.source, self.leg.target
        if self._may_hit() and BITS[target._code] & hit_targets(
            self.tables, self.masks, self.owner
        ):
            return True
        come_out = self.board.come_out(self.owner)
        return self.uses.release and isinstance(source, Start) and target == come_out

    def _distances(self) -> list[int]:
        """The counts that lead from the source to the target on an empty board."""
        match self.leg:
            case Leg(Track(source), Track(target)) if source != target:
                forward = (target - source) % self.board.track_length
                return [forward, forward - self.board.track_length]
            case Leg(Track() | End() as source, End(seat) as target) if seat == self.owner:
                approach, zone = way_in(self.board, self.owner, source._code)
                ahead = approach + zone
                return [ahead.index(target._code) + 1] if target._code in ahead else []
        return []

    def _routes(self, steps: int) -> list[Route]:
        """The routes of a count to the target, less those that need a marble which is not there."""
        own = self.masks[self.owner]
        return [
            route
            for route in self.tables.mover(self.owner, self.leg.source._code).routes(steps)
            if route.leg == self.leg and own & route.taken == route.taken
        ]

    def fitting(self, counts: list[int]) -> list[int]:
        """Those counts that end at the target, in full or with steps dropped (M3)."""
        distances = [] if self.missing else self._distances()
        return [
            steps for steps in counts if distances and (steps in distances or self._routes(steps))
        ]

    def _count_fault(self, counts: list[int], whole: bool) -> Refusal:
        card, uses = card_phrase(self.card), self.uses
        source, target = self.leg.source, self.leg.target
        if whole and not (uses.release or uses.hit or counts):
            if not uses.pairs:
                message = f"{card} has no power in this game, and can only be discarded."
                return refuse("no_power", "T1", message)
            message = f"{card} must be split between two marbles."
            return refuse("must_split", self.power_rule(whole=False), message)
        if whole and uses.hit and (self._may_hit() or (isinstance(source, End) and not counts)):
            hits_teammates = self.tables.rules.joker_hits_teammates
            whom = "one of another colour" if hits_teammates else "an opponent's"
            message = f"{card} hits by sending a marble on the track onto {whom} on the track."
            return refuse("nothing_to_hit", "P6", message, target)
        if isinstance(source, Start):
            come_out = self.board.come_out(self.owner)
            message = f"A marble leaves its start for its come-out ({come_out})."
            return refuse("wrong_distance", "P1", message, target)
        if isinstance(target, Start) or (isinstance(target, End) and target.seat != self.owner):
            message = "A marble can only move along the track or into its own end zone."
            return refuse("unreachable", "B5", message, target)
        return self._distance_fault(counts, whole)

    def _distance_fault(self, counts: list[int], whole: bool) -> Refusal:
        card, target, distances = card_phrase(self.card), self.leg.target, self._distances()
        leg = "that" if whole else "the first leg" if self.used is None else "the second leg"
        goes = counts_phrase([min(distances, key=abs)]) if distances else "no steps at all"
        if not counts:
            wanted = f"{card} can only bring a marble out of its start"
        elif whole:
            wanted = f"{card} moves a marble {counts_phrase(counts)}"
        else:
            wanted = f"it must be {counts_phrase(counts)}"
        message = f"{leg} is {goes}, but {wanted}."

        if isinstance(target, End):
            if not self.tables.rules.exact_finish and any(n > distances[0] for n in counts):
                message = "The marble cannot stop short: it goes as deep as it can."
            rule = "M5" if counts and all(count < 0 for count in counts) else "M3"
            return refuse("needs_exact_count", rule, message, target, distances[0])
        # A count can fit only if some card could have it, and it goes the way that this card does.
        directions = {count > 0 for count in counts}
        fits = [abs(d) for d in distances if abs(d) <= MAX_STEPS and (d > 0) in directions]
        rule = self.power_rule(whole=whole)
        return refuse("wrong_distance", rule, message, target, fits[0] if fits else None)

    def _way_fault(self, fitting: list[int]) -> Refusal | None:
        own = self.masks[self.owner]
        routes = [route for steps in fitting for route in self._routes(steps)]
        if any(own & route.watched == route.taken for route in routes):
            return None
        if not routes:
            in_spot = self.board.in_spot(self.owner)
            if self.tables.rules.pass_in_spot == "never":
                message = f"A marble cannot go past its own in-spot ({in_spot})."
                return refuse("cannot_pass_in_spot", "M4", message, in_spot)
            message = "The end zone has room for this move, so the marble must go in."
            return refuse("must_enter", "M4", message, in_spot)
        in_way = own & routes[0].watched
        path = holes_along(self.board, self.owner, self.leg)
        place = next(place for place in path if BITS[place._code] & in_way)
        if isinstance(place, Track) and place == self.leg.target:
            return None  # The way is clear, and the fault is in the landing.
        if isinstance(place, End):
            message = f"Another marble is in the way ({place}), and none may pass in the end zone."
            return refuse("blocked", "M2", message, place)
        message = f"A marble may not pass one of its own colour ({place})."
        return refuse("blocked", "M6", message, place)

    def _landing_fault(self) -> Refusal | None:
        target = self.leg.target
        if self.masks[self.owner] & BITS[target._code] and self.tables.rules.own_marbles != "bump":
            message = f"A marble may not land on one of its own colour ({target})."
            return refuse("own_marble", "L2", message, target)
        place = chain_fault(self.tables, self.masks, self.leg)
        if place is None:
            return None
        message = f"That would bump a marble onto one of its own colour, on its in-spot ({place})."
        return refuse("own_marble", "L3", message, place)
