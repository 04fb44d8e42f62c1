"""Frees the variables of closed shells."""

import gc
import os
import typing
from types import FunctionType, ModuleType
from typing import Any

from __dsh__ import shared

from .code_objects import with_nested

# A full collection can take a second, so it runs only when there may be this much to free.
WORTH_COLLECTING_BYTES = 32 << 20
# Code that uses one of these may reach any variable.
_DYNAMIC_LOOKUPS = {"globals", "eval", "exec", "__main__"}
_DEFINITIONS = (type, FunctionType, ModuleType)
_MODULE_ATTRIBUTES = {"__name__", "__builtins__", "__spec__", "__package__"}


class ClosedShells:
    """Only the garbage collector frees a namespace. It counts objects, so a few large arrays never start it."""

    def __init__(self) -> None:
        self._namespaces: list[dict[str, Any]] = []
        self._low_bytes = resident_bytes() or 0

    def add(self, namespace: dict[str, Any]) -> None:
        self._namespaces.append(namespace)

    def collect(self) -> None:
        resident = resident_bytes()
        if self._namespaces and (resident is None or resident > self._low_bytes + WORTH_COLLECTING_BYTES):
            gc.unfreeze()  # The first shell was frozen with all that start-up made.
            while self._namespaces:
                _delete_unused_variables(self._namespaces.pop())
            # `List[Row]` is cached, and `Row`'s methods hold the namespace.
            clear_typing_caches()
            gc.collect()
            self._low_bytes = resident_bytes() or 0
        else:
            self._namespaces.clear()
            self._low_bytes = min(self._low_bytes, resident or 0)


def clear_typing_caches() -> None:
    for clear_cache in getattr(typing, "_cleanups", ()):
        clear_cache()


def _delete_unused_variables(namespace: dict[str, Any]) -> None:
    """A cache, a task or another agent may hold the shell's functions. Only the variables that those name stay."""
    if any(value is namespace for value in list(vars(shared).values())):
        return
    functions = [each for each in gc.get_referrers(namespace) if type(each) is FunctionType]
    used = {name for function in functions for code in with_nested(function.__code__) for name in code.co_names}
    if not used & _DYNAMIC_LOOKUPS:
        for name, value in list(namespace.items()):
            # Definitions are small, and an annotation in a string may name one.
            if name not in used and name not in _MODULE_ATTRIBUTES and not issubclass(type(value), _DEFINITIONS):
                namespace.pop(name, None)


def resident_bytes() -> int | None:
    """Nothing on a system without /proc."""
    try:
        with open("/proc/self/statm") as statm:
            return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    except OSError:
        return None
