"""Asking a person in the terminal for a move. All that it knows comes from their view."""

import attrs

import marblepegs as mp
from marblepegs.bots import GreedyBot
from marblepegs.cli.menus import ask, complain, pick, show_list
from marblepegs.cli.narration import paragraph
from marblepegs.model.notation import parse_leg
from marblepegs.words import Words

# More whole moves than this are built leg by leg, and of more legs a marble is picked first.
_MAX_MOVES, _MAX_LEGS = 12, 24


def instructions(words: Words) -> str:
    """How to enter a move. The commands are the same in every language."""
    lines = (
        words.say("Pick a card by its number, then what to do with it; an empty line goes back."),
        words.say(
            "Or type a whole move: {moves}.", moves="AS s0-t8, 7H t8-t11 t30-t34, discard 5C"
        ),
        words.say("Places: s0 is seat 0's start, t26 a track hole, e0.3 a hole of its end zone."),
    )
    commands = {
        "why": words.say("Why cards have no play"),
        "hint": words.say("A good move"),
        "rules": words.say("The rules of this game"),
        "resign": words.say("Give up the game"),
        "quit": words.say("Leave, with the game saved"),
    }
    listed = (paragraph(f"  {command:<8}", what) for command, what in commands.items())
    return "\n".join((*(paragraph("", line) for line in lines), *listed))


class _Resigned(Exception):
    """Leaves whatever menu the person is in."""


class _Turn:
    """One person's turn at the keyboard."""

    def __init__(self, view: mp.View, words: Words) -> None:
        self.view, self.words = view, words
        self.moves = mp.distinct_moves(view)

    def _moves_with(self, card: mp.Card) -> list[mp.Move]:
        """The distinct moves name one card of each rank, which may be of another suit."""
        alike = (move for move in self.moves if move.card.rank == card.rank)
        return [attrs.evolve(move, card=card) for move in alike]

    def _has_play(self, card: mp.Card) -> bool:
        return any(isinstance(move, mp.Play) for move in self._moves_with(card))

    def _read(self, prompt: str) -> str:
        """The next line that is not a command."""
        commands = {
            **dict.fromkeys(("help", "h", "?"), lambda: print(instructions(self.words))),
            "why": self._why,
            "hint": self._hint,
            "rules": self._rules,
            "resign": self._resign,
        }
        while command := commands.get((line := ask(prompt)).lower()):
            command()
        return line

    def _why_not(self, cards: list[mp.Card]) -> None:
        """Each reason once, after the cards and the places of the marbles that it is about."""
        about: dict[tuple[str, str], list[str]] = {}
        for card in cards:
            places: dict[str, list[str]] = {}
            for place, refusal in mp.why_not(self.view, card).items():
                places.setdefault(self.words.refusal(refusal), []).append(str(place))
            for reason, where in places.items():
                about.setdefault((" ".join(where), reason), []).append(str(card))
        for (marbles, reason), alike in about.items():
            complain(f"{' '.join(alike)} ({marbles}): {reason}")

    def _why(self) -> None:
        stuck = [card for card in dict.fromkeys(self.view.hand) if not self._has_play(card)]
        if self.view.giving or not stuck:
            complain(self.words.say("You may pick any card."))
        self._why_not(stuck)

    def _hint(self) -> None:
        best, _ = GreedyBot().rank(self.view)[0]
        print(paragraph(f"  {best}  ", self.words.move(self.view, best)))

    def _rules(self) -> None:
        for line in self.words.rules(self.view.rules).splitlines():
            print(paragraph("  - ", line))

    def _resign(self) -> None:
        prompt = self.words.say("To give up the game, type {command} again:", command="resign")
        if ask(prompt).lower() == "resign":
            raise _Resigned

    def _typed_leg(self, line: str, card: mp.Card, legs: tuple[mp.Leg, ...]) -> mp.Leg | None:
        """A leg that may come next; None, with the reason told, for any other line."""
        try:
            leg = parse_leg(line)
            mp.choices(self.view, card, (*legs, leg))
        except (mp.NotationError, mp.IllegalMoveError) as error:
            complain(self.words.error(error))
            return None
        return leg

    def _menu(
        self, options: list[mp.Move | mp.Leg | mp.Place], card: mp.Card, legs: tuple[mp.Leg, ...]
    ) -> mp.Move | mp.Leg | mp.Place | None:
        """One of the options or a typed leg; None to go back."""
        show_list(
            {o: self.words.move(self.view, o) if isinstance(o, mp.Move) else "" for o in options}
        )
        if isinstance(options[0], mp.Move):
            prompt = self.words.say("Which move?")
        elif isinstance(options[0], mp.Leg):
            prompt = self.words.say("Which leg?")
        else:
            prompt = self.words.say("Which marble?")
        while picked := pick(options, lambda: self._read(prompt), self.words):
            if not isinstance(picked, str):
                return picked
            if leg := self._typed_leg(picked, card, legs):
                return leg
        return None

    def _build(self, card: mp.Card) -> mp.Move | None:
        """The move that the person makes of a card, or None if they go back."""
        moves = self._moves_with(card)
        if not moves:
            complain(self.words.say("That card has no play now."))
            self._why_not([card])
            return None
        if not self._has_play(card):
            return moves[0]
        order = self.view.rules.board.places.index
        legs: tuple[mp.Leg, ...] = ()
        while (step := mp.choices(self.view, card, legs)).legs:
            whole: list[mp.Move] = [move for move in moves if not isinstance(move, mp.Play)]
            if legs:
                so_far = str(mp.Play(card, legs))
                complain(self.words.say("So far: {move}", move=so_far))
                if step.steps_left:
                    complain(self.words.say("Steps left: {steps}.", steps=step.steps_left))
                whole = [step.move] if step.move else []
            offered = sorted(step.legs, key=lambda leg: (order(leg.source), order(leg.target)))
            sources = list(dict.fromkeys(leg.source for leg in offered))
            if not legs and len(moves) <= _MAX_MOVES:
                picked = self._menu([*moves], card, legs)
            elif len(offered) <= _MAX_LEGS or len(sources) == 1:
                picked = self._menu([*offered, *whole], card, legs)
            else:
                picked = self._menu([*sources, *whole], card, legs)
            if isinstance(picked, mp.Place):
                picked = self._menu([leg for leg in offered if leg.source == picked], card, legs)
            if isinstance(picked, mp.Move):
                return picked
            if not isinstance(picked, mp.Leg):
                self._show_hand()
                return None
            legs += (picked,)
        return step.move

    def _typed(self, line: str) -> mp.Move | None:
        """The move that a line names, or begins by naming a card."""
        try:
            card = mp.parse_card(line)
        except mp.NotationError:
            move = mp.parse_move(line)
        else:
            if card in self.view.hand:
                return self._build(card)
            move = mp.Discard(card)  # The refusal will say that the card is not held.
        if refusal := mp.explain(self.view, move):
            raise mp.IllegalMoveError(refusal)
        return move

    def _show_hand(self) -> None:
        for number, card in enumerate(self.view.hand, 1):
            does = self.words.card(self.view.rules, card)
            if not self.view.giving and not self._has_play(card):
                does = self.words.say("(no play) {powers}", powers=does)
            print(paragraph(f"{number:>3}) {card!s:<4}", does))

    def _prompt(self) -> str:
        say, name = self.words.say, self.words.name(self.view.turn)
        if self.view.giving:
            return say("{name}, a card to give to your teammate:", name=name)
        if any(isinstance(move, mp.Play) for move in self.moves):
            return say("{name}, your card or move:", name=name)
        if self.view.rules.fold:
            return say("{name}, nothing can be played. Any card gives up your hand:", name=name)
        return say("{name}, a card to discard:", name=name)

    def move(self) -> mp.Move:
        self._show_hand()
        while True:
            picked = pick(list(self.view.hand), lambda: self._read(self._prompt()), self.words)
            try:
                if not picked:
                    self._show_hand()
                elif (
                    move := self._typed(picked) if isinstance(picked, str) else self._build(picked)
                ):
                    return move
            except (mp.NotationError, mp.IllegalMoveError) as error:
                complain(self.words.error(error))


def ask_move(view: mp.View, words: Words) -> mp.Move | mp.Resign:
    """A legal move from the person to move, whose view this is, or their resignation."""
    try:
        return _Turn(view, words).move()
    except _Resigned:
        return mp.Resign(view.turn)
