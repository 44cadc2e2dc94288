"""The page in headless Chromium, against the real server."""

import math
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

import marblepegs as mp
from tests.web_table.secrecy import audit
from tests.web_table.server import ROOT, Server
from tests.web_table.visitor import Visitor

SEED = 0x5EED_7654_BA98_FEDC_CDEF_89AB_4567_0123
STATIC = ROOT / "docs/examples/web_table/static"
HOSTILE = "<img src=x onerror=alert(1)></text>&"
PHONE = {"viewport": {"width": 360, "height": 680}, "has_touch": True, "is_mobile": True}
# Notes the middle of the marble at each key frame of each animation.
WATCH_ANIMATIONS = """() => {
    window.animations = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, options) {
        const before = this.style.transform;
        animations.push(frames.map(({ transform }) => {
            this.style.transform = transform;
            const box = this.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }));
        this.style.transform = before;
        return animate.call(this, frames, options);
    };
}"""


@pytest.fixture
def visit(browser, server):
    visitors = []
    with ExitStack() as stack:

        def visit(key="", at=server, **options):
            context = browser.new_context(**{"reduced_motion": "reduce", **options})
            stack.callback(context.close)
            visitors.append(Visitor(context, f"{at.url}#{key}"))
            return visitors[-1]

        yield visit
    assert [error for visitor in visitors for error in visitor.errors] == []


def test_two_players_and_a_spectator_click_through_to_a_win(tmp_path, visit):
    start = mp.setup(
        mp.Rules(players=2, marbles=2),
        marbles={0: ["t62", "t66"]},
        hands={0: ["7H", "10S", "KD", "4H", "4S"], 1: ["5D", "6C"]},
        stock=["2C", "3C", "AS"],
        seed=SEED,
    )
    with Server(tmp_path) as server:
        game = server.deal(start, ["North", HOSTILE])
        pages = {seat: visit(key, server) for seat, key in game.keys.items()}
        north, south, spectator = pages[0], pages[1], pages[None]
        state = start

        def check_pages():
            for seat, page in pages.items():
                page.wait_for_ply(state.ply)
                assert page.marbles() == state.marbles
                assert page.hand() == mp.view(state, seat).hand

        def play(text):
            nonlocal state
            pages[state.turn].play(mp.parse_move(text))
            state = mp.apply(state, mp.parse_move(text))
            check_pages()

        check_pages()
        # Over HTTP a page gets nothing but the files, which are the same for every game.
        for page in pages.values():
            assert page.responses
            for response in page.responses:
                assert "#" not in response.request.headers.get("referer", "")
                name = response.url.partition("#")[0].removeprefix(server.url) or "index.html"
                assert response.body() == (STATIC / name).read_bytes()

        north.click_card("10S")
        north.click_place("t62")
        north.click_place("t64")
        north.sees("#prompt", mp.explain(start, mp.parse_move("10S t62-t64")).message)
        play("7H t66-t69 t62-t66")

        north.sees("#headline", f"{HOSTILE} is to move")
        south.sees("#notice", "Nothing can be playedPick a card to discard.")
        play("discard 5D")
        spectator.sees("#log li:first-child", f"{HOSTILE} discarded 5♦")
        south.sees("#who", HOSTILE)
        expect(north.page.locator("#board text", has_text="<img")).to_be_visible()
        assert [page.page.locator("main img").count() for page in pages.values()] == [0, 0, 0]

        north.page.reload()
        check_pages()
        play("4H t69-t1")

        server.kill()
        for page in pages.values():
            expect(page.page.locator("#offline")).to_be_visible()
        server.restart()
        for page in pages.values():
            expect(page.page.locator("#offline")).to_be_hidden()
        check_pages()

        for text in ("AS s1-t44", "4S t1-e0.2", "6C t44-t50", "KD t66-e0.1"):
            play(text)
        record = server.record(game)
        assert record.state == state
        for seat, page in pages.items():
            page.sees("#headline", "North wins!")
            audit(page.frames, record, game, seat)


def test_the_form_has_every_option_and_its_links_lead_to_that_game(server, visit):
    host = visit()
    page = host.page
    expect(page.locator("[name=decks]")).to_have_value("3")
    menus = page.locator("select[name]").evaluate_all("all => all.map((menu) => menu.name)")
    assert {*menus, "cards", "version"} == set(mp.schema(mp.Rules)["properties"])

    page.select_option("[name=players]", "3")
    expect(page.locator("[name=decks]")).to_have_value("2")
    page.select_option("[name=teams]", "2")
    expect(page.locator("#problem")).to_contain_text("3 players cannot form 2 equal teams")
    page.select_option("[name=teams]", "0")
    page.get_by_role("button", name="Pegs and Jokers").click()
    expect(page.locator("[name=own_marbles]")).to_have_value("block")
    page.get_by_text("Options").click()
    page.select_option("[name=exact_finish]", "no")
    page.get_by_text("What the cards do").click()
    page.fill("[name=J]", "forward 11")
    page.get_by_label("Name of seat 0").fill(HOSTILE)
    page.get_by_role("button", name="Deal the cards").click()

    expect(page.locator("#links li strong")).to_have_text([HOSTILE, "Blue", "Yellow", "Spectators"])
    game = server.game(page.url.partition("#")[2])
    rules = mp.Rules.pegs_and_jokers(players=3, exact_finish=False, cards={"J": "forward 11"})
    assert server.record(game).start.rules == rules
    links = page.locator("#links input").evaluate_all("all => all.map((field) => field.value)")
    assert links == [f"{server.url}#{game.keys[seat]}" for seat in (0, None)]

    page.goto(links[0])
    host.sees("#who", HOSTILE)
    page.goto(f"{server.url}#mistyped")
    expect(page.get_by_text("This link opens no table")).to_be_visible()


def test_a_marble_moves_hole_by_hole_and_then_bumps_unless_motion_is_reduced(server, visit):
    start = mp.setup(mp.Rules(players=2), marbles={0: ["t16"], 1: ["t20"]}, hands={0: ["4H"]})
    game = server.deal(start)
    player, spectator = visit(game.keys[0]), visit(game.keys[None], reduced_motion="no-preference")
    for page in (player, spectator):
        page.wait_for_ply(0)
        page.page.evaluate(WATCH_ANIMATIONS)
    player.play(mp.parse_move("4H t16-t20"))
    for page in (player, spectator):
        page.wait_for_ply(1)

    assert player.page.evaluate("animations") == []
    ways = [["t16", "t17", "t18", "t19", "t20"], ["t20", "s1"]]
    for points, places in zip(spectator.page.evaluate("animations"), ways, strict=True):
        for point, place in zip(points, places, strict=True):
            assert math.dist(point, spectator.middle(place)) < 5, place


@pytest.mark.parametrize("text", ["7H t10-t13", "7H t10-t13 t20-t24"])
def test_a_player_may_finish_or_go_on_where_a_card_allows_both(server, visit, text):
    rules = mp.Rules(players=2, cards={"7": "forward 3, split 7"})
    game = server.deal(mp.setup(rules, marbles={0: ["t10", "t20"]}, hands={0: ["7H"]}))
    player, move = visit(game.keys[0]), mp.parse_move(text)
    player.sees(".card span", ["forward 3", "split 7"])
    player.click_card("7H")
    player.click_leg("t10", "t13")
    player.sees("#prompt", "Pick where the marble goes, or finish here.")
    if len(move.legs) == 1:
        player.page.get_by_role("button", name="Finish here").click()
    else:
        player.click_leg("t20", "t24")
    player.wait_for_ply(1)
    assert server.record(game).moves == (move,)


def test_a_first_leg_can_be_cancelled_and_the_keyboard_plays(server, visit):
    start = mp.setup(mp.Rules(players=2), marbles={0: ["t10", "t20"]}, hands={0: ["9S"]})
    game = server.deal(start)
    player = visit(game.keys[0])
    page = player.page
    player.click_card("9S")
    player.click_leg("t10", "t15")
    player.wait_for_marble("t15")
    assert player.marbles() != start.marbles
    page.get_by_role("button", name="Cancel").click()
    assert player.marbles() == start.marbles

    page.locator(".card").press("Enter")
    for label in ("Marble at t10", "Move to t11", "Move to t28"):
        expect(page.get_by_label(label)).to_be_focused()
        page.keyboard.press("Enter")
    player.wait_for_ply(1)
    assert server.record(game).moves == (mp.parse_move("9S t10-t11 t20-t28"),)


def test_clumsy_taps_play_a_split_on_a_phone_with_eight_players(server, visit):
    start = mp.setup(mp.Rules(players=8), marbles={0: ["t10", "t60"]}, hands={0: ["9S"]})
    game = server.deal(start)
    player = visit(game.keys[0], **PHONE)
    page = player.page

    def tap_beside(place, right, up):
        x, y = player.middle(place)
        page.touchscreen.tap(x + right, y - up)

    player.click_card("9S")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert math.dist(player.middle("t10"), player.middle("t11")) < 10
    tap_beside("t10", 12, 10)
    expect(page.get_by_label("Move to t14")).to_be_visible()
    assert math.dist(player.middle("t13"), player.middle("t14")) > 24
    tap_beside("t14", 9, 12)
    player.wait_for_marble("t14")
    tap_beside("t65", -10, -12)
    player.wait_for_ply(1)
    assert server.record(game).moves == (mp.parse_move("9S t10-t14 t60-t65"),)
