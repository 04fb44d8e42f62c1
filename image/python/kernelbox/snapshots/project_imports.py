"""
Variables that `from module import name` took from a file of the project. A snapshot has copies of them.

While a kernel lives, an edit to that file binds them anew. This does the same for an edit that no kernel saw.
"""

import importlib
import sys
from collections.abc import Collection

from ..absent import ABSENT
from ..reloading import sources
from ..shell import Shell

#: By module: the time and size of its file, the time of its package's newest file, and the attribute of each variable.
Taken = dict[str, tuple[tuple[int, ...], int, dict[str, str]]]


def of_shell(shell: Shell) -> Taken:
    """Leaves out a name that has been assigned since."""
    if not sources.imported:
        return {}
    origins = {
        name: (module, name)
        for module in shell.starred & sources.imported.keys()
        for name in getattr(sys.modules.get(module), "__dict__", ())
        if name[0] != "_"
    }
    taken: Taken = {}
    for name, (module, attribute) in {**origins, **shell.origins}.items():
        if module in sources.imported and (value := shell.namespace.get(name, ABSENT)) is not ABSENT:
            original = getattr(sys.modules.get(module), "__dict__", {}).get(attribute, ABSENT)
            if value is original or shell.copied_imports.get(name) == id(value):
                if module not in taken:
                    taken[module] = *_age(module), {}
                taken[module][2][name] = attribute
    return taken


def restore(shell: Shell, module: str, taken: Taken, restored: Collection[str]) -> list[str]:
    """Returns the names that it bound anew."""
    stamp, newest, attributes = taken[module]
    attributes = {name: attribute for name, attribute in attributes.items() if name in restored}
    if not attributes:
        return []
    members = vars(importlib.import_module(module))
    now = _age(module) if module in sources.imported else (stamp, newest)
    if now[0] == stamp and now[1] <= newest:
        shell.copied_imports.update((name, id(shell.namespace[name])) for name in attributes)
        return []
    fresh = {name: members[attribute] for name, attribute in attributes.items() if attribute in members}
    shell.namespace.update(fresh)
    return list(fresh)


def _age(module: str) -> tuple[tuple[int, ...], int]:
    """The package counts too, since the module may only pass on what another defines."""
    package = module.partition(".")[0]
    stamps = [each.stamp for name, each in list(sources.imported.items()) if name.partition(".")[0] == package]
    return (sources.imported[module].stamp or ())[:2], max((stamp[0] for stamp in stamps if stamp), default=0)
