"""Finds the groups that a save must write."""

import gc
from collections.abc import Iterable
from types import FrameType, FunctionType

from ..absent import ABSENT
from ..shell import Shell
from . import head, mentions
from .effort import Effort
from .graph import Found, Graph
from .kinds import ATOMS
from .ledger import Activity, Failure, Group, Ledger, Unbound
from .places import HIDDEN, INPUT, SETTING, Places

_MANY_GROUPS = 200
_BUNDLE_GROUPS = 64
_BUNDLE_MEMBER_BYTES = 128 << 10
_SMALL_TEXT = 64
_SEARCHING = "looking into "


class Survey:
    def __init__(self, shell: Shell, places: Places, ledger: Ledger, activity: Activity, effort: Effort) -> None:
        self._shell, self._places, self._ledger, self._activity, self._effort = shell, places, ledger, activity, effort
        #: The variables that may have changed, and those that are gone.
        self.names: set[str] = set()
        self.references: dict[str, head.Reference] = {}
        #: The variables that are not to be pickled.
        self.failures: dict[str, Failure] = {}
        self.found: list[Found] = []

    def run(self, also: Iterable[str]) -> None:
        """`also` are examined, and tried again, though no code has touched them."""
        ledger, activity = self._ledger, self._activity
        leads = set(also)
        while True:
            self.names = {
                name
                for name in ledger.may_have_changed(activity, leads)
                if name in ledger.group_of or name in activity.rebound
            }
            self._effort.expect(sum(group.size for group in self._kept_groups()))
            exposed = self._search(ledger.touched(activity, leads) if ledger.failures else set())
            # `pickle.load` makes an instance of a cell's class, for example, though no code names that class.
            others = ledger.group_of.keys() - self.names - ledger.failures.keys() if exposed else ()
            reached = {name for name in others if id(self._places.get(name)) in exposed}
            if activity.glanced - self.names - leads and self._may_hold_part_of_a_table():
                reached |= activity.glanced
            if not reached:
                break
            leads |= reached
        if len(self.found) > _MANY_GROUPS:
            self._bundle()

    def _kept_groups(self) -> set[Group]:
        """Those that are probably as large as they were."""
        groups = self._ledger.groups(self.names) - self._ledger.groups(self._activity.rebound)
        return {group for group in groups if not group.failures}

    def _may_hold_part_of_a_table(self) -> bool:
        """The value of a glance may be a view, which must join the group of its table."""
        exposed = [name for found in self.found if found.group.is_exposed for name in found.group.names]
        return bool(exposed) and not self._ledger.touched(self._activity).isdisjoint(exposed)

    def unbound(self, holders: int, groups: list[Group]) -> Unbound:
        """`holders` is the number of references to the namespace, beyond the kernel's own."""
        ledger = self._ledger
        replaced = ledger.groups(self.names)
        in_groups = ledger.namespace_holders - sum(len(group.namespace_holders) for group in replaced)
        in_groups += sum(len(group.namespace_holders) for group in groups)
        if holders <= in_groups:
            return Unbound()
        may_be_others = self._activity.defines_functions or mentions.EVERYTHING in self._activity.names
        may_be_others = may_be_others or any(group.namespace_holders for group in (*replaced, *groups))
        if holders - in_groups == ledger.unbound.holders and not may_be_others:
            return ledger.unbound
        known = [
            holder
            for group in ({*ledger.group_of.values()} - replaced).union(groups)
            for holder in group.namespace_holders
        ]
        return Unbound(holders - in_groups, self._mentions_beyond(known, holders))

    def _mentions_beyond(self, known: list[int], holders: int) -> frozenset[str]:
        self._effort.begin(None)
        referrers = self._effort.search(lambda: gc.get_referrers(self._shell.namespace))
        codes = {id(each): each.__code__ for each in referrers if type(each) is FunctionType}
        codes |= {id(each): each.f_code for each in referrers if type(each) is FrameType}
        if holders > len(codes) + known.count(0):
            return frozenset([mentions.EVERYTHING])
        for holder in known:
            codes.pop(holder, None)
        return frozenset().union(*map(mentions.in_function, codes.values()))

    def _search(self, touched: set[str]) -> set[int]:
        graph = Graph(self._shell, self._effort)
        self.references, self.failures, self.found = {}, {}, []
        has_roots = False
        for name in self._in_order():
            earlier = self._ledger.failures.get(name)
            if earlier and earlier.is_costly and name not in touched:
                self.failures[name] = earlier
            elif reason := self._effort.fatal.get(_SEARCHING + name):
                self.failures[name] = Failure(reason, is_costly=True)
            elif self._add(graph, name):
                has_roots = True
                continue
            self.found.append(self._alone(name))
        groups, exposed = graph.finish(self._places.output_aliases()) if has_roots else ([], set())
        self.found += groups
        return exposed

    def _in_order(self) -> list[str]:
        """The history comes last, so that an object counts towards the size of a variable that holds it."""
        names = {name for name in self.names if self._places.get(name) is not ABSENT}
        visible = {name for name in names if not name.startswith(HIDDEN)}
        ordered = [name for name in list(self._shell.namespace) if name in visible] if len(visible) > 1 else []
        return [*ordered, *sorted(visible.difference(ordered)), *sorted(names - visible)]

    def _add(self, graph: Graph, name: str) -> bool:
        """Returns whether the value may share something with another."""
        get = self._places.get
        if name.startswith((SETTING, INPUT)) or _is_small_atom(get(name)):
            return False
        if found := head.variable_reference(self._shell, name, get(name)):
            self.references[name] = found
            return False
        self._effort.begin(_SEARCHING + name)
        graph.add(name, get)
        return True

    def _alone(self, name: str) -> Found:
        group = Group([name], is_plain=name not in self.references and name not in self.failures)
        source = self.references.get(name, ("", ""))[1]
        if source in ("__dsh__.shared", "__dsh__:shared"):
            group.mentions.add(mentions.SHARED)
        elif source.partition(":")[0] in (*mentions.RUNNERS, "builtins"):
            group.mentions.add(mentions.EVERYTHING)
        return Found(group, {name: 0})

    def _bundle(self) -> None:
        """Thousands of parts would make every later save slow."""
        kept: list[Found] = []
        bundle, members = None, 0
        for found in self.found:
            is_simple = found.is_trusted and not found.group.is_exposed and not found.group.mentions
            is_data = not any(name in self.failures or name.startswith(HIDDEN) for name in found.group.names)
            if not (is_simple and is_data) or sum(found.sizes.values()) > _BUNDLE_MEMBER_BYTES:
                kept.append(found)
            elif bundle and members < _BUNDLE_GROUPS:
                bundle.absorb(found)
                members += 1
            else:
                kept.append(found)
                bundle, members = found, 1
        self.found = kept


def _is_small_atom(value: object) -> bool:
    if isinstance(value, str | bytes):
        return type(value) in ATOMS and len(value) < _SMALL_TEXT
    return type(value) in ATOMS and value == value  # A NaN is found in a dict only by its identity.
