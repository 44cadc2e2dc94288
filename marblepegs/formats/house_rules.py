"""The JSON and TOML form of rules, which people also write by hand."""

from typing import Any

from marblepegs.formats.shapes import (
    VERSION,
    Shape,
    check_known,
    check_version,
    field_path,
    folded,
    plain_number,
    read_fields,
)
from marblepegs.model.card_tables import card_table
from marblepegs.model.cards import Rank
from marblepegs.model.errors import FormatError, RulesError
from marblepegs.model.options import Option
from marblepegs.model.rules import OPTIONS, Rules, changed_options, usual_decks

# The options of the first release are always written. One added since is written only when it is
# not at its default, so that earlier releases can still read the games that do not use it.
_ALWAYS_WRITTEN = frozenset(
    "players teams decks jokers hand_size marbles draw team_help exact_finish pass_in_spot "  # noqa: SIM905
    "own_marbles teammate_bump joker_from_start joker_hits_teammates must_play cards".split()
)
_RANKS = {rank.lower(): rank.value for rank in Rank} | {"t": "10", "jk": "joker"}


def _rank(key: str) -> str:
    return _RANKS.get(folded(key), key)


def _read_cards(data: object, path: str) -> dict[str, Any]:
    cards = read_fields(data, path, _rank)
    for rank, powers in cards.items():
        try:
            card_table({rank: powers})
        except RulesError as error:
            reason = str(error).removeprefix("cards: ").removeprefix(f"{rank}: ")
            if folded(rank) in OPTIONS:
                reason = "this option is inside the card table; in TOML, move it above [cards]"
            raise FormatError(reason, field_path(path, rank)) from None
    return cards


def _describe(name: str, option: Option, default: Any) -> dict[str, Any]:
    values: dict[str, Any]
    if option.numbers is not None:
        values = {"type": "integer", "minimum": option.numbers[0], "maximum": option.numbers[-1]}
    elif option.words is not None:
        values = {"type": "string", "enum": list(option.words)}
    elif option.flag:
        values = {"type": "boolean"}
    else:
        ranks = {rank: {"type": "string", "default": powers} for rank, powers in default.items()}
        values = {"type": "object", "properties": ranks, "additionalProperties": False}
    title = name.replace("in_spot", "in-spot").replace("_", " ").capitalize()
    return {"title": title, "description": option.description, **values, "default": default}


class RulesShape(Shape):
    """Options by name. Any may be left out, and so may the version."""

    def write(self, value: Rules) -> dict[str, Any]:
        written = _ALWAYS_WRITTEN | changed_options(value).keys()
        options = {name: getattr(value, name) for name in OPTIONS if name in written}
        return {"version": VERSION, **options, "cards": dict(value.cards)}

    def read(self, data: object, path: str) -> Rules:
        options = read_fields(data, path, folded)
        check_version(options.pop("version", VERSION), path)
        check_known(options, OPTIONS, path)
        for name, value in options.items():
            if name == "cards":
                options[name] = _read_cards(value, field_path(path, name))
            elif OPTIONS[name].words and isinstance(value, str):
                options[name] = folded(value)
            else:
                options[name] = plain_number(value)
        try:
            return Rules(**options)
        except RulesError as error:
            reason = str(error).removeprefix(f"{error.option}: ")
            raise FormatError(reason, field_path(path, error.option)) from None

    def schema(self) -> dict[str, Any]:
        defaults = self.write(Rules())
        options = {name: _describe(name, OPTIONS[name], defaults[name]) for name in OPTIONS}
        return {
            "type": "object",
            "properties": {"version": {"const": VERSION}, **options},
            "additionalProperties": False,
            # The default given above for decks is that for the default number of players.
            "allOf": [
                {
                    "if": {"properties": {"players": {"const": players}}, "required": ["players"]},
                    "then": {"properties": {"decks": {"default": usual_decks(players)}}},
                }
                for players in OPTIONS["players"].numbers or ()
                if usual_decks(players) != defaults["decks"]
            ],
        }
