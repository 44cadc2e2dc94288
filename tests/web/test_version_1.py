"""The protocol tests of release 1.0.0, run on today's server through that release's command."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

import marblepegs as mp
from marblepegs.bots import GreedyBot
from tests.web.secrecy import assert_no_secret, audit
from tests.web.server import ENDLESS, PATIENCE, ROOT, Server

MAX_BYTES, MAX_NAME = 8192, 40
SEED = 0x5EED_0123_4567_89AB_CDEF_FEDC_BA98_7654
OPENING = mp.setup(
    mp.Rules(players=2),
    marbles={0: ["t10", "t20"], 1: ["t50"]},
    hands={0: ["7H", "2S", "2S"], 1: ["3D", "4D"]},
    seed=SEED,
)
GOOD_MOVE = {"type": "move", "ply": 0, "move": "2S t10-t12"}
FORM = {
    "rules": {"players": 3, "marbles": 2},
    "players": [{"name": name, "bot": name == "Blue"} for name in ("Red", "Blue", "Yellow")],
}


@pytest.fixture
def game(server):
    return server.deal(OPENING)


@pytest.fixture
def guests(game, join):
    """Both players and a spectator, each past its first update."""
    guests = {seat: join(key) for seat, key in game.keys.items()}
    for guest in guests.values():
        guest.read()
    return guests


def assert_nothing_changed(server, game, guests):
    """Nothing was saved, and the next thing that anyone hears of is a good move at ply 0."""
    assert server.record(game).moves == ()
    guests[0].send(GOOD_MOVE)
    after = mp.apply(OPENING, mp.parse_move(GOOD_MOVE["move"]))
    for seat, guest in guests.items():
        assert guest.read()["view"] == mp.to_data(mp.view(after, seat))


def test_a_whole_game_tells_nobody_another_hand_the_seed_or_a_key(server, join):
    rules = mp.Rules.pegs_and_jokers(marbles=1)
    game = server.deal(mp.new_game(rules, seed=SEED))
    guests = {seat: join(key) for seat, key in game.keys.items()}
    while True:
        views = {seat: mp.from_data(g.read()["view"], mp.View) for seat, g in guests.items()}
        if views[None].over:
            break
        turn, ply = views[None].turn, views[None].ply
        move = GreedyBot(1).choose(views[turn])
        guests[turn].send({"type": "move", "ply": ply, "move": str(move)})

    record = server.record(game)
    assert record.state.winners == views[None].winners != ()
    for seat, guest in guests.items():
        audit(guest.frames, record, game, seat)


def test_the_audit_notices_a_card_of_another_seat(server, game, guests):
    leak = json.dumps({"type": "error", "message": "Seat 0 holds 7H."})
    audit([*guests[0].frames, leak], server.record(game), game, 0)
    with pytest.raises(AssertionError):
        audit([*guests[1].frames, leak], server.record(game), game, 1)


def test_a_doubled_or_stale_move_is_made_once_though_it_would_be_legal_again(server, join):
    start = mp.setup(mp.Rules(players=2), hands={0: ["2S", "2S"], 1: ["3D"]}, stock=["4C", "5C"])
    game = server.deal(start)
    north, south = join(game.keys[0]), join(game.keys[1])
    discard = {"type": "move", "ply": 0, "move": "discard 2S"}
    north.send(discard)
    north.send(discard)
    assert [north.read()["type"] for _ in range(3)] == ["update", "update", "error"]

    south.send({"type": "move", "ply": 1, "move": "discard 3D"})
    assert "2S" in north.read()["discardable"]
    assert north.ask(discard)["type"] == "error"
    assert len(server.record(game).moves) == 2


@pytest.mark.parametrize("seat", [1, None])
def test_out_of_turn_a_held_card_and_one_not_held_get_the_same_answer(server, game, guests, seat):
    ask = guests[seat].ask
    refused = ask(GOOD_MOVE | {"seat": 0})
    assert refused["refusal"]["code"] == "not_your_turn"
    assert ask(GOOD_MOVE | {"move": "2C t10-t12"}) == refused
    held, not_held = (
        ask({"type": "choose", "ply": 0, "card": card, "legs": []}) for card in ("7H", "7C")
    )
    assert held["choices"] == not_held["choices"]
    assert held["choices"]["legs"] == []
    assert_nothing_changed(server, game, guests)


def test_an_illegal_move_gets_the_refusal_of_the_library(server, game, guests):
    refusal = mp.explain(OPENING, mp.parse_move("2S t10-t13"))
    answer = guests[0].ask(GOOD_MOVE | {"move": "2S t10-t13"})
    assert answer == {"type": "refused", "refusal": mp.to_data(refusal)}
    assert_nothing_changed(server, game, guests)


def test_malformed_messages_get_an_error_and_change_nothing(server, game, guests):
    choose = {"type": "choose", "ply": 0, "card": "7H", "legs": []}
    for message in [
        *("", "{", "null", "[]", "[" * 5000, "9" * 5000, b"\xff\x00\x01"),
        {"type": "join", "key": game.keys[1]},
        {"type": "move", "move": GOOD_MOVE["move"]},
        *(GOOD_MOVE | {"ply": ply} for ply in (False, 0.0, "0", None, -1, 1)),
        *(GOOD_MOVE | {"move": move} for move in (None, 7, [], "", "2S t10-", "\ud800")),
        *(choose | {"card": card} for card in (None, "1X", {})),
        *(choose | {"legs": legs} for legs in (None, "t10-t11", [1], ["t10-t11"] * 3)),
    ]:
        assert guests[0].ask(message)["type"] == "error", message
    assert_nothing_changed(server, game, guests)


def test_an_oversized_message_closes_its_socket_and_changes_nothing(server, game, guests, join):
    second_tab = join(game.keys[0])
    second_tab.read()
    second_tab.send(GOOD_MOVE | {"padding": "x" * MAX_BYTES})
    assert second_tab.close_code() == 1009
    assert_nothing_changed(server, game, guests)


def test_a_move_that_cannot_be_saved_is_not_made(server, game, guests):
    with closing(sqlite3.connect(server.db)) as db:
        db.execute(
            f"CREATE TRIGGER full BEFORE INSERT ON moves WHEN NEW.game = {game.id} "
            "BEGIN SELECT RAISE(FAIL, 'disk full'); END"
        )
        answer = guests[0].ask(GOOD_MOVE)
        db.execute("DROP TRIGGER full")
    assert "could not be saved" in answer["message"]
    assert_nothing_changed(server, game, guests)


@pytest.mark.parametrize("key", ["", "x" * 22, "\ud800", 1, None])
def test_an_unknown_key_closes_the_socket(join, key):
    assert join(key).close_code() == 4404


def test_the_host_gets_a_link_for_each_person_and_none_reaches_the_log(server, join):
    status, text, _ = server.request("POST", "/api/tables", FORM)
    game = server.game(json.loads(text)["key"])
    assert (status, json.loads(text)) == (201, {"key": game.host})

    links = join(game.host).read()
    assert [seat["key"] for seat in links["seats"]] == [game.keys[0], None, game.keys[2]]
    assert links["spectator"] == game.keys[None]
    assert len({game.host, *game.keys.values()}) == 4
    for seat, key in game.keys.items():
        assert join(key).read()["view"]["seat"] == seat

    record, log = server.record(game), server.log.read_text()
    assert record.start.rules == mp.Rules(players=3, marbles=2)
    assert str(record.start.seed) not in json.dumps(links)
    assert "/socket" in log
    assert_no_secret(log, record, game)


def test_the_host_cannot_choose_the_seed(server):
    answers = [server.request("POST", "/api/tables", FORM | {"seed": 7})[1] for _ in range(2)]
    games = [server.game(json.loads(answer)["key"]) for answer in answers]
    assert len({7, *(server.record(game).start.seed for game in games)}) == 3


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        ("{", 400, "not JSON"),
        (FORM | {"rules": {"players": 3, "teams": 2}}, 400, "cannot form 2 equal teams"),
        (FORM | {"rules": {"\ud800": 1}}, 400, "players"),
        (FORM | {"rules": {"players": 4}}, 400, "a player for each seat"),
        (FORM | {"players": [{"name": " ", "bot": False}] * 3}, 400, "needs a name"),
        (FORM | {"players": [{"name": "x" * (MAX_NAME + 1), "bot": True}] * 3}, 400, "a name"),
        (FORM | {"padding": "x" * MAX_BYTES}, 413, "at most"),
    ],
)
def test_a_bad_form_is_refused_with_its_reason(server, body, status, reason):
    answer = server.request("POST", "/api/tables", body)
    assert answer[0] == status
    assert reason in answer[1]


def test_a_post_that_any_site_could_send_is_refused(server):
    assert server.request("POST", "/api/tables", FORM, content_type="text/plain")[0] == 415


@pytest.mark.parametrize("path", ["/", "/main.js", "/api/lobby", "/missing"])
def test_responses_forbid_inline_scripts_and_referrers(server, path):
    headers = server.request("GET", path)[2]
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert headers["Referrer-Policy"] == "no-referrer"


def test_a_copy_of_the_folder_runs_and_its_bots_go_on_after_a_crash(tmp_path, join):
    shutil.copytree(ROOT / "docs/examples/web_table", tmp_path / "my_table")
    with Server(tmp_path, module="my_table", cwd=tmp_path) as server:
        game = server.deal(OPENING, bots=[1])
        server.command.append(f"--bot-delay={10 * PATIENCE}")
        server.restart()
        north = join(game.keys[0], server)
        north.read()
        before = north.ask(GOOD_MOVE)

        server.command.pop()
        server.restart()
        north = join(game.keys[0], server)
        assert north.read() == before | {"events": []}
        assert north.read()["view"]["ply"] == 2
        audit(north.frames, server.record(game), game, 0)


def test_bots_stop_at_the_limit_under_rules_that_never_end(tmp_path, join):
    with Server(tmp_path, "--max-plies=30") as server:
        game = server.deal(mp.new_game(ENDLESS, seed=SEED), bots=[0, 1])
        spectator = join(game.keys[None], server)
        last = spectator.read_until(lambda update: update["stopped"])
        assert (last["view"]["ply"], last["view"]["over"]) == (30, False)
        assert "limit" in spectator.ask(GOOD_MOVE | {"ply": 30})["message"]
        assert len(server.record(game).moves) == 30
