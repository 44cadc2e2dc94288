"""Takes the picture for the README and the manual: ``python -m tests.web.screenshot``."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import marblepegs as mp
from tests.web.person import Person
from tests.web.server import BROWSERS, FLAGS, ROOT, Server

START = mp.setup(
    mp.Rules(teams=2),
    marbles={
        0: ["e0.5", "t14", "t58"],
        1: ["e1.5", "e1.4", "t30"],
        2: ["e2.5", "t25"],
        3: ["t41", "t68", "e3.5"],
    },
    hands={0: ["AS", "7H", "JK", "8C", "QD"], 1: ["3D"], 2: ["AH"], 3: ["7C"]},
    stock=["2C", "5S", "9D"],
    turn=1,
)
MOVES = ["3D t30-t33", "AH s2-t44", "7C t41-t44 t68-t0"]


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        path = next(filter(None, map(shutil.which, BROWSERS)))
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        device = browser.new_context(
            viewport={"width": 1200, "height": 760}, reduced_motion="reduce"
        )
        game = server.deal(START, ["Ada", "Ben", "Cleo", "Dan"], bots=[3], moves=MOVES)
        *_, ada = [Person(device, f"{server.url}#{game.keys[seat]}") for seat in (1, 2, 0)]
        ada.sees(".plate.here bdi", ["Ada", "Ben", "Cleo"])
        ada.click_card("7H")
        ada.click_place("t14")
        ada.page.screenshot(path=ROOT / "docs/images/web-table.jpg", quality=80)
        browser.close()


if __name__ == "__main__":
    main()
