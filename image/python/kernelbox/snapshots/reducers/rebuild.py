"""Stored pickles call these functions. Their names, their arguments and this module's name are part of the format."""

import io
import os
import sys
import threading
import typing
import weakref
from collections import OrderedDict
from types import GetSetDescriptorType, MemberDescriptorType, resolve_bases
from typing import Any

from ... import streams

_type_parameters: dict[tuple[Any, ...], object] = {}


def set_attributes(target: object, attributes: dict[str, Any]) -> None:
    """Without the object's own `__setattr__` and `__getattr__`."""
    object.__getattribute__(target, "__dict__").update(attributes)


def set_each(target: object, attributes: dict[str, Any]) -> None:
    """Also those that are slots, or fields of a class written in C."""
    for name, value in attributes.items():
        field = getattr(type(target), name, None)
        if type(field) in (MemberDescriptorType, GetSetDescriptorType):
            field.__set__(target, value)  # type: ignore[union-attr]
        else:
            set_attributes(target, {name: value})


def hashable(make: Any, arguments: tuple[Any, ...], attributes: dict[str, Any]) -> object:
    value = make(*arguments)
    set_each(value, attributes)
    return value


def fill(target: Any, state: tuple[dict[str, Any], Any, tuple[Any, ...] | None]) -> None:
    attributes, base, contents = state
    set_each(target, attributes)
    if base is OrderedDict and contents:  # Its `__init__` would call the subclass's `__setitem__`.
        for key, value in contents[0].items():
            base.__setitem__(target, key, value)
    elif contents:
        base.__init__(target, *contents)


def skeleton(make: Any, metaclass: type, name: str, bases: tuple[Any, ...], *rest: object) -> object:
    """Without the hooks of cells' classes. What they did when the class was defined is in the snapshot."""
    parents = [each for base in resolve_bases(bases) for each in base.__mro__]
    hooks = [(each, "__init_subclass__") for each in parents]
    hooks += [(each, hook) for each in metaclass.__mro__ for hook in ("__prepare__", "__new__", "__init__")]
    hidden = {
        (each, hook): vars(each)[hook] for each, hook in hooks if each.__module__ == "__main__" and hook in vars(each)
    }
    for owner, hook in hidden:
        type.__delattr__(owner, hook)
    try:
        return make(metaclass, name, bases, *rest)
    finally:
        for (owner, hook), function in hidden.items():
            type.__setattr__(owner, hook, function)


def fill_class(kind: type, state: tuple[object, Any, object]) -> None:
    _, set_members, members = state
    set_members(kind, members)


def memory_view(
    exporter: Any, span: tuple[int, int] | None, code: str, shape: tuple[int, ...], step: int, is_read_only: bool
) -> memoryview:
    view: Any = memoryview(exporter)
    if span:
        view = view.cast("B")[span[0] : span[1]]
        view = view.cast(code, shape) if len(shape) != 1 else view.cast(code)[::step]
    return view.toreadonly() if is_read_only else view  # type: ignore[no-any-return]


def released_view() -> memoryview:
    with memoryview(b"") as view:
        return view


def dead_reference() -> object:
    return weakref.ref(set())


def match(pattern: Any, method: str, text: Any, start: int, end: int) -> object:
    return getattr(pattern, method)(text, start, end)


def standard_stream(number: int) -> object:
    return (sys.__stdin__, *streams.STANDARD)[number]


def closed_file(name: object, mode: str, buffering: int, text_options: dict[str, str]) -> object:
    """The file itself is not touched."""
    with open(os.open(os.devnull, os.O_RDWR), mode, buffering, **text_options) as file:  # type: ignore[call-overload]
        binary: Any = file.buffer if isinstance(file, io.TextIOWrapper) else file
        getattr(binary, "raw", binary).name = name
    return file


def closed(kind: Any, *arguments: object) -> object:
    value = kind(*arguments)
    value.close()
    return value


def database(data: bytes, pragmas: dict[str, int]) -> object:
    import sqlite3

    connection: Any = sqlite3.connect(":memory:", check_same_thread=False)
    if data:
        connection.deserialize(data)
    for name, value in pragmas.items():
        connection.execute(f"PRAGMA {name} = {value}")
    return connection


def set_handler(handler: Any, attributes: dict[str, Any]) -> None:
    set_attributes(handler, attributes)
    handler.createLock()
    sys.modules["logging"]._addHandlerRef(handler)  # So that it is flushed at the exit.


def set_with_lock(target: object, attributes: dict[str, Any]) -> None:
    set_attributes(target, {**attributes, "lock": threading.RLock()})


def type_parameter(kind: Any, name: str, constraints: tuple[Any, ...], options: dict[str, Any], module: str) -> object:
    """Equal ones are one object, since a class and a variable that share one may be saved apart."""
    made = kind(name, *constraints, **options)
    made.__module__ = module
    key = kind, name, module, *map(id, (*constraints, *options.values()))
    return _type_parameters.setdefault(key, made)


def type_alias(name: str, module: str, value: object, parameters: tuple[Any, ...]) -> object:
    """It takes its module from the code that makes it."""
    scope = {"__name__": module, "typing": typing, "arguments": (name, value), "parameters": parameters}
    return eval("typing.TypeAliasType(*arguments, type_params=parameters)", scope)


def recursive_alias(name: str, module: str, parameters: str, scope: dict[str, Any]) -> object:
    """Only the statement makes one whose value can follow later."""
    scope["__name__"] = module
    exec(f"type {name}{parameters} = __value__", scope)
    return scope[name]


def set_alias_value(_: object, state: tuple[dict[str, Any], object]) -> None:
    state[0]["__value__"] = state[1]
