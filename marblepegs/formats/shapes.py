"""The parts that JSON forms are built from. Each writes, reads and describes one shape of data."""

import abc
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from marblepegs.engine.soundness import UnsoundError
from marblepegs.model.checks import SEEDS, brief, not_one_of
from marblepegs.model.errors import FormatError, NotationError

VERSION = 1
MAX_ITEMS = 1_000_000
MAX_SAFE_INTEGER = 2**53 - 1  # The largest that JavaScript holds exactly.


class Repeated(dict[str, Any]):
    """A JSON object that gave a key twice. It is refused later, when its path is known."""

    key: str


def shown(data: object) -> str:
    """Name a piece of data in a message. A list or an object may hold secrets, so is not quoted."""
    if data is None or isinstance(data, bool):
        return {None: "null", True: "true", False: "false"}[data]
    if isinstance(data, Mapping | list | tuple):
        return "an object" if isinstance(data, Mapping) else "a list"
    return brief(data)


def expected(what: str, data: object, path: str) -> FormatError:
    """The error for data of the wrong kind."""
    return FormatError(f"expected {what}, not {shown(data)}", path)


def field_path(path: str, key: object) -> str:
    """The path to a field of an object."""
    plain = isinstance(key, str) and re.fullmatch(r"[\w -]{1,40}", key)
    name = str(key) if plain else brief(key)
    return f"{path}.{name}" if path else name


def folded(word: str) -> str:
    """A name or a word as the library spells it, whatever its case and its dashes."""
    return re.sub(r"[\s\u2010-\u2015\u2212-]", "_", word.strip().lower())


def read_fields(data: object, path: str, fold: Callable[[str], str] = str) -> dict[str, Any]:
    """An object's fields by their folded names, none of them given twice."""
    if not isinstance(data, Mapping):
        raise expected("an object", data, path)
    if isinstance(data, Repeated):
        raise FormatError("this key is given twice", field_path(path, data.key))
    fields = {}
    for key, value in data.items():
        if not isinstance(key, str):
            raise expected("text for each key", key, path)
        if (name := fold(key)) in fields:
            raise FormatError("this key is given twice, in two spellings", field_path(path, key))
        fields[name] = value
    return fields


def check_known(fields: Collection[str], known: Collection[str], path: str) -> None:
    """Refuse a key that would otherwise be lost without a word."""
    for name in fields:
        if name not in known:
            raise FormatError(f"unknown key: {not_one_of(name, known)}", field_path(path, name))


def check_version(data: object, path: str) -> None:
    """Refuse a format that this release cannot read. This comes before all other checks."""
    path = field_path(path, "version")
    if (version := Whole(1, MAX_SAFE_INTEGER).read(data, path)) > VERSION:
        reason = f"format version {version} is newer than this release reads ({VERSION})"
        raise FormatError(f"{reason}; upgrade marblepegs", path)


def plain_number(data: object) -> object:
    """JSON has one kind of number, so 4.0 is 4."""
    return int(data) if isinstance(data, float) and data.is_integer() else data


class Shape(abc.ABC):
    """How one kind of value looks as plain data."""

    def write(self, value: Any) -> Any:
        return value

    @abc.abstractmethod
    def read(self, data: object, path: str) -> Any:
        """The value, or a FormatError with the path to the fault."""

    @abc.abstractmethod
    def schema(self) -> dict[str, Any]:
        """The JSON Schema of what ``write`` gives."""


class Whole(Shape):
    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high

    def read(self, data: object, path: str) -> int:
        number = plain_number(data)
        if type(number) is not int or not self.low <= number <= self.high:
            limit = "up" if self.high == MAX_SAFE_INTEGER else f"to {self.high}"
            raise expected(f"a whole number from {self.low} {limit}", data, path)
        return number

    def schema(self) -> dict[str, Any]:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


class Flag(Shape):
    def read(self, data: object, path: str) -> bool:
        if not isinstance(data, bool):
            raise expected("true or false", data, path)
        return data

    def schema(self) -> dict[str, Any]:
        return {"type": "boolean"}


class Text(Shape):
    def read(self, data: object, path: str) -> str:
        if not isinstance(data, str):
            raise expected("text", data, path)
        return data

    def schema(self) -> dict[str, Any]:
        return {"type": "string"}


class Seed(Shape):
    """A seed is text, since JavaScript would round the number. No message quotes it."""

    def write(self, value: int) -> str:
        return str(value)

    def read(self, data: object, path: str) -> int:
        if not (isinstance(data, str) and re.fullmatch("[0-9]{1,78}", data) and int(data) < SEEDS):
            raise FormatError('expected 0 to 2**256 - 1 as digits in quotes, such as "7"', path)
        return int(data)

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": "^[0-9]{1,78}$"}


class Notation(Shape):
    """A value in its text form."""

    def __init__(self, kind: Any, parse: Callable[[str], Any], pattern: str, example: str) -> None:
        self.kind, self.parse, self.pattern, self.example = kind, parse, pattern, example

    def write(self, value: object) -> str:
        return str(value)

    def read(self, data: object, path: str) -> Any:
        try:
            if isinstance(data, str) and isinstance(value := self.parse(data), self.kind):
                return value
        except NotationError as error:
            raise FormatError(str(error), path) from None
        raise expected(f'text such as "{self.example}"', data, path)

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": f"^(?:{self.pattern})$", "examples": [self.example]}


class Nullable(Shape):
    def __init__(self, inner: Shape) -> None:
        self.inner = inner

    def write(self, value: Any) -> Any:
        return None if value is None else self.inner.write(value)

    def read(self, data: object, path: str) -> Any:
        return None if data is None else self.inner.read(data, path)

    def schema(self) -> dict[str, Any]:
        return {"anyOf": [self.inner.schema(), {"type": "null"}]}


class Many(Shape):
    def __init__(self, item: Shape, most: int = MAX_ITEMS, make: type = tuple) -> None:
        self.item, self.most, self.make = item, most, make

    def write(self, value: Any) -> list[Any]:
        return [self.item.write(item) for item in value]

    def read(self, data: object, path: str) -> Any:
        if not isinstance(data, list | tuple):
            raise expected("a list", data, path)
        if len(data) > self.most:
            raise FormatError(f"expected at most {self.most} items, not {len(data)}", path)
        return self.make(self.item.read(item, f"{path}[{i}]") for i, item in enumerate(data))

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": self.item.schema(), "maxItems": self.most}


class TextMap(Shape):
    def write(self, value: Mapping[str, str]) -> dict[str, str]:
        return dict(value)

    def read(self, data: object, path: str) -> dict[str, str]:
        fields = read_fields(data, path)
        return {key: Text().read(text, field_path(path, key)) for key, text in fields.items()}

    def schema(self) -> dict[str, Any]:
        return {"type": "object", "additionalProperties": {"type": "string"}}


class Fields(Shape):
    """An object with a key for each field, which ``make`` turns into the value.

    A ``saved`` form carries the format version and refuses unknown keys, as dropping one would lose
    something. The others ignore them, so that a client can read a newer server's messages.
    """

    def __init__(
        self,
        make: Callable[..., Any],
        fields: dict[str, Shape],
        *,
        optional: tuple[str, ...] = (),
        saved: bool = False,
    ) -> None:
        self.make, self.fields, self.saved = make, fields, saved
        self.required = ["version"] * saved + [name for name in fields if name not in optional]

    def write(self, value: object) -> dict[str, Any]:
        data = {name: shape.write(getattr(value, name)) for name, shape in self.fields.items()}
        return {"version": VERSION, **data} if self.saved else data

    def read(self, data: object, path: str) -> Any:
        given = read_fields(data, path, folded if self.saved else str)
        if self.saved:
            check_version(given.get("version", VERSION), path)
            check_known(given, ["version", *self.fields], path)
        for name in self.required:
            if name not in given:
                raise FormatError("this key is missing", field_path(path, name))
        values = {
            name: shape.read(given[name], field_path(path, name))
            for name, shape in self.fields.items()
            if name in given
        }
        try:
            return self.make(**values)
        except UnsoundError as error:
            raise FormatError(error.reason, f"{path}.{error.field}".lstrip(".")) from None

    def schema(self) -> dict[str, Any]:
        version = {"version": {"const": VERSION}} if self.saved else {}
        return {
            "type": "object",
            "properties": version | {name: shape.schema() for name, shape in self.fields.items()},
            "required": list(self.required),
            "additionalProperties": not self.saved,
        }


class Tagged(Shape):
    """One of several classes, told apart by a ``"type"`` such as ``"marble_moved"``."""

    def __init__(self, shapes: Mapping[type, Fields]) -> None:
        self.tags = {cls: re.sub("(?<=.)(?=[A-Z])", "_", cls.__name__).lower() for cls in shapes}
        self.shapes = {self.tags[cls]: shape for cls, shape in shapes.items()}

    def write(self, value: object) -> dict[str, Any]:
        tag = next(tag for cls, tag in self.tags.items() if isinstance(value, cls))
        return {"type": tag, **self.shapes[tag].write(value)}

    def read(self, data: object, path: str) -> Any:
        fields = read_fields(data, path)
        if "type" not in fields:
            raise FormatError("this key is missing", field_path(path, "type"))
        tag = Text().read(fields["type"], field_path(path, "type"))
        if tag not in self.shapes:
            raise FormatError(not_one_of(tag, self.shapes), field_path(path, "type"))
        return self.shapes[tag].read(data, path)

    def schema(self) -> dict[str, Any]:
        options = []
        for tag, shape in self.shapes.items():
            option = shape.schema()
            option["properties"] = {"type": {"const": tag}, **option["properties"]}
            option["required"].insert(0, "type")
            options.append(option)
        return {"oneOf": options}
