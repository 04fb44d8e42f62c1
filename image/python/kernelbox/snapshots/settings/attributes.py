"""Names that cells added to `builtins`, and attributes that they assigned on a module or on what a module holds."""

import ast
import builtins
import importlib
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any, NamedTuple

from ...absent import ABSENT
from ...reloading import sources
from .frozen import Same
from .tracker import Setting, Values, each_key, put_attribute

# A module's name, and the attributes that lead from it to the one that was assigned.
Place = tuple[str, ...]

# These belong to each shell, or have a setting of their own.
_NOT_FOLLOWED = {("sys", name) for name in ("stdout", "stderr", "stdin", "path", "argv", "modules")}
_NOT_FOLLOWED |= {("pandas", "options"), ("mpmath", "mp"), ("logging", "root"), ("plotly.io", "templates")}


class _Original(NamedTuple):
    owner: Any
    value: Any
    #: The module's source, if it is the project's. Running an edited file again replaces what cells assigned.
    source: object


_originals: dict[Place, _Original] = {}
_first_builtins: Values = {}


def watch(statement: ast.stmt, namespace: dict[str, Any]) -> None:
    """Called before a statement runs, while the attributes that it may assign still have their own values."""
    for target, name in _assignments(statement):
        path = [name]
        while isinstance(target, ast.Attribute):
            path.insert(0, target.attr)
            target = target.value
        if isinstance(target, ast.Name) and (place := _place_of(namespace.get(target.id), path)):
            _note_original(place)


def _assignments(statement: ast.stmt) -> Iterator[tuple[ast.expr, str]]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            yield node.value, node.attr
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "setattr" and len(node.args) == 3:
            if isinstance(name := node.args[1], ast.Constant) and isinstance(name.value, str):
                yield node.args[0], name.value


def _place_of(root: object, path: list[str]) -> Place | None:
    if issubclass(type(root), type):  # As after `from pathlib import Path`.
        path = [*vars(type)["__qualname__"].__get__(root).split("."), *path]
        root = sys.modules.get(vars(root).get("__module__", ""))
    if not isinstance(root, ModuleType):
        return None
    while len(path) > 1 and isinstance(inner := vars(root).get(path[0]), ModuleType):
        root, path = inner, path[1:]
    place = vars(root).get("__name__", ""), *path
    is_followed = place[:2] not in _NOT_FOLLOWED and not place[0].startswith(("__main__", "__dsh__", "builtins"))
    return place if is_followed and sys.modules.get(place[0]) is root else None


def _note_original(place: Place) -> _Original | None:
    source = sources.imported.get(place[0])
    if place not in _originals or _originals[place].source is not source:
        owner: Any = sys.modules[place[0]]
        for name in place[1:-1]:
            owner = _members(owner).get(name)
        if owner is None:
            return None
        _originals[place] = _Original(owner, _members(owner).get(place[-1], ABSENT), source)
    return _originals[place]


def _members(owner: object) -> Any:
    """Without running any of the object's code."""
    try:
        return vars(owner) if issubclass(type(owner), type) else object.__getattribute__(owner, "__dict__")
    except AttributeError:
        return {}


def _read_attributes(_: Any) -> Values:
    found = {}
    for place, (owner, original, source) in _originals.items():
        value = _members(owner).get(place[-1], ABSENT)
        if value is not original and sources.imported.get(place[0]) is source:
            found[place] = None if value is ABSENT else (Same(value),)
    return found


def _write_attribute(_: Any, place: Place, held: Any) -> None:
    """`held` is the value in a tuple, or None if a cell deleted the attribute."""
    importlib.import_module(place[0])
    original = _note_original(place)
    if original is None:
        raise LookupError(f"{'.'.join(place[:-1])} is gone")
    put_attribute(original.owner, place[-1], original.value if held is ABSENT else held[0] if held else ABSENT)


def _read_builtins(_: Any) -> Values:
    now = vars(builtins)
    if not _first_builtins:
        _first_builtins.update(now)
    return {name: Same(value) for name, value in now.items() if _first_builtins.get(name, ABSENT) is not value}


def _write_builtin(_: Any, name: str, value: Any) -> None:
    put_attribute(builtins, name, _first_builtins.get(name, ABSENT) if value is ABSENT else value)


SETTINGS = (
    Setting("names added to builtins", "builtins", _read_builtins, each_key(_write_builtin), holds_data=True),
    Setting("attributes assigned on modules", "sys", _read_attributes, each_key(_write_attribute), holds_data=True),
)
