"""Points what cells took from a module at that module's new contents."""

import gc
import sys
from contextlib import suppress
from enum import Enum
from types import FunctionType
from typing import Any

from ..shell import Shell
from .reimport import Contents

_ABSENT = object()


def rebind(shell: Shell, before: Contents) -> None:
    """The names that `from module import name` bound, unless a cell has assigned them since."""
    starred = {name: (module, name) for module in shell.starred for name in before.get(module, ()) if name[0] != "_"}
    for name, (module, attribute) in (starred | shell.origins).items():
        if attribute in before.get(module, ()) and shell.namespace.get(name, _ABSENT) is before[module][attribute]:
            if module in sys.modules and attribute in vars(sys.modules[module]):
                shell.namespace[name] = vars(sys.modules[module])[attribute]
            else:
                del shell.namespace[name]


def upgrade(before: Contents) -> list[str]:
    """Gives old functions the new code, and old objects the new class. Returns what had to stay old."""
    classes: dict[type, type] = {}
    for module, contents in before.items():
        for name, old in contents.items():
            new = getattr(sys.modules.get(module), "__dict__", {}).get(name)
            if issubclass(type(old), type) and issubclass(type(new), type) and old.__module__ == module:
                classes[old] = new  # type: ignore[assignment]
                for member, method in list(vars(old).items()):
                    _upgrade_function(method, vars(new).get(member), module)
            else:
                _upgrade_function(old, new, module)
    return _upgrade_objects({old: new for old, new in classes.items() if old is not new})


def _upgrade_function(old: Any, new: Any, module: str) -> None:
    if type(old) is FunctionType and type(new) is FunctionType and old.__module__ == module:
        with suppress(ValueError):  # Its closure has another size.
            old.__code__ = new.__code__
            old.__defaults__, old.__kwdefaults__ = new.__defaults__, new.__kwdefaults__
        _upgrade_function(vars(old).get("__wrapped__"), vars(new).get("__wrapped__"), module)


def _upgrade_objects(classes: dict[type, type]) -> list[str]:
    left: set[str] = set()
    for old in classes:
        for subclass in type.__subclasses__(old):
            if subclass.__module__ == "__main__":
                try:
                    subclass.__bases__ = tuple(classes.get(base, base) for base in subclass.__bases__)
                except TypeError:
                    left.add(subclass.__name__)
    for each in gc.get_objects() if classes else ():
        # An enum's members are made with it, so an old member cannot become a new one.
        if type(each) in classes and not isinstance(each, Enum):
            try:
                object.__setattr__(each, "__class__", classes[type(each)])
            except TypeError:
                left.add(type(each).__name__)
    return sorted(left)
