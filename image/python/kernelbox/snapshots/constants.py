"""Finds the objects that a library keeps for all its users, such as a default style that every figure refers to."""

import sys
from collections.abc import Iterator

from ..libraries import library_of
from .kinds import package_of


def is_installed(package: str) -> bool:
    file = getattr(sys.modules.get(package), "__dict__", {}).get("__file__")
    return package not in sys.stdlib_module_names and type(file) is str and library_of(file) is not None


def ids_in(package: str) -> set[int]:
    """Of the attributes of its modules and classes, and of the values of those that are dicts."""
    found: set[int] = set()
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] == package:
            for value in _attributes(module, package):
                found.add(id(value))
                if issubclass(type(value), dict):
                    found.update(map(id, dict.values(value)))  # type: ignore[arg-type]
    return found


def _attributes(module: object, package: str) -> Iterator[object]:
    for value in list(getattr(module, "__dict__", {}).values()):
        yield value
        if issubclass(type(value), type) and package_of(value) == package:
            yield from vars(value).values()
