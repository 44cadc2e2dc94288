"""A person at a browser, who knows the page only by what it shows."""

from playwright.sync_api import expect

import marblepegs as mp
from tests.web_table.server import PATIENCE

MARBLES = """() => [...document.querySelectorAll("#board [data-marble]")].map((node) => {
    const middle = (box) => [box.x + box.width / 2, box.y + box.height / 2];
    const [x, y] = middle(node.getBoundingClientRect());
    const away = (hole) => {
        const [holeX, holeY] = middle(hole.getBoundingClientRect());
        return Math.hypot(holeX - x, holeY - y);
    };
    const holes = [...document.querySelectorAll("#board [data-place]:not([data-marble])")];
    const under = holes.reduce((a, b) => (away(b) < away(a) ? b : a));
    return [Number(node.dataset.seat), Number(node.dataset.marble), under.dataset.place];
})"""


class Visitor:
    def __init__(self, context, url):
        self.page = page = context.new_page()
        self.frames, self.responses, self.errors = [], [], []
        page.set_default_timeout(1000 * PATIENCE)
        page.on("websocket", self._listen)
        page.on("response", lambda response: self.responses.append(response))
        page.on("pageerror", lambda error: self.errors.append(error))
        page.goto(url)

    def _listen(self, socket):
        socket.on("framereceived", lambda frame: self.frames.append(frame))

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_have_text(text)

    def wait_for_ply(self, ply):
        expect(self.page.locator("#table")).to_have_attribute("data-ply", str(ply))

    def marbles(self):
        """The place that each marble is drawn over, in the shape of ``State.marbles``."""
        seats = {}
        for seat, _, place in sorted(self.page.evaluate(MARBLES)):
            seats.setdefault(seat, []).append(mp.parse_place(place))
        return tuple(map(tuple, seats.values()))

    def hand(self):
        cards = self.page.locator(".card").evaluate_all("all => all.map((c) => c.dataset.card)")
        return tuple(map(mp.parse_card, cards))

    def middle(self, place):
        box = self.page.locator(f'[data-place="{place}"]:not([data-marble])').first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click_card(self, card):
        self.page.locator(f'[data-card="{card}"]').first.click()
        expect(self.page.locator('.card[aria-pressed="true"]')).to_have_attribute(
            "data-card", str(card)
        )

    def click_place(self, place):
        self.page.mouse.click(*self.middle(place))

    def click_leg(self, source, target):
        self.click_place(source)
        expect(self.page.get_by_label(f"Move to {target}", exact=True)).to_be_visible()
        self.click_place(target)

    def play(self, move):
        self.click_card(move.card)
        if isinstance(move, mp.Discard):
            self.page.click("#discard")
            return
        first, *rest = move.legs
        self.click_leg(first.source, first.target)
        for leg in rest:
            self.wait_for_marble(first.target)
            self.click_leg(leg.source, leg.target)

    def wait_for_marble(self, place):
        """Wait until a first leg has been shown, and the next is on offer."""
        self.page.wait_for_selector(f'[data-marble][data-place="{place}"]')
        self.page.wait_for_selector(".ring")
