"""What must hold of every state and every step, stated without the engine's help."""

from collections import Counter

import marblepegs as mp


def finished(state, seat):
    return all(isinstance(place, mp.End) for place in state.marbles[seat])


def teams(rules):
    count = rules.teams or rules.players
    return [tuple(range(team, rules.players, count)) for team in range(count)]


def check_state(state):
    rules = state.rules
    assert [len(places) for places in state.marbles] == [rules.marbles] * rules.players
    holes = [p for places in state.marbles for p in places if not isinstance(p, mp.Start)]
    assert len(holes) == len(set(holes))
    board = rules.board
    for seat, places in enumerate(state.marbles):
        assert all(p in board and getattr(p, "seat", seat) == seat for p in places)

    cards = Counter(card for pile in (*state.hands, state.stock, state.discards) for card in pile)
    assert cards.pop(mp.Card("joker"), 0) == rules.decks * rules.jokers
    assert list(cards.values()) == [rules.decks] * 52
    sizes = [rules.hand_size] * rules.players
    sizes[state.turn] += (rules.draw == "before") - state.over
    assert [len(hand) for hand in state.hands] == sizes

    won = [team for team in teams(rules) if all(finished(state, seat) for seat in team)]
    assert won == ([state.winners] if state.over else [])
    assert state.over or state.winners == ()


def check_step(state, move, after):
    check_state(after)
    assert after.ply == state.ply + 1
    assert not after.over or (state.turn in after.winners and after.turn == state.turn)
    for before, now in zip(state.marbles, after.marbles, strict=True):
        inside = sorted((p.hole, i) for i, p in enumerate(before) if isinstance(p, mp.End))
        assert all(isinstance(now[i], mp.End) and now[i].hole >= hole for hole, i in inside)
        depths = [now[i].hole for _, i in inside]
        old = {i for _, i in inside}
        entered = [p.hole for i, p in enumerate(now) if isinstance(p, mp.End) and i not in old]
        assert sorted(entered) + depths == sorted(entered + depths), "a marble passed another"
    if isinstance(move, mp.Discard):
        assert after.marbles == state.marbles
    elif state.rules.exact_finish and any(isinstance(leg.target, mp.End) for leg in move.legs):
        kinds = ("forward",) if len(move.legs) == 1 else ("split", "seesaw")
        counts = [p.steps for p in state.rules.powers(move.card.rank) if p.kind in kinds]
        assert sum(length(state.rules.board, leg) for leg in move.legs) in counts


def length(board, leg):
    """The steps of a counted leg, whichever way it goes."""
    source, target = leg.source, leg.target
    if isinstance(source, mp.End):
        return target.hole - source.hole
    if isinstance(target, mp.End):
        return (board.in_spot(target.seat).hole - source.hole) % board.track_length + target.hole
    forward = (target.hole - source.hole) % board.track_length
    return min(forward, board.track_length - forward)
