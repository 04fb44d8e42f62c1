"""Pickles values so that they work in a new namespace, and notes what they are made of."""

import functools
import io
import pickle
import sys
from collections.abc import Callable
from enum import Enum
from types import BuiltinFunctionType, CellType, CodeType, FunctionType, ModuleType
from typing import Any

from . import head

try:
    from cloudpickle import CloudPickler as _Base
except ImportError:
    _Base = pickle.Pickler

_WITHOUT_IDENTITY = {type(None), bool, int, float, complex, str, bytes, tuple, frozenset, BuiltinFunctionType}
_CACHED_FUNCTION = type(functools.cache(len))
_EMPTY_CLASS_BYTES = type("Empty", (), {}).__basicsize__


class UnsavableError(Exception):
    """Its message is the reason that the model reads."""


class Pickler(_Base):  # type: ignore[misc]
    def __init__(self, file: Any, namespace: dict[str, Any], on_mutable: Callable[[object], None]) -> None:
        super().__init__(file, head.PROTOCOL)
        self.source_files: set[str] = set()
        self._namespace = namespace
        self._on_mutable = on_mutable
        if _Base is not pickle.Pickler:
            # A restored function must see the shell's later variables, not a copy of today's.
            self.globals_ref[id(namespace)] = namespace

    def persistent_id(self, value: Any) -> head.Reference | None:
        kind = type(value)
        if kind in _WITHOUT_IDENTITY:
            return None
        if kind is list or kind is set or (kind is dict and value is not self._namespace):
            self._on_mutable(value)
            return None
        if value is self._namespace:
            return "namespace", ""
        if found := head.reference(value):
            return found
        if kind is CodeType:
            self.source_files.add(value.co_filename)
        elif issubclass(kind, io.IOBase) and kind not in (io.StringIO, io.BytesIO):
            raise UnsavableError("it holds a file handle")
        elif kind.__name__ == "memmap":
            raise UnsavableError("it is mapped to a file")
        elif self._identity_matters(value):
            self._on_mutable(value)
        return None

    def _identity_matters(self, value: Any) -> bool:
        kind = type(value)
        if kind is FunctionType:
            return "<locals>" in value.__qualname__ or value.__globals__ is self._namespace
        # A library's object that hashes by value is immutable, and a class is found again by its own means.
        hasher: object = kind.__hash__
        hashes_by_value = hasher not in (None, object.__hash__) and kind.__module__ != "__main__"
        return not hashes_by_value and not issubclass(kind, type)

    def reducer_override(self, value: Any) -> Any:
        kind = type(value)
        from_cell = (kind in (FunctionType, _CACHED_FUNCTION) or issubclass(kind, type)) and (
            value.__module__ == "__main__"
        )
        if place := _marker_place(value):
            return getattr, place  # A marker such as `dataclasses.MISSING` is nothing but its identity.
        if issubclass(kind, BaseException) and _has_own_arguments(kind):
            # pickle would call `__init__` with the finished message, which fails or wraps it a second time.
            return BaseException.__new__, (kind, *value.args), vars(value)
        if _Base is pickle.Pickler:
            if from_cell:
                raise UnsavableError("saving functions and classes needs cloudpickle in the image")
            return NotImplemented
        if from_cell and kind is _CACHED_FUNCTION:
            options = value.cache_parameters()
            arguments = value.__wrapped__, options["maxsize"], options["typed"], type(value.cache_info())
            return kind, arguments, vars(value)
        if kind is CodeType:
            # Newer versions of cloudpickle put this in place of the file's name, by which the source is found.
            make, fields = self.dispatch_table[CodeType](value)
            return make, tuple(value.co_filename if each == "<dynamic-code>" else each for each in fields)
        if kind is CellType:
            return _reduce_cell(value)
        if issubclass(kind, Enum) and kind.__module__ == "__main__":
            return kind, (value._value_,), vars(value)
        reduction = super().reducer_override(value)
        if from_cell and issubclass(kind, type) and issubclass(value, Enum) and reduction is not NotImplemented:
            return _with_whole_members(value, reduction)
        if kind is not FunctionType or reduction is NotImplemented:
            return reduction
        make, (*arguments, _), (attributes, slots), *rest = reduction
        if value.__globals__ is self._namespace:
            slots["__globals__"] = {}  # They are saved under their own names.
        # cloudpickle gives each function new cells, after which two closures over one variable would drift apart.
        slots["__closure__"] = None
        return make, (*arguments, value.__closure__), (attributes, slots), *rest


def _marker_place(value: object) -> tuple[ModuleType, str] | None:
    """Where a module keeps this object, if it has no state of its own."""
    kind: Any = type(value)
    has_fields = kind.__basicsize__ > _EMPTY_CLASS_BYTES or kind.__itemsize__ or getattr(kind, "__slots__", ())
    if has_fields or kind.__new__ is not object.__new__ or (kind.__dictoffset__ and vars(value)):
        return None
    return _module_level(kind).get(id(value))


@functools.cache
def _module_level(kind: type) -> dict[int, tuple[ModuleType, str]]:
    """Where modules keep their instances of a class, by id. A bare `object()` may be any module's."""
    places: dict[int, tuple[ModuleType, str]] = {}
    for name in list(sys.modules) if kind is object else [kind.__module__]:
        module = sys.modules.get(name)
        if type(module) is ModuleType and not name.startswith(("__main__", "__mp_main__", "__dsh__")):
            for attribute, value in vars(module).items():
                if type(value) is kind:
                    places.setdefault(id(value), (module, attribute))
    return places


def _has_own_arguments(kind: type[BaseException]) -> bool:
    """Whether it has an `__init__` of its own, and no state but `args` and its attributes."""
    base = next(each for each in kind.__mro__ if each.__module__ == "builtins")
    return (
        type(kind.__init__) is FunctionType
        and kind.__reduce__ is BaseException.__reduce__
        and kind.__reduce_ex__ is object.__reduce_ex__
        and base.__basicsize__ == BaseException.__basicsize__
        and not getattr(kind, "__slots__", ())
    )


def _with_whole_members(kind: type[Enum], reduction: Any) -> Any:
    """cloudpickle makes an enum's members from their values alone, and its aliases as plain attributes."""
    make, (bases, name, qualified_name, _, *arguments), (attributes, slots), *rest = reduction
    members = kind.__members__
    values = {key: member._value_ for key, member in members.items()}
    attributes = {key: each for key, each in attributes.items() if key not in members}
    slots = {**slots, "members": list(members.values())}  # Pickling them brings back what `__init__` set.
    return make, (bases, name, qualified_name, values, *arguments), (attributes, slots), *rest


def _reduce_cell(cell: CellType) -> Any:
    """Filled after it is made, since it may hold the function that holds it."""
    try:
        return CellType, (), (None, {"cell_contents": cell.cell_contents})
    except ValueError:
        return CellType, ()
