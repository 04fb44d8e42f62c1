"""Finds the variables that hold each other's objects, so that a merge replaces all of them or none."""

import sys
from contextlib import suppress
from typing import Any

from ..shell import Shell
from .arrays import is_array, memory_owner
from .chunks import ChunkSink
from .kinds import Role, role_of
from .pickling import Pickler

_CHANGEABLE = (Role.OBJECT, Role.NATIVE, Role.ARRAY)


def _identity(value: object) -> int:
    return id(memory_owner(value) if is_array(value) else value)


class _Visitor(Pickler):
    """Notes which of the `wanted` identities a value leads to."""

    def __init__(self, shell: Shell, wanted: set[int]) -> None:
        sink = ChunkSink(lambda _: "")
        sink.begin(sys.maxsize)
        super().__init__(sink, shell.namespace, set(), lambda _: None)
        self._wanted = wanted
        self.met: set[int] = set()

    def persistent_id(self, value: object) -> None:
        if (identity := _identity(value)) in self._wanted:
            self.met.add(identity)


def linked_to(names: set[str], values: dict[str, Any], shell: Shell) -> set[str]:
    """Those names, and each of `values` that holds one of them or is held by one, also through others."""
    values = {name: value for name, value in values.items() if role_of(type(value)) in _CHANGEABLE}
    found = set(names)
    if values.keys() <= found or found.isdisjoint(values):
        return found
    wanted = set(map(_identity, values.values()))
    others = {name: _held(value, wanted, shell) for name, value in values.items()}
    reached: set[int] = set()
    while near := [name for name, held in others.items() if name in found or held & reached]:
        found.update(near)
        reached.update(*map(others.pop, near))
    return found


def _held(value: object, wanted: set[int], shell: Shell) -> set[int]:
    visitor = _Visitor(shell, wanted)
    with suppress(Exception):  # What cannot be saved hides the rest.
        visitor.dump(value)
    visitor.leave_no_trace()
    return visitor.met
