"""
Instances whose class would get in pickle's way.

pickle calls a class's `__new__`, `__getattr__`, `__setitem__` and the like on an object that is half made, which fails
or changes the data a second time. In a cycle, it also puts an object in a set before that has what its hash needs.
"""

import copyreg
import sys
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable
from enum import Enum
from types import FunctionType, MemberDescriptorType
from typing import Any

from ...libraries import library_of
from ..kinds import ATOMS, Role, is_written_in_c, role_of
from . import rebuild

_MAX_DEPTH = 3
_PROTOCOL = 5
_PICKLING_HOOKS = ("__reduce__", "__reduce_ex__", "__getstate__", "__setstate__", "__getnewargs__", "__getnewargs_ex__")
_OBSTACLES = {"__new__", "__getattr__", "__getattribute__"}
_OF_SLOTS = {"__setattr__"}
_OF_COLLECTIONS = {"__init__", "__iter__", "__setitem__", "append", "extend", "items"}

#: By built-in base, the arguments of its `__new__`.
_IMMUTABLE: dict[type, Callable[[Any], tuple[Any, ...]]] = {
    object: lambda _: (),
    frozenset: lambda value: (list(frozenset.__iter__(value)),),
    **{kind: kind.__getnewargs__ for kind in (str, bytes, int, float, tuple)},  # type: ignore[union-attr]
}
#: By built-in base, the arguments of its `__init__`.
_MUTABLE: dict[type, Callable[[Any], tuple[Any, ...]]] = {
    list: lambda value: (list.copy(value),),
    set: lambda value: (list(set.__iter__(value)),),
    dict: lambda value: (dict(dict.items(value)),),
    defaultdict: lambda value: (value.default_factory, dict(dict.items(value))),
    deque: lambda value: (list(deque.__iter__(value)), value.maxlen),
    OrderedDict: lambda value: (dict(OrderedDict.items(value)),),
}


def reducer_for(kind: Any) -> Callable[[Any], Any] | None:
    written = [each for each in kind.__mro__ if not is_written_in_c(each)]
    base = next(each for each in kind.__mro__ if each not in written)
    hooks = [vars(each)[name] for each in written for name in _PICKLING_HOOKS if name in vars(each)]
    has_own_way = any(getattr(each, "__module__", "") != "dataclasses" for each in hooks)
    if has_own_way or kind in copyreg.dispatch_table or not (base in _IMMUTABLE or base in _MUTABLE):
        return None
    obstacles = _OBSTACLES | (_OF_COLLECTIONS if base in _MUTABLE else _OF_SLOTS if _slots(kind) else set())
    # A defaultdict's own way drops the attributes of a subclass, such as openpyxl's.
    if (written and base is defaultdict) or any(obstacles & vars(each).keys() for each in written if _is_users(each)):
        return _past_its_methods
    return _hashed if type(kind.__hash__) is FunctionType else None


def _is_users(kind: type) -> bool:
    """A library's class may need its `__new__`."""
    path = getattr(sys.modules.get(kind.__module__), "__file__", None)
    return kind.__module__ == "__main__" or bool(path and not library_of(path))


def _past_its_methods(value: object) -> Any:
    kind, attributes = type(value), _attributes(value)
    base = next(filter(is_written_in_c, kind.__mro__))
    arguments = _IMMUTABLE[base](value) if base in _IMMUTABLE else ()
    early = _closed_among(attributes) if type(kind.__hash__) is FunctionType else {}
    state = attributes, base, _MUTABLE[base](value) if base in _MUTABLE else None
    return rebuild.hashable, (base.__new__, (kind, *arguments), early), state, None, None, rebuild.fill


def _hashed(value: Any) -> Any:
    attributes = _attributes(value)
    if ATOMS.issuperset(map(type, attributes.values())):
        return NotImplemented
    make, arguments, *rest = value.__reduce_ex__(_PROTOCOL)
    return rebuild.hashable, (make, arguments, _closed_among(attributes)), *rest


def _closed_among(attributes: dict[str, Any]) -> dict[str, Any]:
    """Those that cannot lead back to their object. The others are None, so that the attributes keep their order."""
    return {name: each if _is_closed(each, 0) else None for name, each in attributes.items()}


def _slots(kind: type) -> list[MemberDescriptorType]:
    with_slots = [vars(each) for each in kind.__mro__ if "__slots__" in vars(each)]
    return [each for members in with_slots for each in members.values() if type(each) is MemberDescriptorType]


def _attributes(value: object) -> dict[str, Any]:
    kind = type(value)
    found = dict(object.__getattribute__(value, "__dict__")) if kind.__dictoffset__ else {}
    for slot in _slots(kind) if hasattr(kind, "__slots__") else ():
        try:
            found[slot.__name__] = slot.__get__(value)
        except AttributeError:
            continue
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
