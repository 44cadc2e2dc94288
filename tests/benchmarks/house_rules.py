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
    print(
        "| File | Moves a game | Bumps a game | Turns with no play | First seat wins | Unfinished |"
    )
    print("| --- " * 6 + "|")
    with ProcessPoolExecutor() as executor:
        for file in sorted(FOLDER.glob("*.toml")):
            result = simulate(mp.load_rules(file), games=300, executor=executor)
            cells = [
                f"`{file.name}`",
                cell(result.plies, ".0f"),
                cell(result.bumps, ".1f"),
                cell(result.discard_only, ".1%"),
                cell(result.wins_by_seat[0], ".0%"),
                str(result.unfinished),
            ]
            print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
