"""Decides how a namespace is captured: on the spot when that is quick and safe, and otherwise by a fork."""

import io
import os
import pickle
import sys
import warnings
from asyncio import AbstractEventLoop, TimerHandle
from contextlib import suppress
from contextvars import Context
from typing import Any

from ..channel import Transfer
from ..frames import Init, Snapshot
from ..shell import Shell
from . import head

_PLAIN_TYPES = {type(None), bool, int, float, str, bytes, bytearray, list, tuple, dict, set, frozenset}
_PLAIN_OBJECTS = 1000
_PLAIN_BYTES = 32 << 10
# A fork would compete with the reply that is on its way to the host.
_FORK_DELAY_SECONDS = 0.005


class _NotPlainError(Exception):
    pass


class _PlainPickler(pickle.Pickler):
    """Gives up before it would run anyone's code or take noticeable time."""

    def __init__(self, file: io.BytesIO, max_bytes: int) -> None:
        super().__init__(file, head.PROTOCOL)
        self._objects_left = _PLAIN_OBJECTS
        self._bytes_left = max_bytes

    def persistent_id(self, value: object) -> None:
        if type(value) not in _PLAIN_TYPES:
            raise _NotPlainError
        self._objects_left -= 1
        self._bytes_left -= sys.getsizeof(value)
        if self._objects_left < 0 or self._bytes_left < 0:
            raise _NotPlainError


class Saver:
    def __init__(self, loop: AbstractEventLoop, settings: Init) -> None:
        self._loop = loop
        self._settings = settings
        self._plain_bytes = min(_PLAIN_BYTES, settings["snapshotMaxBytes"], settings["snapshotMaxEntryBytes"])
        self._due: dict[Shell, int] = {}
        self._timer: TimerHandle | None = None
        self._children: list[int] = []

    def save(self, shell: Shell, count: int, bindings: dict[str, Any], may_wait: bool) -> None:
        try:
            shell.channel.send(self._plain_snapshot(shell, count, bindings))
        except (_NotPlainError, RuntimeError):  # The latter when a thread changes a value meanwhile.
            self._due[shell] = count
            if not may_wait:
                self.flush()
            elif self._timer is None:
                self._timer = self._loop.call_later(_FORK_DELAY_SECONDS, self.flush, context=Context())

    def flush(self) -> None:
        """Captures what is due. It must run before the next cell can change anything."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        while self._due:
            shell, count = self._due.popitem()
            try:
                self._fork(shell, count)
            except OSError as error:
                reason = f"no process could be started to save it ({error.strerror}; see pidsLimit)"
                shell.channel.send({"type": "unsaved", "shell": shell.id, "count": count, "reason": reason})

    def forget(self, shell: Shell) -> None:
        self._due.pop(shell, None)

    def _plain_snapshot(self, shell: Shell, count: int, bindings: dict[str, Any]) -> Snapshot:
        if len(bindings) > _PLAIN_OBJECTS:
            raise _NotPlainError
        references = head.references(shell, bindings)
        values = {name: value for name, value in bindings.items() if name not in references}
        entries = []
        if values:
            data = io.BytesIO()
            _PlainPickler(data, self._plain_bytes).dump(values)
            entries.append(head.Entry(names=list(values), has_code=False, data=data.getvalue(), chunks=[]))
        return head.snapshot_frame(shell, count, {}, entries=entries, references=references, sources=[], unshared=[])

    def _fork(self, shell: Shell, count: int) -> None:
        from . import monitor

        self._children = [pid for pid in self._children if not _has_ended(pid)]
        transfer = Transfer()
        transfer.announce(
            shell.channel, {"type": "offer", "transfer": transfer.name, "shell": shell.id, "count": count}
        )
        with transfer.socket, warnings.catch_warnings():
            warnings.simplefilter(
                "ignore", DeprecationWarning
            )  # About threads, whose locks the monitor's timeout covers.
            pid = os.fork()
            if pid == 0:
                monitor.run(transfer, shell, count, self._settings)
        self._children.append(pid)
        with suppress(OSError):
            os.setpgid(pid, pid)  # Tells the supervisor that no cell owns it.


def _has_ended(pid: int) -> bool:
    try:
        return os.waitpid(pid, os.WNOHANG)[0] != 0
    except ChildProcessError:
        return True
