"""Asking a person in the terminal for a move. All that it knows comes from their view."""

from collections.abc import Sequence

import marblepegs as mp
from marblepegs.model.notation import parse_leg

HELP = """\
Pick a card by its number, then its legs by theirs; an empty line goes back.
Or type a whole move: AS s0-t8, 7H t8-t11 t30-t34, discard 5C.
Places: s0 is seat 0's start, t26 a track hole, e0.3 a hole of its end zone.
"quit" leaves the game saved."""

_MAX_LISTED = 24
_WIDTH = 80


def ask(prompt: str) -> str:
    """A line from the person. Quitting is the same as the end of input."""
    while (line := input(prompt).strip()).lower() in ("help", "h", "?"):
        print(HELP)
    if line.lower() in ("quit", "q", "exit"):
        raise EOFError
    return line


def _numbered(line: str, count: int) -> int | None:
    """The index that a line picks from a list, if it is a number."""
    if not (line.isascii() and line.isdigit()):
        return None
    if len(line) > 4 or not 1 <= int(line) <= count:
        raise mp.NotationError(f"Pick a number from 1 to {count}.")
    return int(line) - 1


def _show_list(items: Sequence[object]) -> None:
    cells = [f"{number:>3}) {item}" for number, item in enumerate(items, 1)]
    width = max(map(len, cells)) + 1
    across = _WIDTH // width
    for first in range(0, len(cells), across):
        print("".join(cell.ljust(width) for cell in cells[first : first + across]).rstrip())


def _show_hand(view: mp.View) -> None:
    for number, card in enumerate(view.hand, 1):
        powers = view.rules.cards[card.rank] or "no power"
        note = "" if mp.choices(view, card).legs else "  (no play)"
        print(f"{number:>3}) {card!s:<4}{powers}{note}")


def _complain(error: mp.MarblePegsError) -> None:
    print(f"  {error}")


def _pick(prompt: str, options: Sequence[object]) -> object:
    """One of the options, or else the text that was typed."""
    _show_list(options)
    while True:
        line = ask(prompt)
        try:
            index = _numbered(line, len(options))
        except mp.NotationError as error:
            _complain(error)
        else:
            return line if index is None else options[index]


def _pick_step(legs: Sequence[mp.Leg], finish: mp.Move | None, prompt: str) -> object:
    """The next leg, the finished move, or text. From very many legs, a marble is picked first."""
    extra = [] if finish is None else [finish]
    sources = list(dict.fromkeys(leg.source for leg in legs))
    if len(legs) > _MAX_LISTED and len(sources) > 1:
        picked = _pick("Which marble? ", [*sources, *extra])
        if picked not in sources:
            return picked
        legs, extra = [leg for leg in legs if leg.source == picked], []
    return _pick(prompt, [*legs, *extra])


def _build(view: mp.View, card: mp.Card) -> mp.Move | None:
    """The move that the person makes of a card, or None if they go back."""
    discard = mp.Discard(card)
    refusal = mp.explain(view, discard)
    step = mp.choices(view, card)
    if not step.legs:
        if refusal is None:
            return discard
        print(f"  {card} has no play now. {refusal}")
        return None
    legs: tuple[mp.Leg, ...] = ()
    while step.legs:
        finish = step.move if legs or refusal else discard
        picked = _pick_step(step.legs, finish, "Second leg: " if legs else f"Leg for {card}: ")
        if isinstance(picked, mp.Move):
            return picked
        if not picked:
            return None
        try:
            leg = picked if isinstance(picked, mp.Leg) else parse_leg(str(picked))
            step = mp.choices(view, card, (*legs, leg))
            legs += (leg,)
        except mp.MarblePegsError as error:
            _complain(error)
    return step.move


def _read_move(view: mp.View, line: str) -> mp.Move | None:
    if (index := _numbered(line, len(view.hand))) is not None:
        return _build(view, view.hand[index])
    try:
        card = mp.parse_card(line)
    except mp.NotationError:
        move = mp.parse_move(line)
    else:
        if card in view.hand:
            return _build(view, card)
        move = mp.Discard(card)  # The refusal will say that the card is not held.
    if refusal := mp.explain(view, move):
        raise mp.IllegalMoveError(refusal)
    return move


def ask_move(view: mp.View) -> mp.Move:
    """A legal move from the person whose view this is."""
    can_play = any(mp.choices(view, card).legs for card in view.hand)
    prompt = f"Seat {view.seat}, " + ("your card or move: " if can_play else "a card to discard: ")
    _show_hand(view)
    while True:
        line = ask(prompt)
        try:
            if line and (move := _read_move(view, line)):
                return move
            _show_hand(view)
        except mp.MarblePegsError as error:
            _complain(error)
