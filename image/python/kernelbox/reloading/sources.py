"""Knows which of the user's files have been imported, and which have changed since."""

import os
import sys
import time
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import NamedTuple

from ..libraries import library_of
from ..tracebacks import KERNEL_FOLDER

# Cached bytecode is checked by whole seconds, so it can miss an edit to a file that is this young.
_YOUNG_SECONDS = 2

Stamp = tuple[int, int, int] | None


class Source(NamedTuple):
    path: str
    stamp: Stamp
    code: CodeType


imported: dict[str, Source] = {}


def _stamp(path: str) -> Stamp:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def track() -> None:
    read_code = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        path = loader.path
        if library_of(path) or path.startswith(KERNEL_FOLDER):
            return read_code(loader, name)
        stamp = _stamp(path)
        may_use_cache = name not in imported and stamp and time.time() - stamp[0] / 1e9 > _YOUNG_SECONDS
        code = read_code(loader, name) if may_use_cache else loader.source_to_code(loader.get_data(path), path)
        if code:
            imported[name] = Source(path, stamp, code)
        return code

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign,assignment]


def in_use() -> dict[str, Source]:
    """In the order in which their imports ended, so a module comes after those that it imports."""
    modules = [(name, module) for name, module in list(sys.modules.items()) if name in imported]
    return {
        name: imported[name]
        for name, module in modules
        if getattr(module, "__dict__", {}).get("__file__") == imported[name].path
    }


def edited() -> dict[str, Stamp]:
    changed = {name: now for name, source in list(imported.items()) if (now := _stamp(source.path)) != source.stamp}
    # This runs before most statements, so it goes through `sys.modules` only after an edit.
    return {name: changed[name] for name in in_use() if name in changed} if changed else {}
