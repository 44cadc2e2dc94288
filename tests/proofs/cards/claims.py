"""What the theorems about cards say, in the specification's subset of Python.

Each predicate is translated for the solver, and also runs on real states.
"""

from marblepegs.spec.board import NO_SEAT
from marblepegs.spec.cards import NO_CARD
from marblepegs.spec.options import valid_deal, valid_rules
from marblepegs.spec.teams import same_team, winners
from marblepegs.spec.turns import has_rounds, in_play, receiver


def same_cards(cards, others):
    """The solver reads this as: the same size, and as many copies of one arbitrary card."""
    return sorted(cards) == sorted(others)


def all_cards(piles):
    cards = piles.stock + piles.discards + tuple(gift for gift in piles.gifts if gift != NO_CARD)
    for hand in piles.hands:
        cards = cards + hand
    return cards


def left_to_draw(piles):
    return len(piles.stock) + len(piles.discards)


def is_seat(piles, seat):
    return 0 <= seat < len(piles.hands)


# The shuffle


def ready_to_swap(cards, i, j):
    return 0 <= j <= i < len(cards)


def swap_keeps_the_cards(cards, i, j, after):
    return same_cards(cards, after)


def ready_to_shuffle(cards, seed, shuffle):
    return True


def shuffle_keeps_the_cards(cards, seed, shuffle, after):
    return same_cards(cards, after)


def swaps_keep_the_cards(cards, seed, shuffle, swaps, after):
    return same_cards(cards, after)


def pick_has_a_choice(seed, shuffle, i, n):
    return n > 0


def pick_is_in_range(seed, shuffle, i, n, picked):
    return 0 <= picked < n


# Drawing and dealing


def ready_to_draw(piles, seat):
    """Stock and discards are not both empty."""
    return ready_to_draw_hand(piles, seat, 1)


def ready_to_draw_hand(piles, seat, size):
    return is_seat(piles, seat) and 0 <= size <= left_to_draw(piles)


def hands_grow(piles, seats, size, after):
    """No card is made or lost, and these seats, and no others, hold so many more."""
    return (
        same_cards(all_cards(piles), all_cards(after))
        and after.gifts == piles.gifts
        and all(
            len(after.hands[seat]) == len(hand) + (size if seat in seats else 0)
            for seat, hand in enumerate(piles.hands)
        )
    )


def draws_one_card(piles, seat, after):
    return hands_grow(piles, (seat,), 1, after)


def draws_a_hand(piles, seat, size, after):
    return hands_grow(piles, (seat,), size, after)


def draws_card_by_card(piles, seat, size, draws, after):
    return hands_grow(piles, (seat,), draws, after)


def ready_to_deliver(piles, giver, to):
    return is_seat(piles, giver) and is_seat(piles, to) and piles.gifts[giver] != NO_CARD


def delivers_the_gift(piles, giver, to, after):
    return same_cards(all_cards(piles), all_cards(after)) and all(
        len(after.hands[seat]) == len(hand) + (1 if seat == to else 0)
        and after.gifts[seat] == (NO_CARD if seat == giver else piles.gifts[seat])
        for seat, hand in enumerate(piles.hands)
    )


# A state


def deck_size(rules):
    return rules.decks * (52 + rules.jokers)


def hand_sizes(rules):
    return rules.deal if has_rounds(rules) else (rules.hand_size,)


def largest_hand(rules):
    """The solver knows this only by ``is_the_largest``."""
    return max(hand_sizes(rules))


def is_the_largest(rules, largest):
    return largest in hand_sizes(rules) and all(size <= largest for size in hand_sizes(rules))


def has_cards_to_spare(rules):
    """All that the proofs need of the options, which is less work than the whole of them."""
    return (
        valid_deal(rules)
        and rules.hand_size >= 1
        and rules.draw in ("before", "after")
        and is_the_largest(rules, largest_hand(rules))
        and rules.players * (largest_hand(rules) + 1) <= deck_size(rules)
    )


def hand_is_small(state, seat, drawn):
    """A hand is as large as was dealt at most, but for one card drawn or one gift received."""
    may_receive = state.giving and in_play(state, seat)
    extra = not may_receive if has_rounds(state.rules) else drawn
    return len(state.piles.hands[seat]) <= largest_hand(state.rules) + (1 if extra else 0)


def gifts_can_be_delivered(state):
    return (state.rules.exchange or not state.giving) and all(
        gift == NO_CARD
        or (state.giving and in_play(state, seat) and receiver(state, seat) != NO_SEAT)
        for seat, gift in enumerate(state.piles.gifts)
    )


def resignations_are_by_team(state):
    seats = range(state.rules.players)
    return all(
        other in state.resigned
        for seat in seats
        for other in seats
        if same_team(state.rules, seat, other) and seat in state.resigned
    )


def is_orderly(state, drawer):
    """What holds between any two steps of a game that goes on. ``drawer`` has drawn, if anyone."""
    return (
        len(all_cards(state.piles)) == deck_size(state.rules)
        and is_seat(state.piles, state.turn)
        and is_seat(state.piles, state.lead)
        and state.round >= 0
        and len(winners(state.rules, state.marbles, state.resigned)) == 0
        and resignations_are_by_team(state)
        and gifts_can_be_delivered(state)
        and all(hand_is_small(state, seat, seat == drawer) for seat in range(state.rules.players))
    )


def keeps_cards_in_order(state):
    """The invariant. An ended game needs none, since nothing follows it."""
    return len(state.winners) > 0 or (
        is_orderly(state, state.turn if state.rules.draw == "before" else NO_SEAT)
        and state.turn not in state.resigned
        and (not state.giving or is_due_to_give(state))
    )


def is_due_to_give(state):
    return (
        state.piles.gifts[state.turn] == NO_CARD
        and in_play(state, state.turn)
        and receiver(state, state.turn) != NO_SEAT
    )


def is_valid(rules):
    return valid_rules(rules)


def conserves_the_cards(state, after):
    return same_cards(all_cards(state.piles), all_cards(after.piles))


def is_an_opening(rules, deck, position):
    return len(deck) == deck_size(rules) and len(winners(rules, position, ())) == 0


def holds_the_deck(deck, state):
    return same_cards(deck, all_cards(state.piles))


def is_first_seat(rules, first):
    return first == NO_SEAT or 0 <= first < rules.players


def is_a_card(move):
    """True of a card in a hand, since the cards are still those of the deck."""
    return move.card != NO_CARD


def ready_to_part_with(state, move):
    piles = state.piles
    return (
        is_seat(piles, state.turn)
        and move.card in piles.hands[state.turn]
        and is_a_card(move)
        and (not move.give or piles.gifts[state.turn] == NO_CARD)
    )


def parts_with_a_card(state, move, after):
    """The mover holds fewer cards, and nobody holds more."""
    piles = state.piles
    return same_cards(all_cards(piles), all_cards(after)) and all(
        len(after.hands[seat]) <= len(hand) - (1 if seat == state.turn else 0)
        and (after.gifts[seat] == piles.gifts[seat] or (move.give and seat == state.turn))
        for seat, hand in enumerate(piles.hands)
    )


# Passing the turn


def ready_to_pass(state):
    return len(state.winners) == 0 and is_orderly(state, NO_SEAT)


def ready_to_go_on_giving(state):
    return state.rules.exchange and ready_to_pass(state._replace(giving=True))


def ready_for_round(state, number, lead):
    return (
        ready_to_pass(state)
        and has_rounds(state.rules)
        and not state.giving
        and number >= 0
        and is_seat(state.piles, lead)
        and lead not in state.resigned
        and all(
            len(hand) == 0 or not in_play(state, seat)
            for seat, hand in enumerate(state.piles.hands)
        )
    )


def hands_on_the_cards(state, after):
    return (
        after.rules == state.rules
        and conserves_the_cards(state, after)
        and keeps_cards_in_order(after)
    )


def round_hands_on_the_cards(state, number, lead, after):
    return hands_on_the_cards(state, after)
