"""The process that pickles. It tells the monitor what it is at, and gives it the chunks that the host lacks."""

import marshal
import os
import resource
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from . import head
from .capture import Moment, capture
from .effort import T
from .forks import ForkedSave
from .ledger import Activity, Ledger
from .parts import OUT_OF_MEMORY

_INLINE_BYTES = 4 << 10
_FRAME_BYTES = 256 << 10
_MEMORY_MARGIN_BYTES = 24 << 20
_SIGN_OF_LIFE_SECONDS = 1


class Worker:
    """An `Effort` without limits."""

    def __init__(self, monitor: socket.socket, known: set[str], fatal: dict[str, str]) -> None:
        self.fatal = fatal
        self._monitor = monitor
        self._known = known
        self._frame_room = _FRAME_BYTES
        self._told_at = time.monotonic()

    def run(self, moment: Moment, ledger: Ledger, activity: Activity, fork: ForkedSave) -> None:
        sys.modules["__main__"] = moment.shell.module
        _limit_memory(moment.limits.get("memoryBytes"))
        try:
            frame, update = capture(moment, ledger, activity, self)
            fork.write(update)
        except MemoryError:
            self._tell("failed", OUT_OF_MEMORY)
        except Exception as error:
            self._tell("failed", head.describe(error))
        else:
            self._tell("snapshot", frame)
        os._exit(0)

    def begin(self, label: str | None) -> None:
        self._tell("at", label)

    def follow(self, references: int) -> None:
        if time.monotonic() > self._told_at + _SIGN_OF_LIFE_SECONDS:
            self._tell("alive")

    def check(self, value: object) -> None:
        pass

    def expect(self, size: int) -> None:
        pass

    def inline_room(self) -> int:
        return min(_INLINE_BYTES, self._frame_room)

    def inlined(self, size: int) -> None:
        self._frame_room -= size

    def send(self, digest: str, chunk: memoryview) -> None:
        if digest in self._known:
            self.follow(0)
        else:
            self._known.add(digest)
            self._tell("chunk", digest, len(chunk))
            self._monitor.sendall(chunk)

    def failed(self, error: BaseException) -> None:
        pass

    def search(self, search: Callable[[], T]) -> T:
        return search()

    def _tell(self, *message: Any) -> None:
        body = marshal.dumps(message)
        self._monitor.sendall(len(body).to_bytes(4, "big") + body)
        self._told_at = time.monotonic()


def _limit_memory(container_bytes: int | None) -> None:
    """Makes a copy that would not fit raise MemoryError, before the out-of-memory killer has to choose."""
    if container_bytes:
        with suppress(OSError, ValueError), open("/proc/self/statm") as statm:
            address_space, resident, shared = (int(n) * resource.getpagesize() for n in statm.read().split()[:3])
            free = container_bytes - (resident - shared) - _MEMORY_MARGIN_BYTES
            limit = address_space + max(free, _MEMORY_MARGIN_BYTES // 2)
            resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
