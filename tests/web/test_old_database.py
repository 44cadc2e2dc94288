"""What release 1.0.0 saved and sent. tests/data/web_table_1 was made by its server."""

import json
import shutil

import pytest

from tests.web.server import ROOT, Server

DATA = ROOT / "tests/data/web_table_1"
FIRST = json.loads((DATA / "first_messages.json").read_text())


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("old"), "--bot-delay=600")
    shutil.copy(DATA / "games.db", server.db)
    with server:
        yield server


def within(old, new):
    """Whether all of an old message is in a new one, which may have more keys."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    return old == new


def test_every_link_gets_the_message_that_it_got_then(old, join):
    assert len(FIRST) == 28
    for key, then in FIRST.items():
        now = join(key, old).read()
        assert within(then, now)
        assert then["type"] == "links" or now["svg"].startswith("<svg")


def test_the_lobby_still_has_all_that_it_had(old):
    then = json.loads((DATA / "lobby.json").read_text())
    assert within(then, json.loads(old.request("GET", "/api/lobby")[1]))


def test_an_old_link_seats_its_player_at_the_new_page_with_the_whole_story(old, sit):
    for key, then in FIRST.items():
        if then["type"] == "update":
            guest, view = sit(key, old), then["view"]
            while first := guest.latest["story"]["first"]:
                guest.do("story", before=first)
            assert len(guest.story()) == view["ply"]
            assert guest.latest["table"]["seat"] == view["seat"]
            assert guest.latest["update"]["hand"] == view["hand"]


def test_an_old_game_goes_on_and_can_be_played_again(tmp_path, sit):
    server = Server(tmp_path)
    shutil.copy(DATA / "games.db", server.db)
    views = {key: then["view"] for key, then in FIRST.items() if "view" in then}
    with server:
        for key, view in views.items():
            if view["seat"] == view["turn"] and not view["over"]:
                guest = sit(key, server)
                move = guest.do("hint", ply=view["ply"])["choices"]["move"]
                assert guest.move(move)["ply"] > view["ply"]
        key = next(key for key, view in views.items() if view["over"] and view["seat"] == 0)
        assert not sit(key, server).do("rematch")["update"]["over"]
