"""
The stored form of a setting's value. It never changes, it compares with `==`, and it names the variables that it holds.

It is part of the snapshot format. A number, string or other constant stands for itself, and all else is a tuple:

    ("tuple" | "list" | "set", items)    ("dict", pairs)    ("variable", name)    ("object", value)    ("absent",)
"""

from itertools import repeat
from operator import getitem, is_
from types import BuiltinFunctionType, FunctionType
from typing import Any

from ...absent import ABSENT

_CONSTANTS = {type(None), bool, int, float, str, bytes}
_UNCHANGING = {"Pattern", "Cycler"}
_COLLECTIONS: dict[str, type] = {"tuple": tuple, "list": list, "set": set}
# A larger collection is not searched for changes after every cell.
_MAX_ITEMS = 200


class Same:
    """Compares by identity, since an object's own `==` may be slow or raise. A new `version` makes it differ too."""

    __slots__ = ("value", "version")

    def __init__(self, value: Any, version: object = None) -> None:
        self.value, self.version = value, version

    def __eq__(self, other: object) -> bool:
        return type(other) is Same and other.value is self.value and other.version == self.version

    def __reduce__(self) -> Any:
        return getitem, ((self.value,), 0)


def unwrap(value: Any) -> Any:
    return value.value if type(value) is Same else value


class Freezer:
    """For one capture. A variable is stored by its name, so that the setting holds that very object after a restore."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace = namespace
        #: Grows with each value whose stored form depends on the variables.
        self.lookups = 0

    def freeze(self, value: Any) -> Any:
        kind = type(value)
        if kind in _CONSTANTS:
            return value
        if value is ABSENT:
            return ("absent",)
        if kind is dict:
            return "dict", tuple((self.freeze(key), self.freeze(each)) for key, each in value.items())
        if kind in (tuple, list, set):
            return kind.__name__, tuple(map(self.freeze, value))
        return self._freeze_object(value if kind is Same else Same(value))

    def _freeze_object(self, held: Same) -> Any:
        value = held.value
        if type(value) in _CONSTANTS:
            return value
        if type(value).__name__ in _UNCHANGING or _is_importable(value):
            return "object", value
        self.lookups += 1
        if any(map(is_, self._namespace.values(), repeat(value))):
            for name, each in self._namespace.items():
                # `_` and its like are not variables that a restore can be relied on to bind.
                if each is value and name.strip("_0123456789"):
                    return "variable", name
        return self.freeze(value) if _is_small_data(value) else ("object", held)


def _is_importable(value: Any) -> bool:
    if not issubclass(type(value), type | FunctionType | BuiltinFunctionType):
        return False
    return value.__module__ not in ("__main__", None) and "<" not in value.__qualname__


def _is_small_data(value: Any) -> bool:
    waiting = [value]
    for each in waiting:
        kind = type(each)
        if kind in (dict, tuple, list, set):
            if len(waiting) + len(each) > _MAX_ITEMS:
                return False
            waiting += [*each, *each.values()] if kind is dict else each
        elif kind not in _CONSTANTS:
            return False
    return True


def thaw(frozen: Any, namespace: dict[str, Any]) -> Any:
    if type(frozen) is not tuple:
        return frozen
    tag = frozen[0]
    if tag == "absent":
        return ABSENT
    if tag == "object":
        return unwrap(frozen[1])
    if tag == "variable":
        if frozen[1] not in namespace:
            raise LookupError(f"it holds {frozen[1]}, which was lost")
        return namespace[frozen[1]]
    if tag == "dict":
        return {thaw(key, namespace): thaw(each, namespace) for key, each in frozen[1]}
    return _COLLECTIONS[tag](thaw(each, namespace) for each in frozen[1])


def variables_in(frozen: Any) -> list[str]:
    if type(frozen) is not tuple:
        return []
    if len(frozen) == 2 and frozen[0] == "variable" and type(frozen[1]) is str:
        return [frozen[1]]
    return [name for each in frozen for name in variables_in(each)]
