"""Notices which variables have been bound or deleted. It runs after every cell, so the loops over all names are C's."""

from collections.abc import Callable
from itertools import compress
from operator import ne
from typing import Any


class BoundNames:
    def __init__(self) -> None:
        self._keys: list[Any] = []
        # Ids, since a reference would keep a deleted value in memory. A reused id does no harm: code named it.
        self._ids: list[int] = []
        #: As of the last `update`. It is another list only if it differs.
        self.names: list[str] = []
        self._known: set[str] = set()
        #: For the next save, which empties it.
        self.rebound: set[str] = set()

    def update(self, values: dict[Any, object], is_variable: Callable[[Any, object], bool]) -> None:
        keys, ids = list(values), list(map(id, values.values()))
        if keys[: len(self._keys)] == self._keys:
            changed = [*compress(keys, map(ne, ids, self._ids)), *keys[len(self._keys) :]]
        else:
            earlier = dict(zip(self._keys, self._ids, strict=True))
            changed = [key for key, identity in zip(keys, ids, strict=True) if earlier.pop(key, None) != identity]
            changed += earlier
        self._keys, self._ids = keys, ids
        bound = {key for key in changed if key in values and is_variable(key, values[key])}
        gone = self._known.intersection(changed) - bound
        self.rebound |= bound | gone
        if gone or not bound <= self._known:
            self._known -= gone
            self._known |= bound
            self.names = list(filter(self._known.__contains__, keys))
