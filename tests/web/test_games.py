"""Playing through the messages of the page: every game, its secrets and its story."""

import json
import random

import attrs
import pytest

import marblepegs as mp
from marblepegs.bots import GreedyBot
from marblepegs.words import Words, languages
from tests.web.secrecy import audit
from tests.web.server import played

SEED = 0x5EED_1357_9BDF_0246_8ACE_FDB9_7531_ECA8
TWO = mp.Rules(players=2)
GAMES = {name: mp.Rules.preset(name) for name in mp.Rules.presets()} | {
    "house": mp.Rules(
        players=3,
        sides=5,
        side_length=12,
        mercy=2,
        must_play="never",
        cards={"5": "swap any", "9": "split 9 either any", "K": "release, spread 4"},
    )
}


def click_through(guest, chance):
    """Make a random move from nothing but what the server offers, as the page does."""
    update = guest.catch_up()["update"]
    card, legs = chance.choice(update["playable"] or update["hand"]), []
    while True:
        choices = guest.do("choose", ply=update["ply"], card=card, legs=legs)["choices"]
        if not choices["offers"]:
            assert choices["text"]
            after = guest.move(choices["move"])
            assert after["marbles"] == choices["marbles"]
            return after
        legs.append(chance.choice(choices["offers"])["leg"])


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("plies", [40, pytest.param(400, marks=pytest.mark.slow)])
def test_every_game_is_played_from_the_offers_alone_and_leaks_nothing(server, sit, name, plies):
    game = server.deal(mp.new_game(GAMES[name], seed=SEED))
    guests = {seat: sit(key) for seat, key in game.keys.items()}
    chance, update = random.Random(1), guests[None].latest["update"]
    while update["ply"] < plies and not update["over"]:
        update = click_through(guests[update["turn"]], chance)
        for guest in guests.values():
            guest.catch_up()

    record = server.record(game)
    assert any(isinstance(move, mp.Play) for move in record.moves)
    for seat, guest in guests.items():
        audit(guest.frames, record, game, seat)
        assert max(len(frame.encode()) for frame in guest.frames if '"update"' in frame) < 4000


def test_the_audit_notices_a_card_of_another_seat_in_an_update(server, sit):
    game = server.deal(mp.setup(TWO, hands={0: ["7H"], 1: ["3D"]}, seed=SEED))
    guest = sit(game.keys[1])
    audit(guest.frames, server.record(game), game, 1)
    leak = json.dumps(guest.latest["update"] | {"playable": ["7H"]})
    with pytest.raises(AssertionError):
        audit([*guest.frames, leak], server.record(game), game, 1)


def test_a_card_given_changes_nothing_that_others_get_until_its_receiver_takes_it_up(
    server, sit, join
):
    start = mp.new_game(mp.Rules.preset("dog"), seed=SEED, first=0)

    def exchange(card):
        """What each visitor has been sent before the last give, and after it."""
        game = server.deal(start)
        keys = game.keys | {"host": game.host}
        guests = {who: sit(key) for who, key in keys.items()}
        old, stages = join(game.keys[1]), []
        old.read()
        for givers in ([0, 1, 2], [3]):
            for seat in givers:
                guests[seat].move(mp.Give(card if seat == 0 else start.hands[seat][0]))
                old.read()
            sent = {"old": list(old.frames)}
            for who, guest in guests.items():
                guest.catch_up()
                later = sit(keys[who])  # Somebody who reloads is told the story afresh.
                frames = [json.loads(frame) for frame in (*guest.frames, *later.frames)]
                # The number of a table and the host's keys differ from game to game.
                sent[who] = [
                    each.get("story") if each["type"] == "seats" else each | {"number": 0}
                    for each in frames
                    if each["type"] not in ("pong", "seats") or each.get("story")
                ]
            stages.append(sent)
        return stages

    first, second = start.hands[0][:2]
    assert first.rank != second.rank
    differing = [
        {who for who in one if one[who] != other[who]}
        for one, other in zip(exchange(first), exchange(second), strict=True)
    ]
    assert differing == [{0}, {0, 2}]
    assert "give" not in server.log.read_text()


@pytest.mark.parametrize("language", languages())
def test_the_whole_story_is_told_alike_live_and_after_a_reload(server, sit, language):
    record = played(mp.new_game(mp.Rules.preset("tock"), seed=SEED), 110)
    names = ["Ada", "Ben", "Cleo", "Dan"]
    game = server.deal(record.start, names, moves=record.moves[:98])
    guests = [sit(game.keys[seat], language=language) for seat in range(4)]
    for state, move in list(zip(record.states(), record.moves, strict=False))[98:]:
        guests[state.turn].move(move)

    words = Words(language, names=names)
    pairs = zip(record.states(), record.moves, strict=False)
    told = [words.events(mp.events(state, move, viewer=1)) for state, move in pairs]
    for guest in (guests[1], sit(game.keys[1], language=language)):
        assert len(guest.story()) < len(told)
        while first := guest.latest["story"]["first"]:
            guest.do("story", before=first)
        assert guest.story() == told


def test_the_last_play_stays_marked_through_discards_and_a_reload(server, sit):
    start = mp.setup(TWO, marbles={0: ["t10"]}, hands={0: ["2S"], 1: ["3D"]}, stock=["4C"])
    game = server.deal(start, moves=["2S t10-t12", "discard 3D"])
    [trip] = sit(game.keys[None]).latest["table"]["trail"]
    assert trip == {"seat": 0, "marble": 0, "way": ["t10", "t11", "t12"], "bumped": False}


def test_a_player_with_no_play_is_told_why_for_the_hand_and_for_each_marble(server, sit):
    start = mp.setup(TWO, marbles={0: ["t2", "e0.5"]}, hands={0: ["10S", "KD"]})
    guest, words = sit(server.deal(start).keys[0], language="de"), Words("de")
    why = mp.why_not(start, mp.parse_card("10S"))
    why = {str(place): words.refusal(refusal) for place, refusal in why.items()}
    assert len(set(why.values())) == 3
    assert guest.latest["update"]["why"] == {"t2": why["t2"]}
    choices = guest.do("choose", ply=0, card="10S", legs=[])["choices"]
    assert (choices["why"], choices["move"]) == (why, "discard 10S")


def test_a_split_gives_the_steps_of_each_offer_and_those_left(server, sit):
    start = mp.setup(TWO, marbles={0: ["t10", "t20"]}, hands={0: ["9S"]})
    guest = sit(server.deal(start).keys[0])
    choices = guest.do("choose", ply=0, card="9S", legs=["t10-t13"])["choices"]
    assert (choices["steps_left"], choices["move"]) == (6, None)
    assert [(offer["leg"], offer["steps"]) for offer in choices["offers"]] == [("t20-t26", 6)]


def test_a_hint_is_the_best_move_of_a_bot_and_is_not_made(server, sit):
    start = mp.setup(TWO, marbles={0: ["t10", "t20"], 1: ["t14"]}, hands={0: ["4H", "9S", "2C"]})
    game = server.deal(start)
    hint = sit(game.keys[0]).do("hint", ply=0)["choices"]
    assert hint["move"] == str(GreedyBot(0).choose(mp.view(start, 0)))
    for seat in (1, None):
        answer = sit(game.keys[seat]).do("hint", ply=0)
        assert ("choices" in answer, answer["error"]["message"]) == (
            False,
            "A hint is for your own turn.",
        )
    assert server.record(game).moves == ()


def test_a_resignation_cannot_be_sent_as_a_move(server, sit):
    game = server.deal(mp.new_game(TWO, seed=1, first=0))
    assert "error" in sit(game.keys[0]).do("move", ply=0, move="resign 0")
    assert server.record(game).moves == ()


@pytest.mark.parametrize("language", languages())
def test_the_update_for_the_largest_resignation_is_under_4_kb(server, sit, language):
    rules = mp.Rules(players=8, teams=2, hand_size=10, side_length=25)
    marbles = {seat: [f"t{100 + 5 * seat + i}" for i in range(5)] for seat in range(8)}
    start = attrs.evolve(mp.setup(rules, marbles=marbles), ply=9000)
    game = server.deal(start, [f"{seat}" + "Ж" * 39 for seat in range(8)])
    guest = sit(game.keys[1], language=language)
    sit(game.host).do("resign", seat=0)
    assert len(guest.wait_for("update")["trips"]) == 20
    assert len(guest.frames[-1].encode()) < 4000
