"""Brings a snapshot's values back into a new shell, one entry at a time."""

import importlib
import io
import os
import pickle
import signal
import sys
from binascii import a2b_base64
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

from __dsh__ import shared
from __dsh__._views import restore_view

from ..channel import Transfer
from ..execute import remember_source
from ..frames import Report, Restore
from ..shell import SHARED_PREFIX, Shell, ShellCell
from . import head
from .upgrades import UpgradingUnpickler

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

_SILENCE_SECONDS = 30


class _UnrestorableError(Exception):
    """Its message is the reason that the model reads."""


class _Chunks(io.RawIOBase):
    """Reads an entry from the host, a chunk at a time."""

    def __init__(self, cell: ShellCell, transfer: Transfer, hashes: list[str]) -> None:
        self._cell, self._transfer, self._hashes = cell, transfer, iter(hashes)
        self._rest = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer", /) -> int:
        if not self._rest and (digest := next(self._hashes, None)):
            signal.alarm(0)  # A timeout in the middle of an answer would leave the transfer out of step.
            answer = self._transfer.ask(
                {"type": "fetch", "transfer": self._transfer.name, "cell": self._cell.id, "hash": digest}
            )
            signal.alarm(_SILENCE_SECONDS)
            if "error" in answer:
                raise _UnrestorableError(answer["error"])
            self._rest = memoryview(a2b_base64(answer["data"]))
        target = memoryview(buffer)
        size = min(len(target), len(self._rest))
        target[:size], self._rest = self._rest[:size], self._rest[size:]
        return size


class _Unpickler(UpgradingUnpickler):
    def __init__(self, file: Any, shell: Shell) -> None:
        super().__init__(file)
        self._shell = shell

    def persistent_load(self, reference: head.Reference) -> object:
        return _resolve(self._shell, reference)


def _resolve(shell: Shell, reference: head.Reference) -> object:
    kind, name = reference
    if kind == "namespace":
        return shell.namespace
    if kind == "tool":
        return shell.catalogue.function(name)
    return restore_view(name) if kind == "view" else importlib.import_module(name)


def restore(cell: ShellCell, frame: Restore) -> Report:
    contents = pickle.loads(a2b_base64(frame["head"]))
    if contents["format"] != head.FORMAT:
        cell.outcome = "exception"
        cell.emit("traceback", f"it has format {contents['format']}, from a newer dsh-kernelbox")
        return {}
    transfer = Transfer()
    transfer.announce(cell.channel, {"type": "transfer-open", "transfer": transfer.name})
    with transfer.socket:
        lost = _Restore(cell, transfer, contents, set(frame["skip"])).run()
    return {"lost": head.losses(lost)}


class _Restore:
    def __init__(self, cell: ShellCell, transfer: Transfer, contents: dict[str, Any], skip: set[str]) -> None:
        self._cell, self._transfer, self._contents, self._skip = cell, transfer, contents, skip
        self._shell = cell.shell
        self._restored: set[str] = set()
        self._lost: dict[str, str] = {}

    def run(self) -> dict[str, str]:
        contents = self._contents
        self._shell.interpreter.activate()
        try:
            os.chdir(contents["directory"])
        except OSError:
            self._cell.notes.append(f"the working directory {contents['directory']} is gone")
        self._shell.agent_directory = contents.get("agent_directory", self._shell.agent_directory)
        sys.path[:0] = [entry for entry in contents["path"] if entry not in sys.path]
        for name, reference in contents["references"].items():
            self._attempt([name], partial(self._look_up, name, reference))
        self._shell.future_flags |= contents.get("future_flags", 0)
        self._shell.submodules.update(contents["submodules"])
        self._shell.origins.update(contents.get("origins", {}))
        self._shell.starred.update(contents.get("starred", ()))
        for module in contents["submodules"]:
            if module.partition(".")[0] in self._restored:
                with suppress(Exception), self._guarded(f"import {module}"):
                    importlib.import_module(module)
        apart = list(contents["unshared"])
        for entry in contents["entries"]:
            wanted = not self._restored.issuperset(entry["names"])
            if wanted and not self._attempt(entry["names"], partial(self._load, entry)):
                apart.append(entry["names"])
        for names in apart:
            if len(back := [name for name in names if name in self._restored]) > 1:
                self._cell.notes.append(f"{', '.join(back[:10])} came back as separate copies of what they shared")
        for entry in contents["sources"]:
            with suppress(Exception), self._guarded("the cells' source"):
                for filename, source in self._load(entry).items():
                    remember_source(filename, source)
        return {name: reason for name, reason in self._lost.items() if name not in self._restored}

    def _look_up(self, name: str, reference: head.Reference) -> dict[str, Any]:
        if reference[0] == "import":
            module, _, attribute = reference[1].partition(":")
            self._shell.origins[name] = module, attribute
            return {name: getattr(importlib.import_module(module), attribute)}
        return {name: _resolve(self._shell, reference)}

    def _load(self, entry: head.Entry) -> dict[str, Any]:
        written_by = self._contents["python"]
        if entry["has_code"] and written_by != sys.version_info[:2]:
            raise _UnrestorableError("it holds code compiled by Python {}.{}".format(*written_by))
        chunks = entry["chunks"]
        file = io.BufferedReader(_Chunks(self._cell, self._transfer, chunks)) if chunks else io.BytesIO(entry["data"])
        values: dict[str, Any] = _Unpickler(file, self._shell).load()
        return values

    def _attempt(self, names: list[str], load: Callable[[], dict[str, Any]]) -> bool:
        try:
            with self._guarded(", ".join(names)):
                values = load()
        except BaseException as error:
            if self._cell.interrupted:
                raise
            reason = str(error) if isinstance(error, _UnrestorableError) else head.describe(error)
            self._lost.update(dict.fromkeys(names, reason))
            return False
        for name, value in values.items():
            if name.startswith(SHARED_PREFIX):  # What a subagent has put there since the restart is newer.
                vars(shared).setdefault(name.removeprefix(SHARED_PREFIX), value)
            else:
                self._shell.namespace[name] = value
        self._restored.update(values)
        return True

    @contextmanager
    def _guarded(self, label: str) -> Iterator[None]:
        def give_up(*_: object) -> NoReturn:
            raise _UnrestorableError(f"restoring it made no progress for {_SILENCE_SECONDS} s")

        label = label[:200]
        if label in self._skip:
            raise _UnrestorableError("restoring it killed the interpreter")
        self._cell.send({"type": "restoring", "cell": self._cell.id, "name": label})
        previous = signal.signal(signal.SIGALRM, give_up)
        signal.alarm(_SILENCE_SECONDS)
        try:
            yield
        finally:
            signal.alarm(0)
            signal.signal(signal.SIGALRM, previous)
