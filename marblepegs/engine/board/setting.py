"""The board and the teams of a set of rules, laid out for quick look-up (B, H, W1)."""

from marblepegs.engine.board.codes import Masks, mask_of
from marblepegs.engine.board.routes import Movement, Mover, movers_for
from marblepegs.model.places import ENDS
from marblepegs.model.rules import Rules
from marblepegs.model.state import State, View


class Setting:
    """What the engine would otherwise work out on each move. Its lists go by seat."""

    def __init__(self, rules: Rules) -> None:
        board, seats = rules.board, range(rules.players)
        self.rules = rules
        self.marbles = rules.marbles
        self.in_spots = [board.in_spot(seat).hole for seat in seats]
        self.come_outs = [board.come_out(seat).hole for seat in seats]
        self.zones = [mask_of(ENDS[seat][: rules.marbles]) for seat in seats]
        self.deepest = [zone.bit_length() - 1 for zone in self.zones]
        self.movement = Movement(board, rules.exact_finish, rules.pass_in_spot, rules.own_marbles)
        self.movers = movers_for(self.movement)

        # M7: the hole where each colour can be safe, and the holes from which one must go round.
        safety = rules.safe_come_out
        self.shelters = [0 if safety == "never" else 1 << hole for hole in self.come_outs]
        self.laps = sum(self.shelters) if self.in_spots == self.come_outs else 0

        teams = rules.teams or rules.players
        self.teams = [tuple(seats[seat % teams :: teams]) for seat in seats]
        # H2: the colours that each seat controls until it has finished, and whether that changes.
        self.at_first = self.teams if rules.team_help == "always" else [(seat,) for seat in seats]
        self.hands_over = bool(rules.teams) and rules.team_help not in ("always", "never")

        # L3: the holes where a chain of bumps can fail, under rules where one can.
        self.chains = bool(rules.teams) and rules.teammate_bump == "in_spot"
        can_fail = self.chains and (rules.own_marbles != "bump" or self.laps)
        self.hazards = sum(1 << hole for hole in self.in_spots) if can_fail else 0

    def mover(self, owner: int, source: int, keeps_to_track: bool = False) -> Mover:
        """The mover for a marble of this colour in this hole."""
        kept, key = self.movers[owner], ~source if keeps_to_track else source
        return kept.get(key) or kept.setdefault(
            key, Mover(self.movement, owner, source, keeps_to_track)
        )

    def fresh_seats(self, safe: int) -> tuple[int, ...]:
        """M7: the field ``fresh`` of a state with these safe holes."""
        if self.rules.safe_come_out != "fresh":
            return ()
        return tuple([seat for seat, hole in enumerate(self.shelters) if safe & hole])

    def finished(self, masks: Masks, seat: int) -> bool:
        """W1."""
        return masks[seat] == self.zones[seat]

    def mates_after(self, seat: int) -> list[int]:
        """A seat's teammates, clockwise from it."""
        team = self.teams[seat]
        return [*team[team.index(seat) + 1 :], *team[: team.index(seat)]]

    def controlled(self, masks: Masks, seat: int) -> tuple[int, ...]:
        """H2: the colours that a seat may move on this board."""
        if not (self.hands_over and self.finished(masks, seat)):
            return self.at_first[seat]
        if self.rules.team_help == "when_finished":
            return self.teams[seat]
        unfinished = [mate for mate in self.mates_after(seat) if not self.finished(masks, mate)]
        return (seat, *unfinished[:1])

    def winners(self, masks: Masks, seat: int) -> tuple[int, ...]:
        """W2: the seat's team if it has won, or nobody."""
        team = self.teams[seat]
        return team if all(self.finished(masks, mate) for mate in team) else ()

    def last_team(self, resigned: tuple[int, ...]) -> tuple[int, ...]:
        """W3: the team that has won because all others have resigned, or nobody."""
        left = tuple(seat for seat in range(self.rules.players) if seat not in resigned)
        return left if left in self.teams else ()

    def in_play(self, masks: Masks, resigned: tuple[int, ...], seat: int) -> bool:
        """T3: whether a seat still takes turns."""
        return seat not in resigned and (
            self.rules.team_help != "never" or masks[seat] != self.zones[seat]
        )


def masks_of(game: State | View) -> tuple[int, ...]:
    """Each seat's mask: left there by ``apply``, or worked out now and kept with ``_safe``."""
    try:
        return game._masks
    except AttributeError:
        masks = tuple(map(mask_of, game.marbles))
        object.__setattr__(game, "_safe", mask_of(game.safe))  # First, for other threads.
        object.__setattr__(game, "_masks", masks)
        return masks
