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
    ("B2", "every board has 18 holes a side", "engine/board/routes.py",
     "length = board.track_length\n    return [", "length = 18 * board.sides\n    return ["),
    ("B4", "an end zone has five holes, however few the marbles", "engine/board/routes.py",
     "ENDS[owner][: board.marbles]", "ENDS[owner]"),
    ("C3", "the seat that moved always draws", "engine/cards/drawing.py",
     "draw(game, turn, 1, teller)", "draw(game, mover, 1, teller)"),
    ("C4", "the discards become the stock unshuffled", "engine/cards/piles.py",
     "shuffled(game.discards, game.seed, game.shuffles)", "game.discards"),
    ("C5", "the seat after the last to move leads the next round", "engine/cards/rounds.py",
     "game.lead + 1", "game.turn + 1"),
    ("C6", "a card received goes to the front of the hand", "engine/cards/exchange.py",
     "game.hands[pairs[giver]] += (card,)",
     "game.hands[pairs[giver]] = (card, *game.hands[pairs[giver]])"),
    ("T1", "of two equal cards the last leaves the hand, on the short cut", "engine/shortcut.py",
     "hand.remove(move.card)", "del hand[-1 - hand[::-1].index(move.card)]"),
    ("T2", "a playable joker excuses every other card", "engine/legality.py",
     "all(play.card in optional for", "any(play.card in optional for"),
    ("T3", "a finished seat is skipped although it may help", "engine/board/setting.py",
     'self.rules.team_help != "never" or', 'self.rules.team_help == "always" or'),
    ("T4", "mercy comes with a marble on the track too", "engine/tables.py",
     " or masks_of(game)[game.turn] & TRACK_BITS", ""),
    ("T5", "a play folds the hand too", "engine/turn.py",
     "game.rules.fold and not played", "game.rules.fold"),
    ("P4", "a marble that its own chain bumps may take the second leg", "engine/board/position.py",
     "now_used |= BITS[target]", "now_used |= BITS[target] & BITS[shifts[0].target]"),
    ("P5", "a seesaw always goes forward first", "engine/powers/counts.py",
     "[(1, [-1]), (-1, [1])]", "[(1, [-1])]"),
    ("P7", "a marble may swap with its own colour", "engine/powers/swaps.py",
     "(sum(at.masks) ^ at.masks[owner])", "sum(at.masks)"),
    ("P8", "a spread keeps to a colour even once that has finished", "engine/powers/counts.py",
     "NOBODY if at.setting.finished(at.masks, colour) else colour", "colour"),
    ("P9", "a wild card has only the last four of its powers", "engine/tables.py",
     "usable_powers(rules.cards, rank))", "usable_powers(rules.cards, rank)[-4:])"),
    ("P10", "a marble pushed by any turns into its end zone", "engine/board/position.py",
     "owner not in self.colours or fresh_on_in_spot > 0", "fresh_on_in_spot > 0"),
    ("M2", "marbles pass in the end zone", "engine/board/routes.py",
     "_bits(zone[:inside]), 0", "BITS[zone[:inside][-1]], 0"),
    ("M4", "a shortened entry counts as blocked", "engine/board/routes.py",
     "wanted = inside if exact_finish else 1", "wanted = inside"),
    ("M7", "a marble that comes round to its come-out is fresh again", "engine/board/landing.py",
     'source >= FIRST_START or setting.rules.safe_come_out == "always"', "True"),
    ("M7", "a marble that leaves its come-out blocks the later legs", "engine/powers/counts.py",
     "    if at.safe & mover.bit:\n        return ALL_BITS\n", ""),
    ("L3", "a bumped opponent goes to its in-spot too", "engine/board/landing.py",
     " and colour in setting.teams[lander.colour]", ""),
    ("L3", "only a marble on the mover's in-spot can make a chain fail", "engine/board/setting.py",
     "team & self.team_in_spots[owner]", "team & 1 << self.in_spots[owner]"),
    ("L4", "a sweep spares its own colour", "engine/board/landing.py",
     "[first], sum(masks)", "[first], sum(masks) ^ masks[first.colour]"),
    ("H2", "a finished seat helps all its unfinished teammates", "engine/board/setting.py",
     "*unfinished[:1]", "*unfinished"),
    ("W2", "a team wins when one of its seats finishes", "engine/board/setting.py",
     "team if all(", "team if any("),
    ("W3", "a card already given is lost on a resignation", "engine/turn.py",
     ", *filter(None, game.gifts[seat : seat + 1])", ""),
    ("V1", "a view has the gift of the seat across the table", "engine/views.py",
     "gift=state.gifts[seat]", "gift=state.gifts[seat - 2]"),
    ("V2", "a card given is told to all", "engine/cards/exchange.py",
     'confide("CardGiven", seat, card)', 'tell("CardGiven", seat=seat, card=card)'),
    ("V3", "the last power that fits gives the path", "engine/reports.py",
     "walk.threads[0]", "walk.threads[-1]"),
    ("V4", "marbles in the start are told as bumped", "engine/turn.py",
     "if BITS[place._code]:", "if True:"),
    ("V5", "a spectator is shown every card", "engine/cards/piles.py",
     "seat == self.viewer", "self.viewer in (seat, None)"),

    ("B1", "seats take the first sides of the board", "spec/board.py",
     "seat * rules.sides // rules.players", "seat * (rules.sides // rules.players)"),
    ("C1", "the shuffle never leaves a card in its place", "spec/cards.py",
     "pick(seed, shuffle, i, i + 1)", "pick(seed, shuffle, i, i)"),
    ("C5", "the last size of hand is kept, and the list does not repeat", "spec/turns.py",
     "number % len(rules.deal)", "min(number, len(rules.deal) - 1)"),
    ("C6", "the exchange begins with the seat after the lead", "spec/turns.py",
     "clockwise(state.rules, state.lead - 1)", "clockwise(state.rules, state.lead)"),
    ("T4", "mercy releases a teammate too", "spec/game.py",
     "if play[0].source == start(state.turn)", ""),
    ("T5", "a fold lays the named card down first", "spec/cards.py",
     "*rest, card)", "card, *rest)"),
    ("P4", "one marble may take both legs", "spec/plays.py", "if marble in moved:", "if False:"),
    ("P7", "a swap bumps the other marble", "spec/powers.py",
     "put(air.position, other, leg.source)", "lift(air.position, other)"),
    ("P8", "a spread may change colour at will", "spec/plays.py",
     'power.kind != "spread" or all(', "True or all("),
    ("P9", "a wild card has no power of the king", "spec/plays.py",
     "rules.cards[:JOKER]", "rules.cards[: JOKER - 1]"),
    ("P10", "alone counts the marbles of its own colour only", "spec/powers.py",
     "if controls(rules, position, seat, other.seat)", "if other.seat == marble.seat"),
    ("M3", "surplus steps are dropped under exact finish", "spec/movement.py",
     "not rules.exact_finish and deepest > depth", "deepest > depth"),
    ("M7", "a fresh marble on its in-spot turns straight in", "spec/movement.py",
     " or must_go_round(rules, board, owner, source)", ""),
    ("L4", "a leg into the end zone sweeps nothing", "spec/landing.py",
     "steps_to_enter(rules, target.seat, source)", "0"),
    ("H2", "a seat helps once its teammate has finished", "spec/teams.py",
     "return finished(position, seat)\n", "return finished(position, owner)\n"),
    ("W3", "a resignation always passes the turn", "spec/game.py",
     " or state.turn not in after.resigned", ""),
    ("V5", "a reshuffle is told before all the draws", "spec/secrets.py",
     "left = len(before.stock)",
     "left = len(before.stock) if len(draws) <= len(before.stock) else 0"),
]]
# fmt: on
