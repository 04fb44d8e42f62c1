"""
Finds which variables share objects, and whether anything else leads to those objects.

It counts the references that it meets to each object, as the garbage collector does. If an object has more than that,
then a module, a thread or a task holds it, and can change it without naming a variable. So wherever the search stops
early, it errs towards saving too often.
"""

import builtins
import gc
import math
import sys
import weakref
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import compress
from types import BuiltinFunctionType, FrameType, FunctionType
from typing import Any

from __dsh__ import shared

from .. import memory
from ..shell import Shell
from ..tracebacks import KERNEL_FOLDER
from . import arrays, constants, head, kinds, mentions
from .effort import Effort
from .kinds import ATOMS, CONTAINERS, Role
from .ledger import Group
from .texts import SharedTexts

_BATCH = 20_000
_BYTES_PER_REFERENCE = 2
_MAX_FROZEN_DEPTH = 8
_DYNAMIC_BUILTINS = {id(each) for each in (eval, exec, globals, locals, vars)}
# Names that are bound to the same one of these are not connected by that.
_SMALL_ATOMS = {type(None), bool, int, float}


def _reference_counts(objects: list[Any]) -> list[int]:
    return list(map(sys.getrefcount, objects))


#: What `_reference_counts` gives for an object that only the list holds.
_UNREFERENCED = _reference_counts([[]])[0]


@dataclass(eq=False)
class Found:
    """A group, with what pickling it needs to know."""

    group: Group
    #: By name, roughly the least that the objects take which it led to first.
    sizes: dict[str, int]
    #: Made only of types that a restore can rely on.
    is_trusted: bool = True
    #: It holds the namespace or a NaN, whose identity only a slower pickler keeps.
    has_bare_identities: bool = False
    #: The ids of its objects that have several references.
    shared_ids: set[int] = field(default_factory=set)

    def absorb(self, other: "Found") -> None:
        self.group.names += other.group.names
        self.group.mentions |= other.group.mentions
        self.group.namespace_holders += other.group.namespace_holders
        self.group.is_exposed |= other.group.is_exposed
        self.group.is_plain &= other.group.is_plain
        self.group.is_inert &= other.group.is_inert
        self.sizes |= other.sizes
        self.is_trusted &= other.is_trusted
        self.has_bare_identities |= other.has_bare_identities
        self.shared_ids |= other.shared_ids


class Graph:
    def __init__(self, shell: Shell, effort: Effort) -> None:
        self._shell = shell
        self._effort = effort
        self._roots: list[Found] = []
        self._joined: list[int] = []
        # An object with a single reference is met once and shared by nothing, so only the others are recorded.
        self._objects: list[Any] = []
        self._owners: dict[int, int] = {}
        self._counts: Counter[int] = Counter()
        self._leaves: dict[int, Any] = {id(vars(builtins)): None}
        self._packages: set[str] = set()
        self._constant_roots: dict[int, int] = {}
        self._weak_references: set[int] = set()
        self._index_arrays: dict[int, int] = {}
        self._index_holders: set[tuple[int, int]] = set()
        self._texts = SharedTexts()
        self._pending: list[tuple[Role, list[Any]]] = []

    def add(self, name: str, get: Callable[[str], Any]) -> None:
        """Takes a function, since a value that is passed down would have more references."""
        self._joined.append(len(self._roots))
        self._roots.append(Found(Group([name], is_plain=True, is_inert=True), {name: 0}))
        if type(get(name)) not in _SMALL_ATOMS:
            self._join(self._constant_roots.setdefault(id(get(name)), len(self._roots) - 1))
        self._meet([get(name)])
        while self._pending:
            role, batch = self._pending.pop()
            self._meet(gc.get_referents(*batch) if role in _SEEN_BY_COLLECTOR else self._contents(role, batch))

    def finish(self, other_references: Iterable[int]) -> tuple[list[Found], set[int]]:
        """Returns the groups, and the ids of the objects that something else refers to."""
        self._counts.update(other_references)
        self._counts.update(base for view, base in self._index_arrays.items() if view not in self._owners)
        for base, root in self._index_holders:  # Labels that are a view of another variable's data.
            self._join(self._owners.get(base, root), root)
        for pair in self._texts.sharers():
            self._join(*pair)
        exposed = set()
        for value, count in zip(self._objects, _reference_counts(self._objects), strict=True):
            found = self._roots[self._owners[id(value)]]
            if self._counts[id(value)] > 1:
                found.shared_ids.add(id(value))
            is_held = count - _UNREFERENCED > self._counts[id(value)] or self._has_unknown_weak_reference(value)
            if is_held and not arrays.is_constant(value):
                found.group.is_exposed = True
                exposed.add(id(value))
        groups: dict[int, Found] = {}
        for index, found in enumerate(self._roots):
            found.group.is_inert &= found.is_trusted
            first = groups.setdefault(self._first_of(index), found)
            if first is not found:
                first.absorb(found)
        return list(groups.values()), exposed

    def _meet(self, referents: list[Any]) -> None:
        """Follows one reference to each of these. It empties the list, which would count as a reference."""
        self._effort.follow(len(referents))
        self._add_size(_BYTES_PER_REFERENCE * len(referents))
        present = set(map(type, referents))
        if float in present:
            self._meet_nans([each for each in referents if type(each) is float and math.isnan(each)])
        if present & {str, bytes}:
            self._add_size(self._texts.meet(referents, len(self._roots) - 1))
        by_kind = _by_kind(referents) if present - ATOMS else []
        referents.clear()
        for objects in by_kind:
            self._meet_alike(objects)

    def _meet_nans(self, nans: list[float]) -> None:
        """A NaN is found only by its identity, so what shares one is saved together. A module's is found again."""
        counts = _reference_counts(nans)
        held = {id(each) for each, count in zip(nans, counts, strict=True) if count > _UNREFERENCED + 2}
        self._roots[-1].has_bare_identities |= bool(held)
        for identity in held and held - {id(math.nan), id(getattr(sys.modules.get("numpy"), "nan", None))}:
            self._join(self._constant_roots.setdefault(identity, len(self._roots) - 1))

    def _meet_alike(self, objects: list[Any]) -> None:
        kind, found = type(objects[0]), self._roots[-1]
        role = kinds.role_of(kind)
        if kind not in CONTAINERS:
            found.group.is_plain = False
            found.is_trusted &= kinds.is_trusted(kind)
        if role is Role.LEAF:
            self._add_size(arrays.arrow_bytes(objects))
            found.group.is_inert &= not arrays.have_objects_as_categories(objects)
            return
        if not found.is_trusted and not kinds.is_trusted(kind):
            self._learn_constants(kinds.package_of(kind))
        if role is Role.NATIVE:
            found.group.is_exposed = True
        if kind is bytearray:
            self._add_size(sum(map(len, objects)))
        is_recorded = [count > _UNREFERENCED + 1 for count in _reference_counts(objects)]
        if role not in _SEEN_BY_COLLECTOR and role is not Role.ARRAY:
            is_recorded = [True] * len(objects)
        elif kind.__weakrefoffset__:
            is_recorded = list(map(any, zip(is_recorded, map(weakref.getweakrefcount, objects), strict=True)))
        recorded = list(compress(objects, is_recorded))
        self._counts.update(map(id, recorded))
        fresh = [each for each, has_record in zip(objects, is_recorded, strict=True) if not has_record]
        fresh += [each for each in {id(each): each for each in recorded}.values() if self._record(each, role)]
        self._pending += [(role, fresh[start : start + _BATCH]) for start in range(0, len(fresh), _BATCH)]

    def _learn_constants(self, package: str) -> None:
        """They are the state of modules, and would otherwise expose all that refers to them."""
        if package not in self._packages and constants.is_installed(package):
            found = self._effort.search(lambda: constants.ids_in(package))
            self._leaves |= dict.fromkeys(found.difference(map(id, list(self._shell.namespace.values()))))
        self._packages.add(package)

    def _record(self, value: Any, role: Role) -> bool:
        """Returns whether it is new, and must be looked into."""
        if (owner := self._owners.get(id(value))) is not None:
            self._join(owner)
            return False
        if self._is_leaf(value, role):
            return False
        self._owners[id(value)] = len(self._roots) - 1
        self._objects.append(value)
        return True

    def _is_leaf(self, value: Any, role: Role, depth: int = 0) -> bool:
        found, shell = self._roots[-1], self._shell
        if value is shell.namespace and depth == 0:
            found.has_bare_identities = True
            found.group.namespace_holders.append(0)
        if value is shell.namespace or value is shell.module or id(value) in _DYNAMIC_BUILTINS:
            found.group.mentions.add(mentions.EVERYTHING)
        elif value is shell.interpreter.outputs:
            found.group.mentions.add("Out")
        elif value is shared:
            found.group.mentions.add(mentions.SHARED)
        elif role is Role.MACHINERY:
            if kinds.package_of(type(value)) == "IPython":
                found.group.mentions.add(mentions.EVERYTHING)
        elif id(value) not in self._leaves:
            if not self._is_constant(value, role, depth):
                return False
            self._leaves[id(value)] = value
        return True

    def _is_constant(self, value: Any, role: Role, depth: int) -> bool:
        kind = type(value)
        if role is Role.FROZEN:
            is_alias = kinds.package_of(kind) == "typing" and hasattr(value, "__args__")
            inner = [value.__origin__, *value.__args__] if is_alias else gc.get_referents(value)
            if is_alias:
                memory.clear_typing_caches()
            elif kind is BuiltinFunctionType:
                inner = [value.__self__]
            return depth < _MAX_FROZEN_DEPTH and all(
                type(each) in ATOMS or self._is_leaf(each, kinds.role_of(type(each)), depth + 1) for each in inner
            )
        if role is Role.FRAME:
            return bool(value.f_code.co_filename.startswith(KERNEL_FOLDER))
        if role is Role.MODULE:
            return head.reference(value) is not None
        if role is Role.FUNCTION and value.__globals__ is not self._shell.namespace:
            has_state = value.__closure__ or value.__defaults__ or value.__kwdefaults__ or vars(value)
            if head.reference(value) or (not has_state and kinds.is_module_namespace(value.__globals__)):
                return True
        if role in (Role.CLASS, Role.FUNCTION, Role.CACHED_FUNCTION):
            return kinds.is_found_by_name(value)
        return role is Role.LEAF or (kind not in CONTAINERS and kinds.marker_place(value) is not None)

    def _contents(self, role: Role, batch: list[Any]) -> list[Any]:
        ways: dict[Role, Callable[[Any], Iterable[Any]]] = {
            Role.FUNCTION: self._function_contents,
            Role.FRAME: self._frame_contents,
            Role.ARRAY: self._array_contents,
            Role.INDEX: self._index_contents,
            Role.METHOD: _method_contents,
            Role.CACHED_FUNCTION: _cached_function_contents,
            Role.WEAK_REFERENCE: self._weak_reference_contents,
        }
        follow = ways.get(role, gc.get_referents)
        if role is Role.CLASS:
            self._roots[-1].is_trusted = False
        return [each for value in batch for each in follow(value)]

    def _function_contents(self, function: FunctionType) -> list[Any]:
        group, scope = self._roots[-1].group, function.__globals__
        self._roots[-1].is_trusted = False
        if scope is self._shell.namespace:
            group.namespace_holders.append(id(function))
            group.mentions |= mentions.in_function(function.__code__)
        elif scope.get("__name__") == "__main__":  # Another agent's, whose variables are saved with it.
            group.is_exposed = True
        elif not kinds.is_module_namespace(scope):
            return gc.get_referents(function)
        return [each for each in gc.get_referents(function) if each is not scope]

    def _frame_contents(self, frame: FrameType) -> list[Any]:
        """Those of a kept exception. Code that reaches the namespace through one names `f_globals` or `f_locals`."""
        contents = gc.get_referents(frame)
        holders = [id(frame) for each in contents if each is self._shell.namespace]
        self._roots[-1].group.namespace_holders += holders
        return [each for each in contents if each is not frame.f_globals]

    def _array_contents(self, array: Any) -> Iterator[Any]:
        """The collector sees only the attributes of a subclass."""
        yield from gc.get_referents(array)
        if array.base is not None or not arrays.is_array(array):
            yield array.base
            return
        plain = arrays.as_plain(array)
        self._add_size(plain.nbytes if not plain.dtype.hasobject else 0)
        if plain.dtype.kind == "O":
            self._effort.follow(plain.size)
            if not arrays.holds_only_atoms(plain):
                roles = map(kinds.role_of, set(map(type, plain.flat)))
                self._roots[-1].group.is_inert &= all(role is Role.LEAF for role in roles)
                yield from plain.flat
        elif plain.dtype.kind == "V" and plain.dtype.hasobject:
            self._roots[-1].group.is_exposed, self._roots[-1].group.is_inert = True, False

    def _index_contents(self, index: Any) -> list[Any]:
        """Its labels cannot change. To follow them would connect every table with all that was computed from it."""
        if arrays.has_objects_as_labels(index):
            return gc.get_referents(index)
        views = dict(arrays.views_under(index))
        self._index_arrays |= views
        self._index_holders.update((base, len(self._roots) - 1) for base in views.values())
        return []

    def _weak_reference_contents(self, reference: weakref.ref[Any]) -> list[Any]:
        self._weak_references.add(id(reference))
        target = weakref.ref.__call__(reference)
        if target is not None and (role := kinds.role_of(type(target))) is not Role.LEAF and self._record(target, role):
            self._pending.append((role, [target]))
        return gc.get_referents(reference)

    def _has_unknown_weak_reference(self, value: Any) -> bool:
        kind = type(value)
        if not kind.__weakrefoffset__ or issubclass(kind, type) or arrays.is_pandas_internal(kind):
            return False
        return not self._weak_references.issuperset(map(id, weakref.getweakrefs(value)))

    def _add_size(self, size: int) -> None:
        found = self._roots[-1]
        found.sizes[found.group.names[0]] += size

    def _join(self, index: int, other: int = -1) -> None:
        first, second = sorted((self._first_of(index), self._first_of(other % len(self._roots))))
        self._joined[second] = first

    def _first_of(self, index: int) -> int:
        while self._joined[index] != index:
            self._joined[index] = self._joined[self._joined[index]]
            index = self._joined[index]
        return index


_SEEN_BY_COLLECTOR = (Role.OBJECT, Role.FROZEN, Role.NATIVE)


def _method_contents(method: Any) -> list[Any]:
    """An enum has such a method of the library, and so shares that function's annotations."""
    contents = [method.__func__, *vars(method).values()]
    return [] if kinds.is_found_by_name(method.__func__) else contents


def _cached_function_contents(function: Any) -> list[Any]:
    """Without a marker and a class that all such functions have."""
    common = type(function.cache_info())
    return [each for each in gc.get_referents(function) if type(each) is not object and each is not common]


def _by_kind(objects: list[Any]) -> list[list[Any]]:
    by_kind = defaultdict(list)
    for each in objects:
        if (kind := type(each)) not in ATOMS:
            by_kind[kind].append(each)
    return list(by_kind.values())
