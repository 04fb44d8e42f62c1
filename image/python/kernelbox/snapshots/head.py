"""The head and the parts of a snapshot, as they are stored. docs/snapshot-format.md describes them."""

import importlib
import os
import pickle
import sys
from binascii import a2b_base64, b2a_base64
from types import FunctionType, ModuleType
from typing import Any, TypedDict

from __dsh__._views import restore_view

from .. import active_shell
from ..frames import MAX_NAMES, Loss
from ..libraries import library_of
from ..shell import Shell
from . import project_imports

FORMAT = 2
PROTOCOL = 5
_IMMUTABLE = {type(None), bool, int, float, complex, str, bytes, tuple, frozenset}
_INITIAL_PATH: list[str] = []
_class_id_prefix = os.urandom(8).hex()

Reference = tuple[str, str]


class Entry(TypedDict):
    """The pickle of a dict from names to values, as `data` or as the hashes of its `chunks`."""

    names: list[str]
    has_code: bool
    data: bytes
    chunks: list[str]


class Body(TypedDict, total=False):
    """What the `data` of a part holds."""

    python: tuple[int, ...]
    references: dict[str, Reference]
    entries: list[Entry]
    sources: list[Entry]
    unshared: list[list[str]]
    #: Only for a group that nothing else leads to once it is restored, so that it need not be examined again.
    sealed: tuple[list[str], bool, int, int]
    #: For any other group, the names that its functions can reach.
    mentions: list[str]


def encode(contents: object) -> str:
    return b2a_base64(pickle.dumps(contents, PROTOCOL), newline=False).decode()


def decode(text: str) -> Any:
    return pickle.loads(a2b_base64(text))


def reference(value: object) -> Reference | None:
    """How to find a module or a tool again, in place of a copy."""
    if type(value) is FunctionType:
        name = vars(value).get("kernelbox_tool")
        return ("tool", name) if name and value.__code__.co_name == "tool" else None
    if issubclass(type(value), ModuleType):
        name = vars(value).get("__name__", "")
        if name.startswith("__dsh__.tools"):
            return "view", name
        if name != "__main__" and sys.modules.get(name) is value:
            return "module", name
    return None


def resolve(found: Reference) -> object:
    """Stored pickles call this, while their shell is the active one."""
    kind, name = found
    assert active_shell.shell
    if kind == "namespace":
        return active_shell.shell.namespace
    if kind == "tool":
        return active_shell.shell.catalogue.function(name)
    if kind == "import":
        module, _, attribute = name.partition(":")
        return getattr(importlib.import_module(module), attribute)
    return restore_view(name) if kind == "view" else importlib.import_module(name)


def variable_reference(shell: Shell, name: str, value: object) -> Reference | None:
    """How to find a variable again, in place of a copy."""
    return reference(value) or _import(shell, name, value)


def _import(shell: Shell, name: str, value: object) -> Reference | None:
    """
    A copy of `os.environ`, or of the generator behind `random.randint`, would be cut off from its library.
    What comes from a project's own module is copied all the same: it may be data that cells have changed.
    """
    if type(value) in _IMMUTABLE:
        return None
    origin = [shell.origins[name]] if name in shell.origins else []
    for source, attribute in origin + [(starred, name) for starred in shell.starred]:
        contents = getattr(sys.modules.get(source), "__dict__", {})
        is_library = source.partition(".")[0] in sys.stdlib_module_names or library_of(str(contents.get("__file__")))
        if is_library and contents.get(attribute) is value:
            return "import", f"{source}:{attribute}"
    return None


def of_shell(shell: Shell, recent_outputs: dict[str, int], unsaved: list[str]) -> str:
    """`unsaved` are the settings and the entries of the history that the snapshot lacks."""
    return encode(
        {
            "format": FORMAT,
            "directory": active_shell.directory_of(shell),
            "agent_directory": shell.agent_directory,
            "path": [entry for entry in sys.path if type(entry) is str and entry not in _INITIAL_PATH],
            "submodules": sorted(shell.submodules),
            "origins": shell.origins,
            "starred": sorted(shell.starred),
            "project_imports": project_imports.of_shell(shell),
            "future_flags": shell.future_flags,
            "recent_outputs": recent_outputs,
            "unsaved": unsaved,
        }
    )


def apply_imports(shell: Shell, contents: dict[str, Any]) -> None:
    """Takes from a head what is needed to import its variables' modules, and to save them as imports again."""
    sys.path[:0] = [entry for entry in contents["path"] if entry not in sys.path]
    shell.submodules.update(contents["submodules"])
    shell.origins.update(contents.get("origins", {}))
    shell.starred.update(contents.get("starred", ()))


def class_id(kind: type) -> str:
    """The same in every fork of this kernel."""
    return f"{_class_id_prefix}-{id(kind)}-{kind.__qualname__}"


def renew_class_ids() -> None:
    """A class that an undo brings back keeps its id, while a new class may get the address that the id was made of."""
    global _class_id_prefix
    _class_id_prefix = os.urandom(8).hex()


def losses(reasons: dict[str, str]) -> list[Loss]:
    return [Loss(name=name, reason=reason) for name, reason in reasons.items()][:MAX_NAMES]


def note_initial_path() -> None:
    """What cells add to `sys.path` after this belongs in a snapshot."""
    _INITIAL_PATH[:] = sys.path


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:160]
