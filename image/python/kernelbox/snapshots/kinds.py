"""Says of each type how `graph` must treat its objects."""

import functools
import sys
import types
import weakref
from enum import Enum, auto
from typing import Any

ATOMS = frozenset({type(None), bool, int, float, complex, str, bytes})
CONTAINERS = frozenset({list, dict, set, tuple, frozenset, bytearray})
CachedFunctionType = type(functools.cache(len))


class Role(Enum):
    #: It cannot change, or it is found again by name.
    LEAF = auto()
    #: It holds what the garbage collector sees in it.
    OBJECT = auto()
    #: Such an object that cannot change itself. It is a leaf if it holds only leaves.
    FROZEN = auto()
    #: Such an object whose state in C other objects may share, unseen.
    NATIVE = auto()
    #: It leads into the kernel, or through the whole process, and is not followed.
    MACHINERY = auto()
    CLASS = auto()
    FUNCTION = auto()
    #: A static method or a class method.
    METHOD = auto()
    CACHED_FUNCTION = auto()
    FRAME = auto()
    MODULE = auto()
    WEAK_REFERENCE = auto()
    ARRAY = auto()
    INDEX = auto()


_EXACT: dict[type, Role] = {
    **dict.fromkeys([*ATOMS, range, types.CodeType, types.EllipsisType, types.NotImplementedType], Role.LEAF),
    **dict.fromkeys([list, dict, set, bytearray], Role.OBJECT),
    **dict.fromkeys([tuple, frozenset, slice, types.GenericAlias, types.UnionType], Role.FROZEN),
    **dict.fromkeys([types.BuiltinFunctionType, types.MethodType, types.MethodWrapperType], Role.FROZEN),
    **dict.fromkeys([types.MethodDescriptorType, types.WrapperDescriptorType], Role.FROZEN),
    types.FrameType: Role.FRAME,
    **dict.fromkeys([staticmethod, classmethod], Role.METHOD),
    CachedFunctionType: Role.CACHED_FUNCTION,
    types.FunctionType: Role.FUNCTION,
}
_BY_BUILT_IN_BASE: dict[type, Role] = {
    type: Role.CLASS,
    types.ModuleType: Role.MODULE,
    weakref.ref: Role.WEAK_REFERENCE,
}
#: By the package and name of a base class, since their modules may not have been imported.
_BY_BASE: dict[str, Role] = {
    "numpy.ndarray": Role.ARRAY,
    "numpy.void": Role.ARRAY,  # A row of a structured array, which writes through to that array.
    "pandas.Index": Role.INDEX,
    "typing._GenericAlias": Role.FROZEN,
    **dict.fromkeys(["asyncio.AbstractEventLoop", "threading.Thread", "_contextvars.Context"], Role.MACHINERY),
    "IPython.InteractiveShell": Role.MACHINERY,
    **dict.fromkeys(["mmap.mmap", "_ctypes._CData"], Role.NATIVE),
    **dict.fromkeys(
        (
            "datetime.date datetime.time datetime.timedelta datetime.tzinfo decimal.Decimal fractions.Fraction "
            "pathlib.PurePath re.Pattern uuid.UUID logging.Logger typing._Final typing.TypeVar typing.ParamSpec "
            "numpy.generic numpy.dtype numpy.ufunc numpy._ArrayFunctionDispatcher sympy.Basic "
            "pandas.ExtensionDtype pandas.BaseOffset pandas.NAType pandas.Period pandas.Interval "
            "functools._lru_list_elem "
            "_cython.cython_function_or_method _abc._abc_data pandas.BlockPlacement "
            "pandas.BlockValuesRefs pyarrow.DataType pyarrow.Array pyarrow.ChunkedArray pyarrow._Tabular "
            "pyarrow.Schema pyarrow.Scalar matplotlib.RendererBase matplotlib.FT2Font"
        ).split(),
        Role.LEAF,
    ),
}
#: Where two of their objects share state, one refers to the other.
_TRANSPARENT_PACKAGES = {"numpy", "pandas", "pyarrow", "scipy", "sklearn", "matplotlib", "polars", "kiwisolver"}
#: Pickling their objects takes no noticeable time, has no side effects, and does not fail at a restore.
_TRUSTED_PACKAGES = {
    *("builtins", "types", "typing", "abc", "_abc", "enum", "dataclasses", "functools", "collections", "array"),
    *("datetime", "zoneinfo", "dateutil", "decimal", "fractions", "pathlib", "re", "uuid", "random"),
    *("weakref", "_weakref", "_cython", "_io", "_thread", "threading", "socket", "numpy", "pandas", "pyarrow"),
}
_PICKLING_HOOKS = {
    *("__reduce__", "__reduce_ex__", "__getstate__", "__getnewargs__", "__getnewargs_ex__"),
    *("__getattr__", "__getattribute__", "__iter__", "items"),
}
#: By the name of their class.
_SINGLETONS = {
    "RandomState": ("numpy.random.mtrand", "_rand"),
    "Random": ("random", "_inst"),
    "_Environ": ("os", "environ"),
    "RcParams": ("matplotlib", "rcParams"),
    "mappingproxy": ("dataclasses", "_EMPTY_METADATA"),
}
_HEAP_TYPE, _IMMUTABLE_TYPE = 1 << 9, 1 << 8
_EMPTY_CLASS_BYTES = type("Empty", (), {}).__basicsize__

# Keyed by id, since a reference to a cell's class would look like one from a library.
_roles: dict[int, tuple[weakref.ref[type], Role]] = {}


def package_of(kind: Any) -> str:
    package = str(kind.__module__).partition(".")[0]
    return "_cython" if package.startswith("_cython_") else package  # Its name has Cython's version.


def role_of(kind: type) -> Role:
    known = _roles.get(id(kind))
    if known is None or known[0]() is not kind:
        known = _roles[id(kind)] = weakref.ref(kind), _EXACT.get(kind) or _find_role(kind)
    return known[1]


def _find_role(kind: type) -> Role:
    for base, role in _BY_BUILT_IN_BASE.items():
        if issubclass(kind, base):
            return role
    package = package_of(kind)
    if package == "kernelbox":
        return Role.MACHINERY
    for base in kind.__mro__:
        role = _BY_BASE.get(f"{package_of(base)}.{base.__name__}", Role.OBJECT)
        # A cell's subclass of an immutable type may have attributes.
        if role is not Role.OBJECT and (role is not Role.LEAF or kind is base or is_found_by_name(kind)):
            return role
    if issubclass(kind, Enum) and is_found_by_name(kind):
        return Role.LEAF
    native = {package_of(base) for base in kind.__mro__ if is_written_in_c(base)}
    is_known = package in _TRANSPARENT_PACKAGES or not native - _TRANSPARENT_PACKAGES - sys.stdlib_module_names
    return Role.OBJECT if is_known else Role.NATIVE


def is_written_in_c(kind: type) -> bool:
    is_fixed = kind.__flags__ & (_HEAP_TYPE | _IMMUTABLE_TYPE) != _HEAP_TYPE
    return is_fixed or type(vars(kind).get("__new__")) is types.BuiltinFunctionType


def is_found_by_name(value: Any) -> bool:
    """Whether a class or a function belongs to a module, so that pickle stores only its name."""
    if issubclass(type(value), type) and value.__flags__ & (_HEAP_TYPE | _IMMUTABLE_TYPE) != _HEAP_TYPE:
        return True
    module = getattr(value, "__module__", None)
    found: Any = sys.modules.get(module) if type(module) is str and module != "__main__" else None
    for name in getattr(value, "__qualname__", "?").split("."):
        found = getattr(found, "__dict__", {}).get(name)
    return getattr(found, "__func__", found) is value if type(found) in (staticmethod, classmethod) else found is value


def is_module_namespace(scope: dict[str, Any]) -> bool:
    name = scope.get("__name__")
    return type(name) is str and name != "__main__" and getattr(sys.modules.get(name), "__dict__", None) is scope


def is_trusted(kind: type) -> bool:
    return package_of(kind) in _TRUSTED_PACKAGES


def pickles_quietly(kind: type) -> bool:
    """Whether pickling its objects runs no code of a cell, a project or an unknown library."""
    return all(
        is_trusted(base) or (base.__module__ == "__main__" and _PICKLING_HOOKS.isdisjoint(_own_methods(base)))
        for base in kind.__mro__
    )


def _own_methods(kind: type) -> list[str]:
    return [name for name, value in vars(kind).items() if getattr(value, "__module__", None) not in _TRUSTED_PACKAGES]


def marker_place(value: object) -> tuple[types.ModuleType, str] | None:
    """Where a module keeps this object, if it is the module's own state or only a marker like `dataclasses.MISSING`."""
    kind: Any = type(value)
    name, attribute = _SINGLETONS.get(kind.__name__, ("", ""))
    if (module := sys.modules.get(name)) and vars(module).get(attribute) is value:
        return module, attribute
    has_fields = kind.__basicsize__ > _EMPTY_CLASS_BYTES or kind.__itemsize__ or getattr(kind, "__slots__", ())
    if has_fields or kind.__new__ is not object.__new__ or kind.__module__ == "__main__":
        return None
    if kind.__dictoffset__ and kind.__module__ != "dataclasses" and object.__getattribute__(value, "__dict__"):
        return None
    return _markers(kind).get(id(value))


_marker_places: dict[type, tuple[int, dict[int, tuple[types.ModuleType, str]], list[object]]] = {}


def _markers(kind: type) -> dict[int, tuple[types.ModuleType, str]]:
    """Where modules keep their instances of a class, by id. A bare `object()` may be any module's."""
    known = _marker_places.get(kind)
    if known is None or known[0] != len(sys.modules):
        places: dict[int, tuple[types.ModuleType, str]] = {}
        kept_alive = []
        for name in list(sys.modules) if kind is object else [kind.__module__]:
            module = sys.modules.get(name)
            if type(module) is types.ModuleType and not name.startswith(("__main__", "__mp_main__", "__dsh__")):
                for attribute, value in list(vars(module).items()):
                    if type(value) is kind:
                        places.setdefault(id(value), (module, attribute))
                        kept_alive.append(value)
        known = _marker_places[kind] = len(sys.modules), places, kept_alive
    return known[1]
