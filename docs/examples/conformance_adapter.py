"""The library itself, speaking the conformance protocol. A port needs the same few lines.

Check it with: marblepegs conformance -- python conformance_adapter.py
"""

import json
import sys
from typing import Any

import marblepegs as mp


def answer(request: dict[str, Any]) -> dict[str, Any]:
    if request["ask"] == "deal":
        opening = mp.new_game(mp.Rules(**request["rules"]), seed=int(request["seed"]))
        return {"state": mp.to_data(opening)}
    # The library's own JSON is the protocol's, with a format version added.
    rules = {"version": 1, **request["state"]["rules"]}
    state = mp.from_data({**request["state"], "version": 1, "rules": rules}, mp.State)
    if request["ask"] == "moves":
        return {"moves": [str(move) for move in mp.legal_moves(state)]}
    if request["ask"] == "view":
        return {"view": mp.to_data(mp.view(state, request["seat"]))}
    word, _, seat = request["move"].partition(" ")
    move = mp.Resign(int(seat)) if word == "resign" else mp.parse_move(request["move"])
    if request["ask"] == "events":
        return {"events": mp.to_data(mp.events(state, move, viewer=request["seat"]))}
    return {"state": mp.to_data(mp.apply(state, move))}


if __name__ == "__main__":
    for line in sys.stdin:
        try:
            reply = answer(json.loads(line))
        except mp.MarblePegsError as error:
            reply = {"error": str(error)}
        print(json.dumps({**reply, "knows": "all"}), flush=True)
