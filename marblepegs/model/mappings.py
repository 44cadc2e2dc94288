"""A mapping fit to be a field of a frozen value."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any, TypeVar

import attrs

K = TypeVar("K")
V = TypeVar("V")


@attrs.frozen(init=False, eq=False, repr=False)
class FrozenMap(Mapping[K, V]):
    """A read-only copy of a mapping that, unlike a bare proxy, can be hashed and pickled."""

    _items: Mapping[K, V]

    def __init__(self, items: Mapping[K, V]) -> None:
        object.__setattr__(self, "_items", MappingProxyType(dict(items)))

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenMap, (dict(self),)

    def __repr__(self) -> str:
        return repr(dict(self))
