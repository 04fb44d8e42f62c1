"""Gives a live shell the variables that a background cell has bound or changed."""

from typing import Any

from ..absent import ABSENT
from ..frames import Merge, Part, Report
from ..shell import Shell, ShellCell
from . import head
from .fetching import Fetcher
from .fingerprints import fingerprint
from .loading import Loader, fetching
from .pickling import reuse_classes
from .places import Places


class _Aside(Places):
    """Takes loaded values in place of the shell."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.values: dict[str, Any] = {}

    def get(self, name: str) -> Any:
        return self.values.get(name, ABSENT)

    def set(self, name: str, value: Any) -> None:
        self.values[name] = value


def merge(cell: ShellCell, frame: Merge) -> Report:
    shell, places, contents = cell.shell, Places(cell.shell), head.decode(frame["head"])
    head.apply_imports(shell, contents)
    spares = {clash["name"]: clash["spare"] for clash in frame["clashes"]}
    # The host knows only that their saved form differs, which it also does once `Out` holds them.
    own = {name: fingerprint(shell, places.get(name)) for name in spares}
    with fetching(cell) as fetcher:
        reuse_classes([])
        earlier = {name: fingerprint(shell, each) for name, each in _load(cell, fetcher, frame["earlier"])[0].items()}
        changed = {name for name in spares if own[name] != earlier.get(name)}
        reuse_classes([value for name, value in shell.bindings().items() if name not in changed])
        incoming, loader = _load(cell, fetcher, frame["parts"])
        loader.import_submodules(contents["submodules"])
    targets = {}
    for part in frame["parts"]:
        values = {name: incoming[name] for name in part["names"] if name in incoming}
        for name, value in values.items() if _are_news(shell, values, places) else ():
            if name not in changed:
                targets[name] = value
            elif fingerprint(shell, value) not in (own[name], earlier.get(name)):
                targets[spares[name]] = value
    shell.note_code(" ".join(targets))
    for name, value in targets.items():
        places.set(name, value)
    return {"lost": head.losses(loader.lost)}


def _are_news(shell: Shell, values: dict[str, Any], places: Places) -> bool:
    """Reading a value can change its saved form. A copy of it would part the variable from a thread that holds it."""
    if any(places.get(name) is ABSENT for name in values):
        return True
    return any(fingerprint(shell, each) != fingerprint(shell, places.get(name)) for name, each in values.items())


def _load(cell: ShellCell, fetcher: Fetcher, parts: list[Part]) -> tuple[dict[str, Any], Loader]:
    aside = _Aside(cell.shell)
    loader = Loader(cell, aside, fetcher, set())
    for part in parts:
        body, names = head.decode(part["data"]), set(part["names"])
        loader.load_references(body, names)
        loader.load_entries(body, names)
    return aside.values, loader
