"""What the host holds of a shell, by groups of connected variables, and which groups may have changed since."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..shell import SHARED_PREFIX
from .digests import Digests
from .mentions import EVERYTHING, SHARED
from .places import HIDDEN, OUTPUT, RECENT, UNDERSCORE, output_count


@dataclass
class Activity:
    """What happened in a shell since a save."""

    #: The names that its code mentioned.
    names: set[str] = field(default_factory=set)
    #: The tables that its code only looked at. They count as mentioned, unless that is sure to change nothing.
    glanced: set[str] = field(default_factory=set)
    #: A cell did more than look, so the ledger may no longer be right about what a look can run.
    does_more: bool = False
    #: Those that were bound to another object, or deleted.
    rebound: set[str] = field(default_factory=set)
    #: The entries of `Out` that `_`, `__` and `___` led to.
    recent_outputs: set[str] = field(default_factory=set)
    #: Whether code ran whose names are not known: that of a library, a thread, a task or another agent.
    calls: bool = False
    defines_functions: bool = False
    #: The host has asked for all values.
    saves_all: bool = False

    def add(self, other: "Activity") -> None:
        self.names |= other.names
        self.glanced |= other.glanced
        self.does_more |= other.does_more
        self.rebound |= other.rebound
        self.recent_outputs |= other.recent_outputs
        self.calls |= other.calls
        self.defines_functions |= other.defines_functions
        self.saves_all |= other.saves_all


class UnsavableError(Exception):
    """Its message is the reason that the model reads."""


class Failure(NamedTuple):
    reason: str
    #: It ran out of time, memory or space. Such a value is tried again only when a cell names it.
    is_costly: bool = False
    #: If it did not fit in the snapshot, the room that was left.
    room: int | None = None


@dataclass(eq=False)
class Group:
    """Variables that share objects. They are saved together, as one part of a snapshot."""

    names: list[str]
    #: The names that its functions can reach.
    mentions: set[str] = field(default_factory=set)
    #: The id of each of its objects that refers to the namespace: mostly its functions.
    namespace_holders: list[int] = field(default_factory=list)
    #: Something besides its variables leads to one of its objects, so any code may change it.
    is_exposed: bool = False
    #: Only built-in containers and what is in them, so using it runs no code.
    is_plain: bool = False
    #: Only well-known types, and no array in it holds an object that can change.
    is_inert: bool = False
    failures: dict[str, Failure] = field(default_factory=dict)
    #: Of its part, as it is stored.
    size: int = 0
    #: Roughly what it takes in memory, which is more where its chunks repeat.
    memory: int = 0
    fingerprint: int | None = None
    digests: Digests = field(default_factory=dict)


class Unbound(NamedTuple):
    """What refers to the namespace and is in no group, such as a callback that only a library has."""

    holders: int = 0
    mentions: frozenset[str] = frozenset()


@dataclass
class Update:
    """What a save has learnt."""

    count: int
    #: The names whose groups end.
    examined: set[str]
    groups: list[Group]
    unbound: Unbound


class Ledger:
    def __init__(self, base: int | None = None) -> None:
        #: The count of the snapshot that it describes.
        self.base = base
        self.unbound = Unbound()
        self.size = 0
        self.namespace_holders = 0
        self.failures: dict[str, Failure] = {}
        self.group_of: dict[str, Group] = {}
        self._exposed: set[Group] = set()

    def apply(self, update: Update) -> None:
        self.base, self.unbound = update.count, update.unbound
        for group in self.groups(update.examined):
            self.size -= group.size
            self.namespace_holders -= len(group.namespace_holders)
            self._exposed.discard(group)
            for name in group.names:
                del self.group_of[name]
                self.failures.pop(name, None)
        for group in update.groups:
            self.add(group)

    def add(self, group: Group) -> None:
        self.size += group.size
        self.namespace_holders += len(group.namespace_holders)
        self.failures.update(group.failures)
        self.group_of.update(dict.fromkeys(group.names, group))
        if group.is_exposed:
            self._exposed.add(group)

    def groups(self, names: Iterable[str]) -> set[Group]:
        return {self.group_of[name] for name in names if name in self.group_of}

    def digests(self) -> Digests:
        return {key: digest for group in set(self.group_of.values()) for key, digest in group.digests.items()}

    def touched(self, activity: Activity, names: Iterable[str] = ()) -> set[str]:
        """The variables that its code, or code with these names, can have reached by name."""
        return self._reach(self._named(activity).union(names), activity) - {EVERYTHING}

    def may_have_changed(self, activity: Activity, names: Iterable[str] = ()) -> set[str]:
        """Those, and the ones that are in doubt. It has whole groups, and may have names that are no variables."""
        found = self._reach(self._named(activity).union(names), activity)
        if activity.calls or any(group.is_exposed or not group.is_plain for group in self.groups(found)):
            found |= self._reach(self._in_doubt(), activity)
        if activity.saves_all or self.base is None or EVERYTHING in found:
            found.update(self.group_of)
        return found

    def _named(self, activity: Activity) -> set[str]:
        named = activity.names | activity.rebound
        return named if not activity.glanced or self._is_harmless_to_see(activity) else named | activity.glanced

    def _is_harmless_to_see(self, activity: Activity) -> bool:
        # A function of a cell that a library holds may be a formatter, or take the place of a method.
        if activity.does_more or self.unbound.holders or any(group.namespace_holders for group in self._exposed):
            return False
        groups = [self.group_of.get(name) for name in activity.glanced]
        return all(group and group.is_inert and not group.failures for group in groups)

    def _in_doubt(self) -> set[str]:
        names = set(self.unbound.mentions)
        for group in self._exposed:
            names.update(group.mentions, group.names if group.namespace_holders else ())
            # The history alone is not worth saving again and again.
            names.update(name for name in group.names if name not in group.failures and not name.startswith(HIDDEN))
        return names

    def _reach(self, pending: set[str], activity: Activity) -> set[str]:
        found: set[str] = set()
        seen: set[Group] = set()
        while pending:
            name = pending.pop()
            found.add(name)
            further = list(self._meanings(name, activity))
            if (group := self.group_of.get(name)) and group not in seen:
                seen.add(group)
                further += [*group.names, *group.mentions]
            pending.update(each for each in further if each not in found)
        return found

    def _meanings(self, name: str, activity: Activity) -> Iterable[str]:
        if name in RECENT:
            return [UNDERSCORE, *activity.recent_outputs]
        if name in ("Out", "_oh", SHARED):
            prefix = SHARED_PREFIX if name == SHARED else OUTPUT
            return [each for each in self.group_of if each.startswith(prefix)]
        count = output_count(name)
        return [f"{OUTPUT}{count}"] if count else []
