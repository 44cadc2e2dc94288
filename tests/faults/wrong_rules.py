"""Plausible misreadings of the rules, each as an edit to the engine or to the specification."""

from typing import NamedTuple

from tests.faults.trial import HarnessError


class Fault(NamedTuple):
    """One wrong rule: in the package's ``file``, the text ``old`` becomes ``new``."""

    rule: str
    what: str
    file: str
    old: str
    new: str

    @property
    def side(self):
        return self.file.partition("/")[0]

    def changes(self, project):
        """The new text of the file, by its path in a project."""
        path = f"marblepegs/{self.file}"
        source = (project / path).read_text("utf-8")
        if (count := source.count(self.old)) != 1:
            raise HarnessError(f"{self.what!r} does not apply: its text is {count} times in {path}")
        wrong = source.replace(self.old, self.new)
        compile(wrong, path, "exec")
        return {path: wrong}


# fmt: off
FAULTS = [Fault(*fields) for fields in [
    ("B2", "the track is a hole short where it wraps", "engine/routes.py",
     "length = board.track_length", "length = board.track_length - 1"),
    ("B4", "an end zone has five holes, however few the marbles", "engine/routes.py",
     "ENDS[owner][: board.marbles]", "ENDS[owner]"),
    ("C3", "the seat that moved always draws", "engine/turn.py",
     'hands[turn if rules.draw == "before" else mover]', "hands[mover]"),
    ("C4", "the discards become the stock unshuffled", "engine/turn.py",
     "shuffled(discards, state.seed, shuffles)", "discards"),
    ("T1", "of two equal cards the last leaves the hand", "engine/turn.py",
     "hand.remove(move.card)", "del hand[-1 - hand[::-1].index(move.card)]"),
    ("T2", "a playable joker excuses every other card", "engine/plays.py",
     "plays[0].card is plays[-1].card is JOKER", "any(play.card is JOKER for play in plays)"),
    ("T3", "a finished seat is skipped although it may help", "engine/tables.py",
     'and self.rules.team_help == "never"', 'and self.rules.team_help != "always"'),
    ("P4", "a marble that its own chain bumps may take the second leg", "engine/splits.py",
     "~BITS[resting_place(chain)]", "~first.target_bit"),
    ("P5", "a seesaw always goes forward first", "engine/tables.py",
     " + [(-a, b) for a, b in parts]", ""),
    ("P6", "a hit may leave the end zone", "engine/jumps.py",
     " and mover.bit & TRACK_BITS", ""),
    ("M2", "marbles pass in the end zone", "engine/routes.py",
     "_bits(zone[:inside]), 0", "BITS[zone[:inside][-1]], 0"),
    ("M4", "a shortened entry counts as blocked", "engine/routes.py",
     "wanted = inside if exact_finish else 1", "wanted = inside"),
    ("M6", "an own marble does not block the way into the end zone", "engine/routes.py",
     "passing(approach) | _bits(zone[:inside])", "_bits(zone[:inside])"),
    ("L2", "a release may always bump its own colour", "engine/routes.py",
     "_landing(own_marbles, come_out)", "0"),
    ("L3", "a bumped opponent goes to its in-spot too", "engine/landing.py",
     " and bumped in tables.teams[lander]", ""),
    ("L3", "only a marble on its own in-spot can make a chain fail", "engine/landing.py",
     "if team & tables.hazards[seat] else",
     "if any(masks[mate] & BITS[tables.in_spots[mate]] for mate in tables.teams[seat]) else"),
    ("H2", "control is judged once for a whole split", "engine/splits.py",
     "tables.controlled(after, seat)", "tables.controlled(masks, seat)"),
    ("W2", "a team wins when one of its seats finishes", "engine/tables.py",
     "team if all(", "team if any("),
    ("W2", "the turn passes after a win", "engine/turn.py",
     "after.turn = turn", "after.turn = (turn + 1) % rules.players if winners else turn"),

    ("B2", "the track does not wrap", "spec/board.py",
     "(place.hole + steps) % track_length(rules)", "place.hole + steps"),
    ("B3", "the come-out is a hole further on", "spec/board.py", "seat) + 8", "seat) + 9"),
    ("C1", "the shuffle never leaves a card in its place", "spec/cards.py",
     "pick(seed, shuffle, i, i + 1)", "pick(seed, shuffle, i, i)"),
    ("C4", "every reshuffle has the same number", "spec/cards.py",
     "shuffled(piles.discards, piles.seed, piles.shuffles)",
     "shuffled(piles.discards, piles.seed, 1)"),
    ("T2", "a playable joker excuses every other card", "spec/game.py",
     "all(move.card == JOKER_CARD for move in playable)",
     "len(playable) == 0 or any(move.card == JOKER_CARD for move in playable)"),
    ("T3", "no seat is ever skipped", "spec/game.py",
     "if not skipped(rules, position, other):", "if True:"),
    ("P4", "one marble may take both legs", "spec/powers.py", " if leg.source != used", ""),
    ("P4", "the second leg is judged on the board before the first", "spec/powers.py",
     "legs(rules, after, seat, power)", "legs(rules, position, seat, power)"),
    ("P6", "a hit reaches into end zones", "spec/powers.py",
     'place.zone == "track" and may_hit', 'place.zone != "start" and may_hit'),
    ("M2", "marbles pass in the end zone", "spec/movement.py", "if wanted <= deepest:",
     "if wanted <= rules.marbles and end(owner, wanted) not in position[owner]:"),
    ("M3", "surplus steps are dropped under exact finish", "spec/movement.py",
     "not rules.exact_finish and deepest > depth", "deepest > depth"),
    ("M4", "a marble may pass its in-spot although it can enter", "spec/movement.py",
     "return not can_enter", "return True"),
    ("M6", "a move back is never blocked", "spec/movement.py",
     "    if blocked(rules, position, owner, target, steps):\n        return ()\n", ""),
    ("L1", "a marble shares a hole with its own colour", "spec/landing.py",
     "position if other == NO_MARBLE else",
     "position if other == NO_MARBLE or other.seat == marble.seat else"),
    ("L3", "only the first landing of a chain need be legal", "spec/landing.py",
     "return may_land(rules, after, other, in_spot(rules, other.seat))", "return True"),
    ("H1", "without teams, all the seats are in one team", "spec/teams.py",
     "seat if rules.teams == 0 else", "0 if rules.teams == 0 else"),
    ("H2", "a seat helps once its teammate has finished", "spec/teams.py",
     "return finished(position, seat)", "return finished(position, owner)"),
    ("W2", "a seat wins without its teammates", "spec/teams.py",
     "if has_won(rules, position, seat)", "if finished(position, seat)"),
]]
# fmt: on
