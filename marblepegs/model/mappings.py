"""A mapping fit to be a field of a frozen value."""

from collections.abc import Mapping
from typing import Any, NoReturn, Self, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class FrozenMap(dict[K, V]):
    """A read-only copy of a mapping that can be hashed and pickled.

    It is a ``dict`` so that ``attrs.asdict`` and ``json.dumps`` take it for plain data.
    """

    __slots__ = ()

    def __new__(cls, items: Mapping[K, V]) -> Self:
        self = super().__new__(cls)
        dict.update(self, items)
        return self

    def __init__(self, items: Mapping[K, V]) -> None:
        """Filled by ``__new__``, which cannot be called on it again."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("this mapping is read-only; dict(mapping) makes a copy that is not")

    __setitem__ = __delitem__ = __ior__ = __setattr__ = __delattr__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)
