"""Adapts a library when a cell first imports it, so that the kernel's start does not pay for the import."""

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

Adapter = Callable[[ModuleType], None]

_adapters: dict[str, list[Adapter]] = {}


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in _adapters:
            return None
        # Not only the usual finder: the default image has a hook of its own for matplotlib's fonts.
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        spec = next(
            filter(None, (each.find_spec(name, path, target) for each in later if hasattr(each, "find_spec"))), None
        )
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_adapt(module: ModuleType) -> None:
                execute(module)
                for adapt in _adapters.get(module.__name__, ()):
                    adapt(module)

            spec.loader.exec_module = execute_and_adapt  # type: ignore[method-assign]
        return spec


def after_import(name: str, adapt: Adapter) -> None:
    if not _adapters:
        sys.meta_path.insert(0, _Finder())
    _adapters.setdefault(name, []).append(adapt)
