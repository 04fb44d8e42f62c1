"""Stored pickles call these functions. Their names, their arguments and this module's name are part of the format."""

import io
import os
import sys
import threading
import typing
import weakref
from types import MemberDescriptorType
from typing import Any

from ... import streams

_type_parameters: dict[tuple[Any, ...], object] = {}


def set_attributes(target: object, attributes: dict[str, Any]) -> None:
    """Without the object's own `__setattr__` and `__getattr__`."""
    object.__getattribute__(target, "__dict__").update(attributes)


def set_each(target: object, attributes: dict[str, Any]) -> None:
    for name, value in attributes.items():
        object.__setattr__(target, name, value)


def hashable(make: Any, arguments: tuple[Any, ...], attributes: dict[str, Any]) -> object:
    value = make(*arguments)
    for name, each in attributes.items():
        if type(getattr(type(value), name, None)) is MemberDescriptorType:
            object.__setattr__(value, name, each)
        else:
            set_attributes(value, {name: each})
    return value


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
