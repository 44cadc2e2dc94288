"""Whole games between clients that hold only JSON views and events, and a server that restarts."""

import json
import random

import pytest

import marblepegs as mp


class Server:
    def __init__(self, record):
        self.record = record

    def join(self, seat):
        return mp.to_json(mp.view(self.record.state, seat))

    def receive(self, seat, message):
        """What to send to each viewer."""
        state, move = self.record.state, mp.from_json(message, mp.Move)
        if refusal := mp.explain(state, move, seat=seat):
            return {seat: json.dumps({"refusal": mp.to_data(refusal)})}
        self.record = self.record.play(move, seat=seat)
        return {
            viewer: json.dumps({"events": mp.to_data(mp.events(state, move, viewer=viewer))})
            for viewer in (None, *range(state.rules.players))
        }


class Client:
    def __init__(self, view_json, rng):
        self.view_json, self.rng = view_json, rng

    def click_together_a_move(self):
        seen = mp.from_json(self.view_json, mp.View)
        if seen.giving:
            return mp.to_json(mp.Give(self.rng.choice(seen.hand)))
        for card in self.rng.sample(seen.hand, len(seen.hand)):
            legs, step = (), mp.choices(seen, card)
            while step.legs and not step.move:
                legs += (self.rng.choice(step.legs),)
                step = mp.choices(seen, card, legs)
            if step.move:
                return mp.to_json(step.move)
        return mp.to_json(mp.Discard(card))

    def receive(self, message):
        told = mp.from_data(json.loads(message)["events"], list[mp.Event])
        self.view_json = mp.to_json(mp.advance(mp.from_json(self.view_json, mp.View), told))


@pytest.mark.parametrize(
    "rules",
    [
        mp.Rules(players=2, marbles=2),
        mp.Rules(players=3, draw="after", exact_finish=False, hand_size=10, marbles=2, decks=1),
        mp.Rules.pegs_and_jokers(marbles=1, decks=1, side_length=12),
        mp.Rules.preset("dog", marbles=1, decks=1, mercy=2, side_length=12),
    ],
    ids=["classic", "loose", "teams", "rounds"],
)
def test_clients_play_a_whole_game_through_restarts(rules, tmp_path):
    server, rng = Server(mp.Record(mp.new_game(rules, seed=11))), random.Random(1)
    clients = {seat: Client(server.join(seat), rng) for seat in (None, *range(rules.players))}
    while not (table := json.loads(clients[None].view_json))["over"]:
        seat = table["turn"]
        message = clients[seat].click_together_a_move()
        (refused,) = server.receive(None, message).values()
        assert json.loads(refused)["refusal"]["code"] == "not_your_turn"
        for viewer, reply in server.receive(seat, message).items():
            clients[viewer].receive(reply)
        if table["ply"] % 40 == 20:
            mp.save_record(server.record, tmp_path / "table.json")
            server = Server(mp.load_record(tmp_path / "table.json"))
    assert server.record.state.shuffles > 1
    assert table["winners"] == list(server.record.state.winners) != []
    assert all(client.view_json == server.join(seat) for seat, client in clients.items())
