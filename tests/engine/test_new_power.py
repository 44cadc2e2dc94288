"""A new one-leg power needs one engine file, its name and its wording, and nothing else."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import marblepegs as mp

UNIT = """
from marblepegs.engine.powers.jumps import Jump

class Corner(Jump, kinds=["corner"]):
    def targets(self, at, owner):
        board = at.setting.rules.board
        return sum(1 << side * board.side_length for side in range(board.sides)) & ~sum(at.masks)
"""
NAME = '\nKINDS["corner"] = Grammar("P11")\n'
WORDING = (
    '\nPOWERS["corner"] = Wording(lambda power, rules: say("jump to a free corner"), _hit_leg)\n'
)

PROGRAM = """
import marblepegs as mp

rules = mp.from_json('{"cards": {"J": "corner"}}', mp.Rules)
state = mp.setup(rules, marbles={0: ["t20", "e0.1"], 1: ["t18"]}, hands={0: ["JS"]})
seen, words, card = mp.view(state, 0), mp.words.Words(), mp.parse_card("JS")
print(*sorted(map(str, mp.legal_moves(state))), sep=", ")
print(mp.explain(state, mp.parse_move("JS t20-t18")).code, end=" ")
print(mp.why_not(seen, card)[mp.End(0, 1)].rule)
print(words.card(rules, card))
move = mp.bots.GreedyBot().choose(seen)
told = mp.from_json(mp.to_json(mp.events(state, move, viewer=0)), list[mp.Event])
print(told[1].power, mp.advance(seen, told) == mp.view(mp.apply(state, move), 0))
assert words.events(told) and words.move(seen, move) and mp.render.svg(seen, move=move)
"""


def test_a_power_added_in_three_places_works_everywhere(tmp_path):
    package = tmp_path / "marblepegs"
    shutil.copytree(Path(mp.__file__).parent, package)
    (package / "engine" / "powers" / "corners.py").write_text(UNIT)
    for name, lines in (("model", NAME), ("words", WORDING)):
        with (package / name / "powers.py").open("a") as file:
            file.write(lines)
    run = subprocess.run(
        [sys.executable, "-c", PROGRAM],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert run.stdout.splitlines() == [
        "JS t20-t0, JS t20-t36, JS t20-t54",
        "no_target P11",
        "Jump to a free corner.",
        "corner True",
    ], run.stderr
    assert run.returncode == 0, run.stderr
