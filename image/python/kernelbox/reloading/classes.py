"""Makes a class statement that runs again change its earlier class, so that objects and subclasses follow."""

import builtins
import gc
from abc import ABCMeta
from collections.abc import Iterator
from contextlib import contextmanager
from enum import EnumMeta
from types import CellType, FunctionType
from typing import Any, Generic

# `_abc_impl` has the classes that were registered as subclasses.
_KEPT = {"__dict__", "__weakref__", "_abc_impl"}


@contextmanager
def reusing(namespace: dict[str, Any], before: dict[str, Any]) -> Iterator[None]:
    """For the module with that namespace. An exception undoes the changes."""
    build = builtins.__build_class__
    changed: dict[type, dict[str, Any]] = {}

    def build_or_reuse(body: FunctionType, name: str, *bases: Any, **options: Any) -> Any:
        new, old = build(body, name, *bases, **options), before.get(name)
        is_same = body.__globals__ is namespace and body.__qualname__ == name and is_defined_in(old, namespace, name)
        if not is_same or not isinstance(old, type) or type(old) is not type(new) or old.__bases__ != new.__bases__:
            return new
        if isinstance(old, EnumMeta):
            return old if _outline(old) == _outline(new) else new
        if not _is_plain(old) or not _is_plain(new):
            return new
        changed.setdefault(old, dict(vars(old)))
        _fill(old, dict(vars(new)))
        if "__class__" in body.__code__.co_cellvars:  # `super()` finds its class in that cell.
            for cell in gc.get_referrers(new):
                if type(cell) is CellType:
                    cell.cell_contents = old
        return old

    builtins.__build_class__ = build_or_reuse  # type: ignore[assignment]
    try:
        yield
    except BaseException:
        for old, contents in changed.items():
            _fill(old, contents)
        raise
    finally:
        builtins.__build_class__ = build


def is_defined_in(value: object, namespace: dict[str, Any], name: str) -> bool:
    return issubclass(type(value), type) and (value.__module__, value.__qualname__) == (namespace["__name__"], name)  # type: ignore[attr-defined]


def _outline(enum: Any) -> object:
    return {name: member.value for name, member in enum.__members__.items()}, set(vars(enum))


def _is_plain(kind: type) -> bool:
    """Slots fix the layout of objects. A metaclass or a base may have registered the new class somewhere."""
    is_watched = any("__init_subclass__" in vars(base) for base in kind.__mro__[1:] if base not in (object, Generic))
    return type(kind) in (type, ABCMeta) and "__slots__" not in vars(kind) and not is_watched


def _fill(kind: type, contents: dict[str, Any]) -> None:
    for name in set(vars(kind)) - set(contents) - _KEPT:
        delattr(kind, name)
    for name in set(contents) - _KEPT:
        setattr(kind, name, contents[name])
