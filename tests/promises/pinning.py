"""What a release says of a position, as plain data, and the program that recorded 1.0.0's answers.

python -m tests.promises.pinning    # writes tests/data/version_1/games.jsonl from git history
"""

import hashlib
import importlib
import json
import random
from pathlib import Path

from hypothesis import HealthCheck, Phase, given, settings

from tests import release

GAMES = Path(__file__).parents[1] / "data" / "version_1" / "games.jsonl"
# The keys that events had. Later releases may add others.
KEYS = {"type", "ply", "seat", "card", "marble", "source", "target", "path"}
KEYS |= {"by_seat", "by_marble", "size", "winners"}


def digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:8]


def step(mp, state, move):
    """The next state, and digests of the legal moves, the events, a view and the saved state."""
    viewer = state.ply % state.rules.players
    told = mp.to_data(mp.events(state, move, viewer=viewer))
    after = mp.apply(state, move)
    facts = (
        sorted(map(str, mp.legal_moves(state))),
        [{key: event[key] for key in KEYS & event.keys()} for event in told],
        mp.to_json(mp.view(after, viewer)),
        mp.to_json(after),
    )
    return after, " ".join(map(digest, facts))


def verdict(mp, state, text):
    """The fields of a move's refusal; then the same, or the next legs, for its first leg alone."""

    def fields(refusal):
        return f"{refusal.code} {refusal.rule} {refusal.place} {refusal.needed}"

    move = mp.parse_move(text)
    said = fields(mp.explain(state, move))
    if isinstance(move, mp.Discard):
        return said
    try:
        following = mp.choices(state, move.card, move.legs[:1]).legs
    except mp.IllegalMoveError as error:
        return f"{said} / {fields(error.refusal)}"
    return f"{said} / {digest(sorted(map(str, following)))}"


def recorded(mp, testing, state, plies, misses):
    """A random game from a state, with some refused moves at every eighth step."""
    rng = random.Random(mp.to_json(state))
    game = {"start": mp.to_data(state), "steps": []}
    while not state.over and state.ply < plies:
        legal = mp.legal_moves(state)
        tried = {testing._near_miss(state, legal, rng) for _ in range(misses)} - set(legal)
        texts = sorted(map(str, tried)) if state.ply % 8 == 0 else []
        refused = {text: verdict(mp, state, text) for text in texts}
        move = rng.choice(legal)
        state, digests = step(mp, state, move)
        game["steps"].append([str(move), digests, refused])
    return game


def crowded_positions(testing, count):
    found = []

    @settings(
        max_examples=count,
        derandomize=True,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        deadline=None,
    )
    @given(testing.positions())
    def collect(state):
        found.append(state)

    collect()
    return found


def main():
    mp = release.load()
    testing = importlib.import_module(f"{release.NAME}.testing")
    whole = [
        mp.Rules(),
        mp.Rules(players=2, marbles=3, draw="after", exact_finish=False),
        mp.Rules.pegs_and_jokers(marbles=3),
        mp.Rules(players=6, teams=3, marbles=2, team_help="never"),
    ]
    games = [recorded(mp, testing, mp.new_game(rules, seed=1), 600, 3) for rules in whole]
    games += [recorded(mp, testing, state, 8, 25) for state in crowded_positions(testing, 100)]
    lines = (json.dumps(game, separators=(",", ":")) + "\n" for game in games)
    GAMES.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
