"""Loads the values of a snapshot, one entry at a time, so that each can fail alone."""

import importlib
import io
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NoReturn

from ..absent import ABSENT
from ..channel import Transfer
from ..execute import remember_source
from ..shell import SHARED_PREFIX, ShellCell
from . import head, rebuild, rebuild_arrays
from .fetching import SILENCE_SECONDS, Fetcher, UnrestorableError
from .places import HIDDEN, Places
from .upgrades import UpgradingUnpickler


class _Unpickler(UpgradingUnpickler):
    def __init__(self, file: Any, nans: dict[str, float]) -> None:
        super().__init__(file)
        self._nans = nans

    def persistent_load(self, reference: head.Reference) -> object:
        return self._nans.setdefault(reference[1], float("nan")) if reference[0] == "nan" else head.resolve(reference)

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == (rebuild.__name__, "namespace"):
            return partial(head.resolve, ("namespace", ""))
        return super().find_class(module, name)


@contextmanager
def fetching(cell: ShellCell) -> Iterator[Fetcher]:
    with Transfer() as transfer:
        transfer.announce(cell.channel, {"type": "transfer-open", "transfer": transfer.name})
        fetcher = Fetcher(transfer, cell.id)
        with rebuild_arrays.reading_with(fetcher.read):
            yield fetcher


class Loader:
    def __init__(self, cell: ShellCell, places: Places, fetcher: Fetcher, skip: set[str]) -> None:
        self._cell, self._places, self._fetcher, self._skip = cell, places, fetcher, skip
        self._nans: dict[str, float] = {}
        self._errors: dict[str, str] = {}
        self.restored: set[str] = set()

    @property
    def lost(self) -> dict[str, str]:
        return {name: reason for name, reason in self._errors.items() if name not in self.restored}

    def load_references(self, body: head.Body, names: set[str]) -> None:
        for name, reference in body.get("references", {}).items():
            if name in names:
                self._bind([name], names, partial(self._look_up, name, reference))

    def import_submodules(self, modules: list[str]) -> None:
        for module in modules:
            if module.partition(".")[0] in self.restored:
                with suppress(Exception), self.guarded(f"import {module}"):
                    importlib.import_module(module)

    def load_entries(self, body: head.Body, names: set[str]) -> bool:
        """Binds those of its variables that are in `names`. Returns whether all came back, with what they shared."""
        apart = list(body.get("unshared", ()))
        for entry in body["entries"]:
            wanted = [name for name in entry["names"] if name in names and name not in self.restored]
            if wanted and not self._bind(wanted, names, partial(self._load, entry, body["python"])):
                apart.append(wanted)
        for group in apart:
            if len(back := [name for name in group if name in self.restored and not name.startswith(HIDDEN)]) > 1:
                self._cell.notes.append(f"{', '.join(back[:10])} came back as separate copies of what they shared")
        for entry in body.get("sources", ()):
            with suppress(Exception), self.guarded("the cells' source"):
                for filename, source in self._load(entry, body["python"]).items():
                    remember_source(filename, source)
        return not apart

    def attempt(self, names: list[str], work: Callable[[], Any]) -> Any:
        """Returns `ABSENT` if it failed, which counts as the loss of these names."""
        try:
            with self.guarded(", ".join(names)):
                return work()
        except BaseException as error:
            if self._cell.interrupted:
                raise
            reason = str(error) if isinstance(error, UnrestorableError) else head.describe(error)
            self._errors.update(dict.fromkeys(names, reason))
            self.restored.difference_update(names)
            return ABSENT

    @contextmanager
    def guarded(self, label: str) -> Iterator[None]:
        def give_up(*_: object) -> NoReturn:
            raise UnrestorableError(f"restoring it made no progress for {SILENCE_SECONDS} s")

        label = label[:200]
        if label in self._skip:
            raise UnrestorableError("restoring it killed the interpreter")
        self._cell.send({"type": "restoring", "cell": self._cell.id, "name": label})
        previous = signal.signal(signal.SIGALRM, give_up)
        signal.alarm(SILENCE_SECONDS)
        try:
            yield
        finally:
            signal.alarm(0)
            signal.signal(signal.SIGALRM, previous)

    def _bind(self, wanted: list[str], names: set[str], load: Callable[[], dict[str, Any]]) -> bool:
        if (values := self.attempt(wanted, load)) is ABSENT:
            return False
        for name in filter(names.__contains__, values):
            # What a subagent has put there since the restart is newer.
            if not name.startswith(SHARED_PREFIX) or self._places.get(name) is ABSENT:
                self._places.set(name, values[name])
            self.restored.add(name)
        return True

    def _look_up(self, name: str, reference: head.Reference) -> dict[str, Any]:
        if reference[0] == "import":
            module, _, attribute = reference[1].partition(":")
            self._cell.shell.origins[name] = module, attribute
        return {name: head.resolve(reference)}

    def _load(self, entry: head.Entry, written_by: tuple[int, ...]) -> dict[str, Any]:
        if entry["has_code"] and written_by != sys.version_info[:2]:
            raise UnrestorableError("it holds code compiled by Python {}.{}".format(*written_by))
        file = self._fetcher.open(entry["chunks"]) if entry["chunks"] else io.BytesIO(entry["data"])
        values: dict[str, Any] = _Unpickler(file, self._nans).load()
        return values
