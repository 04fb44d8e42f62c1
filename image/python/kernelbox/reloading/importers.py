"""Binds again the names that cells and other modules took from a module. Their own code does not run again."""

import ast
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType
from typing import Any

from ..absent import ABSENT
from ..shell import OPEN_SHELLS
from . import sources

# The module and the attribute, by the name that `from module import attribute` bound.
Origins = dict[str, tuple[str, str]]


def rebind(module: str, before: dict[str, Any]) -> set[str]:
    """`before` has the module's earlier values. Returns the modules that used a changed value as they were imported."""
    now = vars(sys.modules[module])
    changed = {name: old for name, old in before.items() if not _is_same(old, now.get(name, ABSENT))}
    changed.pop("__doc__", None)
    for shell in list(OPEN_SHELLS):
        starred = {name: (module, name) for name in changed if module in shell.starred and name[0] != "_"}
        origins = starred | shell.origins
        for name, identity in shell.copied_imports.items():
            origin, attribute = origins.get(name, ("", ""))
            if origin == module and attribute in changed and id(shell.namespace.get(name, ABSENT)) == identity:
                shell.namespace[name] = changed[attribute]
        _rebind(shell.namespace, origins, module, changed)
    outdated = set()
    for name, source in sources.in_use().items():
        if name != module and _may_take(changed, module, name, source.code) and (tree := _parse(source.path)):
            origins, aliases = _imports_of(name, tree, module, changed)
            rebound = _rebind(vars(sys.modules[name]), origins, module, changed)
            if any(_uses(node, set(rebound), aliases, changed) for node in _run_at_import(tree)):
                outdated.add(name)
            if rebound:
                outdated |= rebind(name, rebound)
    return outdated


def _is_same(old: object, new: object) -> bool:
    """A restored number or string is a copy."""
    return old is new or (type(old) is type(new) and type(old) in (int, float, str, bytes) and old == new)


def _rebind(namespace: dict[str, Any], origins: Origins, module: str, changed: dict[str, Any]) -> dict[str, Any]:
    """Leaves a name that has been assigned since. Returns the earlier values of the others."""
    now, rebound = vars(sys.modules[module]), {}
    for name, (source, attribute) in origins.items():
        if source == module and attribute in changed and _is_same(changed[attribute], namespace.get(name, ABSENT)):
            rebound[name] = namespace[name]
            if attribute in now:
                namespace[name] = now[attribute]
            else:
                del namespace[name]
    return rebound


def _may_take(changed: dict[str, Any], module: str, importer: str, code: CodeType) -> bool:
    """To parse every file of a large project would take many seconds."""
    if not changed or (changed.keys().isdisjoint(code.co_names) and ("*",) not in code.co_consts):
        return False
    last = module.rpartition(".")[2]
    return importer.startswith(f"{module}.") or any(name.rpartition(".")[2] == last for name in code.co_names)


def _parse(path: str) -> ast.Module | None:
    with suppress(OSError, SyntaxError, ValueError):
        return ast.parse(Path(path).read_bytes())
    return None


def _imports_of(name: str, tree: ast.Module, module: str, changed: dict[str, Any]) -> tuple[Origins, set[str]]:
    """What it takes from the module, and the names by which it knows the module itself."""
    origins: Origins = {}
    aliases: set[str] = set()
    for node in _run_at_import(tree):
        if isinstance(node, ast.Import):
            aliases.update(each.asname or each.name for each in node.names if each.name == module)
        elif isinstance(node, ast.ImportFrom):
            with suppress(ImportError):
                source = resolve_name("." * node.level + (node.module or ""), sys.modules[name].__package__)
                for each in node.names:
                    if f"{source}.{each.name}" == module:
                        aliases.add(each.asname or each.name)
                    elif source == module and each.name == "*":
                        origins.update((key, (module, key)) for key in changed if key[0] != "_")
                    elif source == module:
                        origins[each.asname or each.name] = module, each.name
    return origins, aliases


def _uses(node: ast.AST, rebound: set[str], aliases: set[str], changed: dict[str, Any]) -> bool:
    if isinstance(node, ast.Attribute):
        return node.attr in changed and ast.unparse(node.value) in aliases
    return isinstance(node, ast.Name) and node.id in rebound


def _run_at_import(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        children = [*node.decorator_list, *node.args.defaults]
    else:
        children = [] if isinstance(node, ast.Lambda) else list(ast.iter_child_nodes(node))  # type: ignore[arg-type]
    for child in children:
        yield child
        yield from _run_at_import(child)
