"""Gives a live shell the variables that a background cell has bound or changed."""

from functools import cache
from typing import Any

from ..absent import ABSENT
from ..frames import Merge, Part, Report
from ..shell import Shell, ShellCell
from . import head
from .fetching import Fetcher
from .fingerprints import fingerprint
from .links import linked_to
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
    own = cache(lambda name: fingerprint(shell, places.get(name)))
    for name in (name for part in frame["parts"] for name in part["names"]):
        if name in spares or isinstance(places.get(name), type):
            own(name)  # Now, since loading changes a class in place.
    with fetching(cell) as fetcher:
        reuse_classes([])
        earlier = {name: fingerprint(shell, each) for name, each in _load(cell, fetcher, frame["earlier"])[0].items()}
        # The host knows only that their saved form differs, which it also does once `Out` holds them.
        changed = {name for name in spares if own(name) != earlier.get(name)}
        changed = linked_to(changed, {name: places.get(name) for name in spares}, shell)
        reuse_classes([value for name, value in shell.bindings().items() if name not in changed])
        incoming, loader = _load(cell, fetcher, frame["parts"])
        loader.import_submodules(contents["submodules"])
    theirs = cache(lambda name: fingerprint(shell, incoming[name]))

    def is_news(name: str) -> bool:
        if places.get(name) is ABSENT:
            return True
        return theirs(name) != own(name) and (name not in changed or theirs(name) != earlier.get(name))

    targets = {}
    for part in frame["parts"]:
        names = [name for name in part["names"] if name in incoming]
        # Reading a value can change its saved form. A copy of it would part the variable from a thread that holds it.
        for name in names if any(map(is_news, names)) else ():
            if (name not in changed and incoming[name] is not places.get(name)) or is_news(name):
                targets[name] = spares[name] if name in changed else name
    shell.note_code(" ".join(targets.values()))
    for name, target in targets.items():
        places.set(target, incoming[name])
    return {"lost": head.losses(loader.lost), "leftAlone": [name for name in incoming if name not in targets]}


def _load(cell: ShellCell, fetcher: Fetcher, parts: list[Part]) -> tuple[dict[str, Any], Loader]:
    aside = _Aside(cell.shell)
    loader = Loader(cell, aside, fetcher, set())
    for part in parts:
        body, names = head.decode(part["data"]), set(part["names"])
        loader.load_references(body, names)
        loader.load_entries(body, names)
    return aside.values, loader
