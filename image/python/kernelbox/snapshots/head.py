"""The head of a snapshot: its table of entries, with the small ones inside."""

import pickle
import sys
from binascii import b2a_base64
from types import FunctionType, ModuleType
from typing import Any, TypedDict

from .. import active_shell
from ..frames import MAX_NAMES, Loss, Snapshot
from ..shell import Shell

FORMAT = 1
PROTOCOL = 5
CHUNK_BYTES = 512 << 10
_IMMUTABLE = {type(None), bool, int, float, complex, str, bytes, tuple, frozenset}
_INITIAL_PATH: list[str] = []

Reference = tuple[str, str]


class Entry(TypedDict):
    """The pickle of a dict from names to values, as `data` or as the hashes of its `chunks`."""

    names: list[str]
    has_code: bool
    data: bytes
    chunks: list[str]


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


def references(shell: Shell, bindings: dict[str, Any]) -> dict[str, Reference]:
    """The variables that are found again, in place of a copy."""
    return {
        name: found for name, value in bindings.items() if (found := reference(value) or _import(shell, name, value))
    }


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
        is_library = source.partition(".")[0] in sys.stdlib_module_names or "-packages/" in str(
            contents.get("__file__")
        )
        if is_library and contents.get(attribute) is value:
            return "import", f"{source}:{attribute}"
    return None


def snapshot_frame(shell: Shell, count: int, skipped: dict[str, str], **contents: Any) -> Snapshot:
    """`contents` are the head's `entries`, `references`, `sources` and `unshared`."""
    head = {
        "format": FORMAT,
        "python": tuple(sys.version_info[:2]),
        "directory": active_shell.directory_of(shell),
        "agent_directory": shell.agent_directory,
        "path": [entry for entry in sys.path if type(entry) is str and entry not in _INITIAL_PATH],
        "submodules": sorted(shell.submodules),
        "origins": shell.origins,
        "starred": sorted(shell.starred),
        "future_flags": shell.future_flags,
        **contents,
    }
    entries: list[Entry] = [*head["entries"], *head["sources"]]
    names = dict.fromkeys([*head["references"], *(name for entry in head["entries"] for name in entry["names"])])
    return {
        "type": "snapshot",
        "shell": shell.id,
        "count": count,
        "head": b2a_base64(pickle.dumps(head, PROTOCOL), newline=False).decode(),
        "chunks": list(dict.fromkeys(chunk for entry in entries for chunk in entry["chunks"])),
        "names": list(names)[:MAX_NAMES],
        "skipped": losses(skipped),
    }


def losses(reasons: dict[str, str]) -> list[Loss]:
    return [Loss(name=name, reason=reason) for name, reason in reasons.items()][:MAX_NAMES]


def note_initial_path() -> None:
    """What cells add to `sys.path` after this belongs in a snapshot."""
    _INITIAL_PATH[:] = sys.path


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:160]
