"""House rules under which a game cannot always be finished, with a position for each."""

import marblepegs as mp
from marblepegs.spec import cards, game
from marblepegs.spec.options import JOKER
from tests.spec import notation

SMALL = {"players": 2, "marbles": 2, "sides": 2, "side_length": 12}


def can_be_won(state):
    """Search every position that any sequence of cards leads to, in a game without rounds."""
    rules = state.rules
    deck = {rules.cards[rank]: rank for rank in range(JOKER)}.values()
    seen, waiting = {(state.marbles, state.turn)}, [state]
    while waiting:
        state = waiting.pop()
        for card in deck:
            held = state._replace(piles=cards.with_hand(state.piles, state.turn, (card,)))
            for move in game.legal_moves(held):
                after = game.successor(held, move)._replace(piles=state.piles)
                if after.winners:
                    return True
                if (after.marbles, after.turn) not in seen:
                    seen.add((after.marbles, after.turn))
                    waiting.append(after)
    return False


def table(ace, others):
    return {**dict.fromkeys(notation.RANKS, others), "A": ace}


def test_without_a_single_step_marbles_in_the_first_end_holes_stop_the_game_for_good():
    def stuck(ace, **options):
        rules = notation.rules(cards=table(ace, "forward 2"), **SMALL, **options)
        return not can_be_won(notation.state(rules, {0: ["e0.1"], 1: ["e1.1"]}, ["2S"]))

    assert stuck("release")
    assert not stuck("release, forward 1")
    assert not stuck("release", exact_finish=False)


def test_play_reaches_that_position():
    state = mp.new_game(mp.Rules(cards=table("release", "forward 2"), **SMALL), seed=0)
    while not all(mp.End(seat, 1) in state.marbles[seat] for seat in (0, 1)):
        assert state.ply < 500
        state = mp.apply(state, min(mp.legal_moves(state), key=str))
    assert not state.over


def test_a_seat_that_has_left_play_can_keep_every_card_that_releases():
    """The theorem gives a seat any card of the deck. With these real hands, none ever comes."""
    rules = mp.Rules(teams=2, team_help="never", decks=1)
    state = start = mp.setup(
        rules,
        marbles={0: [f"e0.{hole}" for hole in range(1, 6)]},
        hands={0: ["AS", "AH", "AD", "AC", "2S"]},
        turn=1,
    )
    while state.shuffles < start.shuffles + 2:
        assert state.turn != 0
        assert all(isinstance(move, mp.Discard) for move in mp.legal_moves(state))
        state = mp.apply(state, min(mp.legal_moves(state), key=str))
    assert (state.marbles, state.hands[0]) == (start.marbles, start.hands[0])
