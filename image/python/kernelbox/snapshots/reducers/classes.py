"""Mends cloudpickle's reduction of a cell's class, which drops its slots, its qualified name and its members' order."""

import abc
from contextlib import suppress
from types import FunctionType, MemberDescriptorType
from typing import Any

from . import rebuild

_NOT_MEMBERS = {"__dict__", "__weakref__", "__annotate_func__"}


class _Early:
    """A member that is set as soon as it is loaded, and not with the others at the end."""

    def __init__(self, kind: type, name: str, member: object) -> None:
        self._arguments = kind, name, member

    def __reduce__(self) -> Any:
        return type.__setattr__, self._arguments


def mend(kind: Any, reduction: Any) -> Any:
    """A class with a library's metaclass is left as it is, since that may expect what cloudpickle gives it."""
    metaclass = next(each for each in type(kind).__mro__ if each.__module__ != "__main__")
    is_named_tuple = any(type(each) is FunctionType for each in vars(kind).get("__orig_bases__", ()))
    if metaclass not in (type, abc.ABCMeta) or is_named_tuple:
        return reduction
    make, (metaclass, name, bases, body, *arguments), (reduced, extra), *_, set_members = reduction
    body = {**body, "__qualname__": kind.__qualname__}
    members = {key: each for key, each in vars(kind).items() if key not in _NOT_MEMBERS}
    slots = [key for key, each in members.items() if type(each) is MemberDescriptorType and each.__objclass__ is kind]
    members = {key: reduced.get(key) if key == "_abc_impl" else members[key] for key in members if key not in slots}
    if vars(kind).get("__annotate_func__"):  # From Python 3.14 they are computed when they are first read.
        with suppress(NameError):
            members["__annotations__"] = kind.__annotations__
    if "__slots__" in members and _has_real_slots(kind, len(slots)):
        body["__slots__"] = members.pop("__slots__")
    # A member may be a set of the class's own instances, which need their hash by then.
    is_hashed = type(kind.__hash__) is FunctionType
    early = [_Early(kind, key, each) for key, each in members.items() if is_hashed and _may_serve_hash(key, each)]
    state = early, set_members, (members, extra)
    return rebuild.skeleton, (make, metaclass, name, bases, body, *arguments), state, None, None, rebuild.fill_class


def _has_real_slots(kind: Any, count: int) -> bool:
    """A class from a snapshot of the first release only lists them."""
    names = {kind.__slots__} if isinstance(kind.__slots__, str) else set(kind.__slots__)
    return count == len(names - _NOT_MEMBERS) and ("__dict__" in vars(kind)) == ("__dict__" in names)


def _may_serve_hash(name: str, member: object) -> bool:
    is_special = name.startswith("__") and name not in ("__hash__", "__eq__", "__repr__", "__str__")
    return type(member) in (FunctionType, property) and not is_special
