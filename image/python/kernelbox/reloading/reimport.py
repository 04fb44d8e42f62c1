"""Imports modules again into the same module objects, so that everything that holds one sees the new code."""

import importlib
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import ModuleType
from typing import Any

from . import sources

Contents = dict[str, dict[str, Any]]


def reimport(names: set[str], deleted: set[str]) -> Contents:
    """
    Returns what the modules held before. If one fails, all stay as they were.

    `importlib.reload` would keep names that the file no longer has, and has no right order for a circle of imports.
    """
    modules = {name: module for name, module in list(sys.modules.items()) if name in names}
    before = {name: dict(vars(module)) for name, module in modules.items()}
    stamps = {name: sources.imported[name] for name in modules}
    waiting = dict(modules)

    def create_module(loader: SourceFileLoader, spec: ModuleSpec) -> ModuleType | None:
        module = waiting.pop(spec.name, None)
        if module:
            held = vars(module).items()
            submodules = {key: each for key, each in held if sys.modules.get(f"{spec.name}.{key}", held) is each}
            vars(module).clear()
            vars(module).update(submodules, __doc__=None)
        return module

    for name in modules:
        parent, _, child = name.rpartition(".")
        if getattr(sys.modules.get(parent), "__dict__", {}).get(child) is sys.modules.pop(name):
            delattr(sys.modules[parent], child)  # Or `from package import module` would find it without an import.
    SourceFileLoader.create_module = create_module  # type: ignore[method-assign,assignment]
    try:
        importlib.invalidate_caches()
        for name in modules:
            if name not in deleted:
                importlib.import_module(name)
    except BaseException:
        _put_back(modules, before)
        sources.imported.update(stamps)
        raise
    finally:
        del SourceFileLoader.create_module
    return before


def _put_back(modules: dict[str, ModuleType], before: Contents) -> None:
    for name, module in modules.items():
        vars(module).clear()
        vars(module).update(before[name])
    sys.modules.update(modules)
    for name, module in modules.items():
        parent, _, child = name.rpartition(".")
        if parent in sys.modules:
            vars(sys.modules[parent]).setdefault(child, module)
