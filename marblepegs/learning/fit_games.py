"""The games that the bots' weights are fitted to, and the sums that are kept of them."""

import numpy as np

from marblepegs.bots.chance import derive
from marblepegs.bots.evaluation import PATIENCE, WHOLE, Judge, Weights, lateness
from marblepegs.bots.features import ALL, PUBLIC, unpacked
from marblepegs.bots.ranking import WIN, Option, ranked, sizes_with
from marblepegs.engine.board.setting import masks_of
from marblepegs.engine.positions import new_game
from marblepegs.engine.turn import transition
from marblepegs.engine.views import view
from marblepegs.model.rules import Rules

COLUMNS = 2 * (len(ALL) + len(PUBLIC))  # Own and rival features, then the same by lateness.
EXPLORE = 32  # One move in so many is made at random, to see positions that no bot would choose.

Seen = list[tuple[int, int]]


class Sums:
    """The two sides of the equations ``changes @ weights = results``."""

    def __init__(self) -> None:
        self.changes = np.zeros((COLUMNS, COLUMNS), np.int64)
        self.results = np.zeros(COLUMNS, np.int64)

    def fade(self) -> None:
        """Let the games so far count half, since weaker bots played them."""
        self.changes //= 2
        self.results //= 2

    def add(self, positions: list[Seen], result: int | None) -> None:
        """Count one seat's positions in a row. Without a result, the last is only a target."""
        rows = _rows(positions)
        traces, changes = rows.copy(), rows.copy()
        changes[:-1] -= rows[1:]
        # A position also answers, by half each time, for the surprises that come later.
        for number in range(1, len(rows)):
            traces[number] += traces[number - 1] // 2
        if result is None:
            changes[-1] = 0
        else:
            self.results += traces[-1] * result
        self.changes += traces.T @ changes


def _rows(positions: list[Seen]) -> "np.ndarray[tuple[int, ...], np.dtype[np.int64]]":
    """What ``Judge.score`` multiplies the weights by."""
    features = np.array([[unpacked(each) for each, _ in teams] for teams in positions], np.int64)
    late = np.array([[[lateness(needed)] for _, needed in teams] for teams in positions], np.int64)
    parts = []
    for scaled in (features * WHOLE, features * late):
        rivals = scaled[:, 1:, : len(PUBLIC)]
        parts += [scaled[:, 0], rivals.sum(axis=1) // rivals.shape[1]]
    return np.concatenate(parts, axis=1)


def play(rules: Rules, players: tuple[Weights, Weights], seed: int, sums: Sums) -> int:
    """Add one game to the sums, the two players taking the teams in turn. Gives its length."""
    state = new_game(rules, seed=seed)
    judges = [Judge(view(state, None), weights) for weights in players]
    runs: list[list[Seen]] = [[] for _ in range(rules.players)]
    while not state.over and state.ply < PATIENCE * rules.players * rules.marbles:
        seat, seen, lot = state.turn, view(state, state.turn), derive(seed, state.ply)
        judge = judges[rules.team(seat) % 2]
        options = ranked(judge, seen, lot)
        made = best = options[0]
        if not state.giving and best.score != WIN:
            runs[seat].append(_seen(judge, best, seat, seen.hand_sizes))
            if lot % EXPLORE == 0:
                made = options[lot // EXPLORE % len(options)]
            if made is not best:
                sums.add(runs[seat], None)
                runs[seat] = [_seen(judge, made, seat, seen.hand_sizes)]
        state = transition(state, made.move, None)
    for seat, run in enumerate(runs):
        if run:
            masks, winners = masks_of(state), state.winners
            sums.add(run, judges[0].final_score(masks, seat, winners) if winners else None)
    return state.ply


def _seen(judge: Judge, option: Option, seat: int, sizes: tuple[int, ...]) -> Seen:
    board = judge.board(option.masks, option.safe, seat, sizes_with(sizes, seat, option.hand))
    return [judge.with_hand(board, option.hand), *board.rivals]
