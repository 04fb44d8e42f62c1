"""Runs a module's file again in the same module object, so that everything that holds the module sees the new code."""

import gc
import importlib
import sys
from typing import NamedTuple

from . import classes, functions, importers, sources

_OF_THE_IMPORT_SYSTEM = ("__name__", "__loader__", "__spec__", "__package__", "__path__", "__file__", "__cached__")


class Leftovers(NamedTuple):
    """What stays as the old code made it."""

    importers: set[str]
    classes: set[str]


def reimport(name: str) -> Leftovers:
    """If the file fails, the module stays as it was. `importlib.reload` would keep names that the file has lost."""
    module, source = sys.modules[name], sources.imported[name]
    namespace, before = vars(module), dict(vars(module))
    for key, value in before.items():
        if key not in _OF_THE_IMPORT_SYSTEM and sys.modules.get(f"{name}.{key}", before) is not value:
            del namespace[key]
    namespace["__doc__"] = None
    importlib.invalidate_caches()
    try:
        with classes.reusing(namespace, before):
            before["__loader__"].exec_module(module)
    except BaseException:
        namespace.clear()
        namespace.update(before)
        sources.imported[name] = source
        raise
    objects = gc.get_objects()
    functions.upgrade(objects, name, source.code, sources.imported[name].code)
    replaced = {
        id(old): key
        for key, old in before.items()
        if classes.is_defined_in(old, namespace, key) and namespace.get(key) is not old
    }
    in_use = {replaced[id(type(each))] for each in objects if id(type(each)) in replaced} if replaced else set()
    return Leftovers(importers.rebind(name, before), in_use)


def forget(name: str) -> None:
    module = sys.modules.pop(name)
    parent, _, child = name.rpartition(".")
    if getattr(sys.modules.get(parent), "__dict__", {}).get(child) is module:
        delattr(sys.modules[parent], child)
