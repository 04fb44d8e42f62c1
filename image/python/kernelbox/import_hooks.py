"""Adapts a library when a cell first imports it, so that the kernel's start does not pay for the import."""

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

Adapter = Callable[[ModuleType], None]


class _Finder:
    def __init__(self, name: str, adapt: Adapter) -> None:
        self._name = name
        self._adapt = adapt

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == self._name else None
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_adapt(module: ModuleType) -> None:
                execute(module)
                self._adapt(module)

            spec.loader.exec_module = execute_and_adapt  # type: ignore[method-assign]
        return spec


def after_import(name: str, adapt: Adapter) -> None:
    sys.meta_path.insert(0, _Finder(name, adapt))
