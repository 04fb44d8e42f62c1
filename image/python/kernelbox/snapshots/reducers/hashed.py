"""
Objects that are hashed by their attributes. In a cycle, pickle would put one in a set before it has any attributes.

So such an object is made together with those attributes that cannot lead back to it.
"""

import copyreg
from enum import Enum
from types import FunctionType
from typing import Any

from ..kinds import ATOMS, Role, role_of
from . import rebuild

_MAX_DEPTH = 3
_PROTOCOL = 5


def applies_to(kind: Any) -> bool:
    def is_usual(name: str) -> bool:
        hook = getattr(kind, name, None)
        return hook is getattr(object, name, None) or getattr(hook, "__module__", "") == "dataclasses"

    hooks = ("__reduce__", "__reduce_ex__", "__getstate__", "__setstate__")
    is_registered = kind in copyreg.dispatch_table
    return (
        type(kind.__hash__) is FunctionType
        and not issubclass(kind, type)
        and not is_registered
        and all(map(is_usual, hooks))
    )


def reduce(value: Any) -> Any:
    attributes = _attributes(value)
    if ATOMS.issuperset(map(type, attributes.values())):
        return NotImplemented
    make, arguments, *rest = value.__reduce_ex__(_PROTOCOL)
    # The others are there too, so that the attributes keep their order.
    early = {name: each if _is_closed(each, 0) else None for name, each in attributes.items()}
    return rebuild.hashable, (make, arguments, early), *rest


def _attributes(value: object) -> dict[str, Any]:
    kind = type(value)
    found = dict(object.__getattribute__(value, "__dict__")) if kind.__dictoffset__ else {}
    if hasattr(kind, "__slots__"):
        for name in copyreg._slotnames(kind):  # type: ignore[attr-defined]
            if hasattr(value, name):
                found[name] = getattr(value, name)
    return found


def _is_closed(value: Any, depth: int) -> bool:
    """Whether it is made only of constants."""
    kind = type(value)
    if kind in ATOMS or issubclass(kind, Enum | type) or role_of(kind) is Role.LEAF:
        return True
    if depth == _MAX_DEPTH:
        return False
    if issubclass(kind, tuple | frozenset):
        return all(_is_closed(each, depth + 1) for each in value)
    is_hashed = type(kind.__hash__) is FunctionType
    return is_hashed and all(_is_closed(each, depth + 1) for each in _attributes(value).values())
