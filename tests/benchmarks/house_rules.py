"""What each ready rules file does to the game, as the table in the manual.

python -m tests.benchmarks.house_rules
"""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import marblepegs as mp
from marblepegs.bots import simulate

FOLDER = Path(__file__).parents[2] / "docs" / "examples" / "house_rules"


def cell(estimate, style):
    value, low, high = (format(n, style) for n in (estimate.value, estimate.low, estimate.high))
    return f"{value} ({low.rstrip('%')} to {high.rstrip('%')})"


def main():
    columns = ["Moves a game", "Bumps a game", "Turns with no play", "First seat wins"]
    print(f"| Rules | {' | '.join(columns)} | Unfinished |")
    print("| --- " * 6 + "|")
    with ProcessPoolExecutor() as executor:
        files = {file.name: mp.load_rules(file) for file in sorted(FOLDER.glob("*.toml"))}
        for name, rules in (files | {f"mercy={n}": mp.Rules(mercy=n) for n in (2, 3)}).items():
            result = simulate(rules, games=200, executor=executor)
            cells = [
                f"`{name}`",
                cell(result.plies, ".0f"),
                cell(result.bumps, ".1f"),
                cell(result.discard_only, ".1%"),
                cell(result.wins_by_seat[0], ".0%"),
                str(result.unfinished),
            ]
            print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
