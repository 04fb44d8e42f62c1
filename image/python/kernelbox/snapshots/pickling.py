"""Pickles values so that they work in a new namespace."""

import io
import math
import pickle
import sys
from collections.abc import Callable
from enum import Enum
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

from ..reloading import sources
from . import head, reducers
from .arrays import ArrayReducer, is_array
from .chunks import ChunkSink
from .kinds import CachedFunctionType, marker_place
from .ledger import UnsavableError
from .rebuild import Namespace
from .reducers import classes
from .reducers.rebuild import set_attributes

try:
    from cloudpickle import CloudPickler as _Base
    from cloudpickle.cloudpickle import _DYNAMIC_CLASS_TRACKER_BY_CLASS as _CLASS_IDS
    from cloudpickle.cloudpickle import _DYNAMIC_CLASS_TRACKER_BY_ID as _CLASSES
except ImportError:
    _Base = pickle.Pickler

# Instances of any other class of a cell are ordinary.
_SPECIAL_BASES = (type, Enum, BaseException, io.IOBase, ModuleType)


class Pickler(_Base):  # type: ignore[misc]
    def __init__(
        self, sink: ChunkSink, namespace: dict[str, Any], shared_ids: set[int], check: Callable[[object], None]
    ) -> None:
        """`check` may refuse an object, by raising. It does not see built-in containers, numbers and strings."""
        super().__init__(sink, head.PROTOCOL)
        self.source_files: set[str] = set()
        self._namespace = namespace
        self.arrays = ArrayReducer(sink, shared_ids)
        self._check = check
        self._ordinary_classes: set[type] = set()
        if _Base is not pickle.Pickler:
            # A restored function must see the shell's later variables, not a copy of today's.
            self.globals_ref[id(namespace)] = Namespace()

    def leave_no_trace(self) -> None:
        """pickle notes this in each class, where a cell would find it."""
        for kind in self._ordinary_classes:
            if "__slotnames__" in vars(kind):
                type.__delattr__(kind, "__slotnames__")

    def reducer_override(self, value: Any) -> Any:
        kind = type(value)
        if kind in self._ordinary_classes:  # There may be millions of these.
            return reducers.reduce(value)
        if kind is Namespace:
            return NotImplemented
        if found := head.reference(value):
            return head.resolve, (found,)
        self._check(value)
        if kind.__name__ == "memmap":
            raise UnsavableError("it is mapped to a file")
        for reduce in (self.arrays.reduce, reducers.reduce):
            if (reduction := reduce(value)) is not NotImplemented:
                return reduction
        if issubclass(kind, io.IOBase) and kind not in (io.StringIO, io.BytesIO):
            raise UnsavableError("it holds a file handle")
        if kind is CodeType:
            self.source_files.add(value.co_filename)
        elif kind.__module__ == "__main__" and not issubclass(kind, _SPECIAL_BASES) and not is_array(value):
            self._ordinary_classes.add(kind)
        return self._reduce_definition(value)

    def _reduce_definition(self, value: Any) -> Any:
        kind = type(value)
        from_cell = (kind in (FunctionType, CachedFunctionType) or issubclass(kind, type)) and (
            value.__module__ == "__main__"
        )
        if place := marker_place(value):
            return getattr, place  # A marker such as `dataclasses.MISSING` is nothing but its identity.
        if issubclass(kind, BaseException) and _has_own_arguments(kind):
            # pickle would call `__init__` with the finished message, which fails or wraps it a second time.
            return _with_cause(value, BaseException.__new__, (kind, *value.args), vars(value))
        if issubclass(kind, BaseException) and value.__cause__ and kind.__setstate__ is BaseException.__setstate__:
            return _with_cause(value, *value.__reduce_ex__(head.PROTOCOL))
        if _Base is pickle.Pickler:
            if from_cell:
                raise UnsavableError("saving functions and classes needs cloudpickle in the image")
            return NotImplemented
        if kind is CachedFunctionType and value.__module__ in sources.imported and value.__qualname__.isidentifier():
            # After its file was edited, the module has another object of that name.
            return head.resolve, (("import", f"{value.__module__}:{value.__qualname__}"),)
        if from_cell and kind is CachedFunctionType:
            options = value.cache_parameters()
            arguments = value.__wrapped__, options["maxsize"], options["typed"], type(value.cache_info())
            return kind, arguments, vars(value)
        if kind is CodeType:
            # Newer versions of cloudpickle put this in place of the file's name, by which the source is found.
            make, fields = self.dispatch_table[CodeType](value)
            return make, tuple(value.co_filename if each == "<dynamic-code>" else each for each in fields)
        if kind is ModuleType and value.__name__ != "__main__":
            # One that `sys.modules` lacks. Its functions must see its variables, not a copy of them.
            self.globals_ref.setdefault(id(vars(value)), _VariablesOf(value))
            members = {name: each for name, each in vars(value).items() if name != "__builtins__"}
            return ModuleType, (value.__name__,), members, None, None, set_attributes
        if kind is CellType:
            return _reduce_cell(value)
        if issubclass(kind, Enum) and kind.__module__ == "__main__":
            return kind, (value._value_,), vars(value)
        if from_cell and issubclass(kind, type):
            # Each fork would make up another id, and pickles of one class would come back as several classes.
            _CLASS_IDS.setdefault(value, head.class_id(value))
        reduction = super().reducer_override(value)
        if from_cell and issubclass(kind, type) and issubclass(value, Enum) and reduction is not NotImplemented:
            return _with_whole_members(value, reduction)
        if from_cell and issubclass(kind, type) and reduction is not NotImplemented:
            return classes.mend(value, reduction)
        if kind is not FunctionType or reduction is NotImplemented:
            return reduction
        make, (*arguments, _), (attributes, slots), *rest = reduction
        if value.__globals__ is self._namespace:
            slots["__globals__"] = {}  # They are saved under their own names.
        # cloudpickle gives each function new cells, after which two closures over one variable would drift apart.
        slots["__closure__"] = None
        return make, (*arguments, value.__closure__), (attributes, slots), *rest


class IdentityPickler(Pickler):
    """Also keeps the identity of the namespace and of each NaN. That costs a call for every object."""

    def persistent_id(self, value: object) -> head.Reference | None:
        if type(value) is float and math.isnan(value):
            module = next((name for name in ("numpy", "math") if getattr(sys.modules.get(name), "nan", 0) is value), "")
            return ("import", f"{module}:nan") if module else ("nan", str(id(value)))
        return ("namespace", "") if value is self._namespace else None


def reuse_classes(values: list[Any]) -> None:
    """From now on, loading one of these classes of cells updates it. Loading any other makes a new class."""
    if _Base is pickle.Pickler:
        return
    _CLASSES.clear()
    for value in values:
        if issubclass(type(value), type) and value.__module__ == "__main__":
            _CLASSES[_CLASS_IDS.setdefault(value, head.class_id(value))] = value


class _VariablesOf:
    def __init__(self, module: ModuleType) -> None:
        self._module = module

    def __reduce__(self) -> Any:
        return vars, (self._module,)


def _with_cause(error: BaseException, make: Any, arguments: Any, state: Any = None, *rest: Any) -> Any:
    return make, arguments, {**(state or {}), "__cause__": error.__cause__} if error.__cause__ else state, *rest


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
