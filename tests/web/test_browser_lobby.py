"""Setting a table, and finding it again, in headless Chromium."""

import pytest
from playwright.sync_api import expect

import marblepegs as mp
from tests.web.person import PHONE

HOSTILE = "<img src=x onerror=alert(1)></text>&"
OPENING = mp.new_game(mp.Rules(players=2), seed=1, first=0)


def tables(server):
    return server.sql("SELECT count(*) FROM games")[0][0]


def test_the_form_loses_nothing_and_deals_once_with_the_rules_that_it_shows(server, visit):
    host, before = visit(), tables(server)
    page = host.page
    expect(page.locator("#option-decks")).to_have_value("3")
    expect(page.locator("#option-decks")).to_be_hidden()
    fields = page.locator("[id^=option-]").evaluate_all("all => all.map((field) => field.id)")
    options = {field.removeprefix("option-") for field in fields}
    assert {*options, "cards", "version"} == set(mp.schema(mp.Rules)["properties"])

    page.fill("#name-0", HOSTILE)
    page.press("#name-0", "Enter")
    page.select_option("#option-players", "3")
    expect(page.locator("#option-teams option")).to_have_text(["none"])
    page.get_by_text("House rules", exact=True).click()
    page.select_option("#option-exact_finish", "no")
    page.get_by_text("What the cards do").click()
    page.fill("#card-J", "forward 11")
    page.fill("#card-Q", "forward 99")
    expect(page.locator("#problem")).to_contain_text("Q")
    page.fill("#card-Q", " ")
    page.check("#none-9")
    host.press("Keezen")
    expect(page.locator("#option-deal")).to_have_value("5, 4, 4")
    expect(page.locator("#card-Q")).to_have_attribute("placeholder", "forward 12")
    page.fill("#option-deal", "6 5")
    page.select_option("#clock-menu", "60")

    for name, problem in (
        (" ", "Seat 3 needs a name"),
        ("blue", "Seat 3 has the same name as seat 2"),
    ):
        page.fill("#name-2", name)
        host.press("Deal the cards")
        expect(page.locator("#problem")).to_contain_text(problem)
    page.fill("#name-2", "Cleo")
    assert tables(server) == before
    page.dblclick("#deal")

    host.sees("#seats strong", [HOSTILE, "Blue", "Cleo", "Spectators"])
    assert tables(server) == before + 1
    game = server.game(page.url.partition("#")[2])
    cards = {"J": "forward 11", "9": ""}
    rules = mp.Rules.preset("keezen", players=3, exact_finish=False, deal=(6, 5), cards=cards)
    assert server.record(game).start.rules == rules
    links = page.locator("#seats input").evaluate_all("all => all.map((field) => field.value)")
    assert links == [f"{server.url}#{game.keys[seat]}" for seat in (0, None)]
    expect(page.locator("#clock-menu")).to_have_value("60")
    expect(page.locator(".warning")).to_contain_text("this computer only")

    page.go_back()
    expect(page.locator("#name-0")).to_have_value(HOSTILE)
    expect(page.locator("#card-J")).to_have_value("forward 11")
    page.locator("#recent a").click()
    host.sees("#host h2", f"Table {game.id}")


@pytest.mark.slow
def test_copy_says_so_for_a_moment_and_says_when_it_cannot(server, visit):
    game = server.deal(OPENING)
    host = visit(game.host, permissions=["clipboard-read", "clipboard-write"])
    page = host.page
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    page.click("#copy-0")
    host.sees("[id^=copy-]", ["Copied", "Copy", "Copy"])
    page.clock.run_for(2100)
    host.sees("[id^=copy-]", ["Copy", "Copy", "Copy"])

    # As over plain HTTP.
    page.evaluate("window.board = navigator.clipboard; delete Navigator.prototype.clipboard")
    page.click("#copy-1")
    host.sees("#copy-1", "Copied")
    assert page.evaluate("board.readText()") == f"{server.url}#{game.keys[1]}"
    page.evaluate("() => { document.execCommand = () => false }")
    page.click("#copy-watch")
    expect(page.get_by_text("copy it yourself")).to_be_visible()


@pytest.mark.slow
def test_a_link_that_was_mangled_still_leads_to_its_table_or_to_help(server, visit):
    game = server.deal(OPENING, ["Ada", "Ben"])
    key = game.keys[1]
    person = visit(f"{key}.")
    person.sees("#who", "Ben")
    for mangled in (key, f"%23{key}", f"?{key}", f"#{key}).%20See%20you"):
        person.page.goto("about:blank")
        person.page.goto(server.url + mangled)
        person.sees("#who", "Ben")

    for cut in (key[:-3], "x" * 22):
        person.page.goto("about:blank")
        person.page.goto(f"{server.url}#{cut}")
        person.sees("h2", "This link opens no table")
    person.page.fill("#pasted", f"Come and play: {server.url}#{key}!")
    person.press("Open")
    person.sees("#who", "Ben")


@pytest.mark.parametrize("path", [pytest.param("words", marks=pytest.mark.slow), "lobby"])
def test_a_first_request_that_fails_leaves_a_way_on(visit, path):
    def fail_once(device):
        device.route(f"**/api/{path}*", lambda route: route.abort(), times=1)

    host = visit(prepare=fail_once, **PHONE)
    host.sees("#reason", "The server cannot be reached.")
    host.press("Try again")
    host.sees("#lobby h2", "Set a table")
    assert host.page.evaluate("document.documentElement.scrollWidth") == 360
