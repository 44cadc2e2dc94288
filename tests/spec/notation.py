"""Read the text forms of places, cards, moves and options as values of the specification."""

from marblepegs.spec import board, cards, game, options, powers, teams

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "joker")
SUITS = "SHDC"


def place(text):
    if text[0] == "s":
        return board.start(int(text[1:]))
    if text[0] == "t":
        return board.track(int(text[1:]))
    seat, hole = text[1:].split(".")
    return board.end(int(seat), int(hole))


def card(text):
    if text == "JK":
        return cards.JOKER_CARD
    return 13 * SUITS.index(text[-1]) + RANKS.index(text[:-1])


def move(text):
    first, *rest = text.split()
    if first == "discard":
        return game.Move(card(rest[0]), ())
    return game.Move(card(first), tuple(powers.Leg(*map(place, leg.split("-"))) for leg in rest))


def power(text):
    kind, *steps = text.split()
    return options.Power(kind, *map(int, steps))


def rules(players=4, cards=None, **changes):
    """The classic rules with some options changed, given as a rule file gives them."""
    result = options.classic(players)._replace(**changes)
    for rank, text in (cards or {}).items():
        listed = tuple(power(part) for part in text.split(",") if part)
        result = options.with_powers(result, RANKS.index(rank), listed)
    return result


def position(rules, marbles):
    """Listed marbles take numbers from 0, and the others are in their start."""
    listed = {int(seat): tuple(map(place, texts)) for seat, texts in marbles.items()}
    return tuple(
        (listed.get(seat, ()) + waiting)[: rules.marbles]
        for seat, waiting in enumerate(board.opening_position(rules))
    )


def state(rules, marbles, hand, turn=0):
    """A position with a chosen hand to move. The other cards are those of seed 0's deal."""
    piles = cards.with_hand(cards.deal(rules, 0), turn, tuple(map(card, hand)))
    placed = position(rules, marbles)
    return game.State(rules, placed, piles, turn, 0, teams.winners(rules, placed))
