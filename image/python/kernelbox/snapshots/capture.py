"""Makes the change from the last snapshot to the next."""

from dataclasses import dataclass

from ..absent import ABSENT
from ..frames import Init, Part, Snapshot
from ..shell import Shell
from . import head
from .digests import Namer
from .effort import Effort
from .ledger import Activity, Group, Ledger, Update
from .parts import PartWriter
from .places import HIDDEN, Places, label_of
from .survey import Survey

#: Earlier copies may use most of the margin that the host leaves above `snapshotMaxBytes`.
_EARLIER_COPIES_MARGIN = 0.4


@dataclass
class Moment:
    """A shell after a cell."""

    shell: Shell
    places: Places
    count: int
    #: The references to its namespace, beyond the kernel's own.
    namespace_holders: int
    limits: Init


def capture(moment: Moment, ledger: Ledger, activity: Activity, effort: Effort) -> tuple[Snapshot, Update]:
    shell, places, count, limits = moment.shell, moment.places, moment.count, moment.limits
    free = limits["snapshotMaxBytes"] - ledger.size
    survey = Survey(shell, places, ledger, activity, effort)
    survey.run(_worth_another_try(ledger, activity, free))
    room = free + sum(group.size for group in ledger.groups(survey.names))
    writer = PartWriter(shell, places, limits, effort, room, Namer(ledger.digests))
    parts = {}
    # The smallest first, since those are the ones to keep when there is no room for all.
    for found in sorted(survey.found, key=lambda found: sum(found.sizes.values())):
        found.group.failures = {name: survey.failures[name] for name in found.group.names if name in survey.failures}
        parts[found.group] = writer.write(found, survey.references)
    groups = [found.group for found in survey.found]
    removed = [name for name in survey.names if places.get(name) is ABSENT]
    removed += _without_earlier_copy(
        groups, ledger, activity, writer.room + int(_EARLIER_COPIES_MARGIN * limits["snapshotMaxBytes"])
    )
    failures = {name: failure for name, failure in ledger.failures.items() if name not in survey.names}
    failures.update(each for group in groups for each in group.failures.items())
    frame: Snapshot = {
        "type": "snapshot",
        "shell": shell.id,
        "count": count,
        "head": head.of_shell(shell, places.recent_outputs(), [label_of(n) for n in failures if n.startswith(HIDDEN)]),
        "parts": _in_order_of_definition([part for group in groups if (part := parts[group])], shell),
        "removed": removed,
        "skipped": head.losses({name: each.reason for name, each in failures.items() if not name.startswith(HIDDEN)}),
    }
    if ledger.base is not None and not activity.saves_all:
        frame["base"] = ledger.base
    return frame, Update(count, survey.names, groups, survey.unbound(moment.namespace_holders, groups))


def _worth_another_try(ledger: Ledger, activity: Activity, free: int) -> list[str]:
    """The values that did not fit, if there is clearly more room now."""
    waiting = {name: failure.room for name, failure in ledger.failures.items() if failure.room is not None}
    freed = sum(group.size for group in ledger.groups(activity.rebound)) if waiting else 0
    return [name for name, room in waiting.items() if free + freed > 1.1 * room + 1024]


def _without_earlier_copy(groups: list[Group], ledger: Ledger, activity: Activity, room: int) -> list[str]:
    """Of the names that failed, those whose earlier copy must go. The other copies are added to their groups' sizes."""
    dropped = []
    counted: set[Group] = set()
    for group in groups:
        for name, failure in group.failures.items():
            earlier = ledger.group_of.get(name)
            # What a name held before it was bound to a socket, say, is no copy of that.
            is_replaced = name in activity.rebound and not failure.is_costly
            size = earlier.size if earlier and earlier not in counted else 0
            if not earlier or is_replaced or name.startswith(HIDDEN) or size > room:
                dropped.append(name)
            else:
                counted.add(earlier)
                group.size += size
                room -= size
    return dropped


def _in_order_of_definition(parts: list[Part], shell: Shell) -> list[Part]:
    if sum(not part["names"][0].startswith(HIDDEN) for part in parts) < 2:
        return parts
    position = {name: index for index, name in enumerate(list(shell.namespace))}
    return sorted(parts, key=lambda part: position.get(part["names"][0], len(position)))
