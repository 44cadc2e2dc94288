"""Hold one state of the engine to the specification.

States are compared as plain data, written here from their public fields, so that the comparison
does not depend on the library's JSON writer.
"""

import functools

import attrs

import marblepegs as mp
from marblepegs.conformance.reference import CARDS, Game

CARD_TEXTS = {card: str(card) for card in map(mp.parse_card, CARDS)}


@functools.lru_cache(maxsize=4)
def rules_data(rules):
    return attrs.asdict(rules, recurse=False) | {"cards": dict(rules.cards)}


def state_data(state):
    data = attrs.asdict(state, recurse=False)
    return data | {
        "rules": rules_data(state.rules),
        "marbles": [list(map(str, places)) for places in state.marbles],
        "hands": [[CARD_TEXTS[card] for card in hand] for hand in state.hands],
        "stock": [CARD_TEXTS[card] for card in state.stock],
        "discards": [CARD_TEXTS[card] for card in state.discards],
        "winners": list(state.winners),
        "seed": str(state.seed),
    }


def in_spec(state):
    """The specification's state with the same contents."""
    return Game.read(state_data(state))


def same(engine, spec, *context):
    """Fail, naming the position, unless the two agree."""
    assert engine == spec, "\n".join([*map(str, context), f"engine: {engine}", f"spec:   {spec}"])


def same_moves(state, game):
    """Check that both list the same moves, each once, and return them."""
    moves = mp.legal_moves(state)
    same(sorted(map(str, moves)), game.moves(), state, state.hands[state.turn])
    return moves


def same_successor(state, game, move):
    """Check that a move leaves both in the same state, and return the two."""
    after, game_after = mp.apply(state, move), game.after(str(move))
    same(state_data(after), game_after.data(), state, move)
    return after, game_after


def same_moves_and_successors(state):
    """Check every move of a state, and return each with the state that it leaves."""
    game = in_spec(state)
    return [(move, same_successor(state, game, move)[0]) for move in same_moves(state, game)]
