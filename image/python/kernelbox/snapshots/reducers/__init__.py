"""Pickles the types that pickle refuses, or would bring back changed."""

import weakref
from collections.abc import Callable
from typing import Any

from ..kinds import package_of
from . import annotations, files, instances, links, objects

Reducer = Callable[[Any], Any]

#: By the package and name of a class or of one of its bases, since their modules may not have been imported.
_REDUCERS: dict[str, Reducer] = {**annotations.REDUCERS, **files.REDUCERS, **links.REDUCERS, **objects.REDUCERS}

# Keyed by id, since a reference to a cell's class would look like one from a library.
_by_kind: dict[int, tuple[weakref.ref[type], Reducer | None]] = {}


def reduce(value: object) -> Any:
    """A pickle reduction, or NotImplemented."""
    kind = type(value)
    known = _by_kind.get(id(kind))
    if known is None or known[0]() is not kind:
        known = _by_kind[id(kind)] = weakref.ref(kind), _find(kind)
    return known[1](value) if known[1] else NotImplemented


def _find(kind: type) -> Reducer | None:
    for base in kind.__mro__:
        if reducer := _REDUCERS.get(f"{package_of(base)}.{base.__name__}"):
            return reducer
    return instances.reducer_for(kind)
