"""
Follows one setting: which of its keys differ from the default, who changed each, and when.

Shells share one process, and so its settings. The latest change wins, as it would have without a restart: a restore or
an undo leaves a key alone if another shell changed it after the change that is being brought back.
"""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from ...absent import ABSENT
from .frozen import Freezer, thaw, unwrap, variables_in

Values = dict[Any, Any]
#: `(key, frozen value, time in nanoseconds, author)` for each key that differs. Part of the snapshot format.
Stored = tuple[tuple[Any, Any, int, str | None], ...]


class Setting(NamedTuple):
    #: What the model reads if it is lost, and its name in a snapshot.
    label: str
    module: str
    #: Gets the module. It runs after most cells, so it may return the module's own dict. Keys are plain data.
    read: Callable[[Any], Values]
    #: Gets the module and the keys to change.
    write: Callable[[Any, Values], object]
    #: Whether each shell has its own, as with context variables.
    per_shell: bool = False
    #: Whether its values may be any data of a shell, which other shells' snapshots must not copy.
    holds_data: bool = False


class _Change(NamedTuple):
    value: Any
    at: int
    #: Stands for one shell in one kernel.
    by: str | None


class Tracker:
    def __init__(self, setting: Setting, subject: object, defaults: Values) -> None:
        self._setting, self._subject = setting, subject
        self._defaults = self._seen = copy(defaults)
        self._changes: dict[Any, _Change] = {}
        # The keys whose stored form can be used again, and the whole if that is true of all.
        self._frozen: Values = {}
        self._stored: Stored | None = ()
        # The former names of the shells that have been restored. Of its changes, a shell's own snapshot has the truth.
        self._restored: set[str] = set()

    def observe(self, by: str | None) -> None:
        now = self._setting.read(self._subject)
        if are_equal(now, self._seen):
            return
        now, at = copy(now), time.time_ns()
        for key in {**self._seen, **now}:
            value = now.get(key, ABSENT)
            if not are_equal(value, self._seen.get(key, ABSENT)):
                self._changes[key] = _Change(value, at, by)
                self._frozen.pop(key, None)
        self._seen, self._stored = now, None

    def stored(self, freezer: Freezer, by: str) -> Stored:
        if self._stored is not None:
            return self._stored
        items, at_start = [], freezer.lookups
        for key, change in self._changes.items():
            if key in self._frozen:
                items.append((key, self._frozen[key], change.at, change.by))
            elif not are_equal(change.value, self._defaults.get(key, ABSENT)):
                before = freezer.lookups
                frozen = freezer.freeze(change.value)
                if freezer.lookups == before:
                    self._frozen[key] = frozen
                if key in self._frozen or change.by == by or not self._setting.holds_data:
                    items.append((key, frozen, change.at, change.by))
        if freezer.lookups == at_start:
            self._stored = tuple(items)
        return tuple(items)

    def apply(self, stored: Stored, saved_by: str, by: str, namespace: dict[str, Any]) -> None:
        """`saved_by` is what `by` was called then. One key that fails does not keep the others from being set."""
        own = (saved_by, by)
        self._restored.add(saved_by)
        wanted, origins, errors = {}, {}, []
        for key, frozen, at, author in stored:
            last = self._changes.get(key)
            if (last and last.at > at and last.by not in own) or (author not in own and author in self._restored):
                continue
            try:
                # Another shell's snapshot has only copies of this shell's objects.
                if not last or last.at != at or variables_in(frozen) or (author in own and last.by != by):
                    wanted[key] = thaw(frozen, namespace)
            except LookupError as error:
                errors.append(error)
                continue
            # To take back a change is a new change, which other shells' snapshots must not override.
            origins[key] = (time.time_ns(), by) if last and last.at > at else (at, by if author in own else author)
        saved = {key for key, *_ in stored}
        for key, last in self._changes.items():
            default = self._defaults.get(key, ABSENT)
            if key not in saved and last.by in own and not are_equal(last.value, default):
                wanted[key] = unwrap(copy(default))
        try:
            if wanted:
                self._setting.write(self._subject, wanted)
        finally:
            self.observe(by)
            for key in origins.keys() & self._changes.keys():
                self._changes[key] = _Change(self._changes[key].value, *origins[key])
            self._stored = None
        if errors:
            raise errors[0]


def copy(value: Any) -> Any:
    """Of the collections only, so that a change inside one of them shows."""
    kind = type(value)
    if kind is dict:
        return {key: copy(each) for key, each in value.copy().items()}
    return [copy(each) for each in value] if kind is list else value.copy() if kind is set else value


def are_equal(one: Any, other: Any) -> bool:
    try:
        return one is other or bool(one == other)
    except Exception:  # An array has no truth value.
        return False


def each_key(write: Callable[[Any, Any, Any], object]) -> Callable[[Any, Values], None]:
    """Makes a setting's `write` from a function of the module, a key and its value."""

    def write_all(module: Any, values: Values) -> None:
        errors = []
        for key, value in values.items():
            try:
                write(module, key, value)
            except Exception as error:
                errors.append(error)
        if errors:
            raise errors[0]

    return write_all


def put(target: Any, key: Any, value: Any) -> None:
    if value is ABSENT:
        target.pop(key, None)
    else:
        target[key] = value


def put_attribute(target: Any, name: str, value: Any) -> None:
    if value is not ABSENT:
        setattr(target, name, value)
    elif name in vars(target):
        delattr(target, name)


def single(label: str, module: str, get: Callable[[Any], object], set_: Callable[[Any, Any], object]) -> Setting:
    return Setting(label, module, lambda each: {"": get(each)}, lambda each, values: set_(each, values[""]))


def mapping(label: str, module: str, find: Callable[[Any], Values]) -> Setting:
    """A setting that is one of the module's dicts."""
    return Setting(label, module, find, each_key(lambda each, key, value: put(find(each), key, value)))
