"""Knows which of the user's files have been imported, which have changed since, and which import those."""

import ast
import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType

from ..libraries import library_of
from ..tracebacks import KERNEL_FOLDER

# Cached bytecode is checked by whole seconds, so it can miss an edit to a file that is this young.
_YOUNG_SECONDS = 2

Stamp = tuple[int, int, int] | None
imported: dict[str, tuple[str, Stamp]] = {}


def stamp(path: str) -> Stamp:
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
        now, is_first = stamp(path), name not in imported
        imported[name] = path, now
        if is_first and now and time.time() - now[0] / 1e9 > _YOUNG_SECONDS:
            return read_code(loader, name)
        return loader.source_to_code(loader.get_data(path), path)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign,assignment]


def _in_use() -> dict[str, tuple[str, Stamp]]:
    return {
        name: source
        for name, source in list(imported.items())
        if getattr(sys.modules.get(name), "__dict__", {}).get("__file__") == source[0]
    }


def edited() -> dict[str, Stamp]:
    return {name: now for name, (path, before) in _in_use().items() if (now := stamp(path)) != before}


def with_importers(names: set[str]) -> set[str]:
    """Those modules, and every module that may have copied something from them."""
    texts = {}
    for name, (path, _) in _in_use().items():
        with suppress(OSError):
            texts[name] = Path(path).read_bytes()
    imports: dict[str, set[str]] = {}
    found, pending = set(names), list(names)
    while pending:
        module = pending.pop()
        for name, text in texts.items():
            # Parsing every file of a large project would take seconds.
            if name not in found and (module.rpartition(".")[2].encode() in text or name.startswith(f"{module}.")):
                if name not in imports:
                    imports[name] = _imports_of(name, text)
                if module in imports[name]:
                    found.add(name)
                    pending.append(name)
    return found


def _imports_of(name: str, text: bytes) -> set[str]:
    found: set[str] = set()
    with suppress(SyntaxError, ValueError, ImportError):
        for node in _run_at_import(ast.parse(text)):
            if isinstance(node, ast.Import):
                found.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                source = resolve_name("." * node.level + (node.module or ""), sys.modules[name].__package__)
                members = [f"{source}.{alias.name}" for alias in node.names]
                found.update(member if member in sys.modules else source for member in members)
    return found


def _run_at_import(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.expr):
            yield child
            yield from _run_at_import(child)
