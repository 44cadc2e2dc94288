"""Make the suite, with every answer from the specification.

``python -m marblepegs.conformance.generate`` rewrites the shipped file.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from marblepegs.conformance import suite
from marblepegs.conformance.examples import EXAMPLES, Example
from marblepegs.conformance.positions import Dice, arranged, crowded
from marblepegs.conformance.reference import Data, Game, classic, pegs_and_jokers
from marblepegs.conformance.suite import Case

_PILES = ("hands", "stock", "discards", "shuffles")
_RESULT = ("turn", "over", "winners")
_WHOLE = ("marbles", *_PILES, *_RESULT, "ply", "seed")
# An example checks only the fields that its rule decides, so that a failure points to that rule.
_FIELDS = {
    "C3": ("hands", "stock"),
    "C4": ("stock", "discards", "shuffles"),
    "T3": ("turn",),
    "W1": ("over", "winners"),
    "W2": ("hands", *_RESULT),
    "T1": ("marbles", "hands", "ply"),
}

_POSITIONS = 80
_MOST_MOVES = 60
_CHECKPOINT_PLIES = 50

_DEALS: tuple[tuple[str, str, Data, int], ...] = (
    ("B5", "every marble begins in its start", classic(players=3, marbles=2), 1),
    ("C1", "two decks without jokers", classic(decks=2, jokers=0), 1),
    ("C1", "eight decks with four jokers each", classic(decks=8, jokers=4), 1),
    ("C1", "the smallest seed", classic(), 0),
    ("C1", "a seed that no double holds", classic(), 2**53 + 1),
    ("C1", "a seed beyond 64 bits", classic(), 2**64 + 7),
    ("C1", "the largest seed", classic(), 2**256 - 1),
    *(("C2", f"the deal and the lot for {n}", classic(players=n), n) for n in range(2, 9)),
    ("C2", "hands of one card", classic(hand_size=1), 9),
    ("C2", "eight hands of ten cards", classic(players=8, decks=2, hand_size=10), 10),
    ("C3", "the first seat has not drawn if it draws after", classic(draw="after"), 11),
)
_GAMES = {
    "the classic game": classic(),
    "two players who draw after": classic(players=2, draw="after"),
    "two teams": classic(teams=2, marbles=3, decks=2),
    "Pegs and Jokers": pegs_and_jokers(),
    "three teams without help or exact finish": classic(
        players=6, teams=3, marbles=2, decks=2, team_help="never", exact_finish=False
    ),
    "three players with seesaws": classic(
        players=3,
        marbles=3,
        pass_in_spot="when_blocked",
        own_marbles="no_landing",
        cards={"9": "seesaw 9", "K": "release, forward 13", "joker": "hit, release"},
    ),
}


def _only(fields: Sequence[str], game: Game) -> Data:
    state = game.data()
    return {field: state[field] for field in fields}


def _most_eventful(game: Game, count: int) -> list[str]:
    """Some legal moves: first those that win, then those that shift the most marbles."""
    before = list(chain(*game.data()["marbles"]))

    def interest(move: str) -> tuple[bool, int]:
        after = game.after(move).data()
        moved = sum(a != b for a, b in zip(before, chain(*after["marbles"]), strict=True))
        return after["over"], 2 * moved - move.count("-")

    return sorted(game.moves(), key=interest, reverse=True)[:count]


def _position(rule: str | None, name: str, game: Game, after: Data) -> Case:
    head = {"kind": "position", "rule": rule, "name": name}
    return head | {"moves": game.moves(), "after": after, "state": game.data()}


def _example(example: Example) -> Case:
    places = {seat: text.split() for seat, text in example.places.items()}
    rules = classic(**example.options)
    game = arranged(rules, places, example.hand.split(), example.turn, example.stock)
    if example.played:
        game = game.after(example.played)
    fields = _FIELDS.get(example.rule, ("marbles",))
    moves = _most_eventful(game, 1 if "stock" in fields else 4)
    after = {move: _only(fields, game.after(move)) for move in moves}
    return _position(example.rule, example.name, game, after)


def _deal(rule: str, name: str, rules: Data, seed: int) -> Case:
    head = {"kind": "deal", "rule": rule, "name": name, "seed": str(seed), "rules": rules}
    fields = ("marbles",) if rule == "B5" else _WHOLE
    return head | {"opening": _only(fields, Game.deal(rules, seed))}


def _generated_positions() -> Iterator[Case]:
    dice = Dice(1)
    while True:
        game = crowded(dice)
        moves = game.moves()
        if len(moves) <= _MOST_MOVES and sum("-" in move for move in moves) >= 3:
            first, *others = _most_eventful(game, 3)
            after = {first: _only(_WHOLE, game.after(first))}
            after |= {move: _only(("marbles", *_RESULT), game.after(move)) for move in others}
            yield _position(None, "a generated position", game, after)


def _game(name: str, rules: Data, seed: int) -> Case:
    dice, game = Dice(seed), Game.deal(rules, seed)
    checkpoints = [_only(_WHOLE, game)]
    plies: list[tuple[int, str]] = []
    while moves := game.moves():
        shuffles = game.data()["shuffles"]
        # Entering whenever it can be done keeps the game, and so a run of the suite, short.
        plies.append((len(moves), dice.pick([move for move in moves if "-e" in move] or moves)))
        game = game.after(plies[-1][1])
        state = game.data()
        if state["over"] or shuffles < state["shuffles"] <= 3:
            checkpoints.append(_only(_WHOLE, game))
        elif state["ply"] % _CHECKPOINT_PLIES == 0:
            checkpoints.append(_only(("ply", "marbles", "turn"), game))
    head = {"kind": "game", "rule": None, "name": name, "seed": str(seed), "rules": rules}
    return head | {"plies": plies, "checkpoints": checkpoints}


def suite_text() -> str:
    """The whole suite, as it is shipped."""
    named = [*(_deal(*deal) for deal in _DEALS), *map(_example, EXAMPLES)]
    named.sort(key=lambda case: ("BCTPMLHW".index(case["rule"][0]), case["rule"]))
    games = (_game(name, rules, seed) for seed, (name, rules) in enumerate(_GAMES.items()))
    return suite.text_of([*named, *islice(_generated_positions(), _POSITIONS), *games])


if __name__ == "__main__":
    Path(__file__).with_name(suite.FILE_NAME).write_bytes(suite_text().encode("ascii"))
