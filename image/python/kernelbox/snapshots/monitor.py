"""
The snapshot monitor: a fork of the kernel, in which the namespace no longer changes. A worker, forked again, does the
pickling. If a value hangs, crashes or exhausts memory, the monitor starts another worker without that value.
"""

import gc
import marshal
import os
import select
import signal
import socket
from contextlib import suppress
from typing import Any, NoReturn

from ..channel import WINDOW, Transfer
from ..frames import Snapshot
from .capture import Moment
from .chunks import CHUNK_BYTES
from .descriptors import release_all_but
from .forks import Backlog, ForkedSave, describe_failed_fork
from .parts import OUT_OF_MEMORY
from .worker import Worker

SILENCE_SECONDS = 10
_MAX_WORKERS = 12


class _WorkerLostError(Exception):
    pass


def run(transfer: Transfer, moment: Moment, backlog: Backlog, fork: ForkedSave) -> NoReturn:
    try:
        _detach(transfer, backlog, fork)
        turn = transfer.answer()
        if turn["type"] == "accept":
            backlog.collect(None)
            backlog.unsaved.add(fork.activity)
            _Monitor(transfer, moment, backlog, fork, set(turn["known"])).save()
    finally:
        os._exit(0)


def _detach(transfer: Transfer, backlog: Backlog, fork: ForkedSave) -> None:
    gc.disable()  # A collection would copy every page, and could run finalisers.
    os.setpgid(0, 0)
    signal.set_wakeup_fd(-1)
    release_all_but({transfer.socket.fileno(), *(fd for each in (*backlog.forks, fork) for fd in each.descriptors)})
    fork.report_detached()
    _volunteer_for_oom_kill(900)
    os.nice(5)


def _volunteer_for_oom_kill(thousandths: int) -> None:
    """Of the range between the container's score and the highest, as in supervisor/priorities.py."""
    lowest = 0
    with suppress(OSError, ValueError), open("/proc/1/oom_score_adj") as first:
        lowest = max(0, int(first.read()))
    with suppress(OSError), open("/proc/self/oom_score_adj", "w") as file:
        file.write(str(1000 - (1000 - lowest) * (1000 - thousandths) // 1000))


class _Monitor:
    def __init__(self, transfer: Transfer, moment: Moment, backlog: Backlog, fork: ForkedSave, known: set[str]) -> None:
        self._transfer, self._moment, self._backlog, self._fork, self._known = transfer, moment, backlog, fork, known
        self._fatal: dict[str, str] = {}
        self._label: str | None = None
        self._unacknowledged = 0

    def save(self) -> None:
        reason = "too many values could not be saved"
        for _ in range(_MAX_WORKERS):
            try:
                return self._commit(self._run_worker())
            except _WorkerLostError as lost:
                if self._label is None:
                    reason = str(lost)
                    break
                self._fatal[self._label] = str(lost)
            except BlockingIOError as error:
                reason = describe_failed_fork(error)
                break
        shell, count = self._moment.shell.id, self._moment.count
        self._transfer.send({"type": "unsaved", "shell": shell, "count": count, "reason": reason})

    def _commit(self, snapshot: Snapshot) -> None:
        self._await_acknowledgements(0)
        self._transfer.send({**snapshot, "transfer": self._transfer.name})
        if self._transfer.answer()["type"] == "ack":
            self._fork.confirm()

    def _run_worker(self) -> Snapshot:
        near, far = socket.socketpair()
        for each in (near, far):
            each.setblocking(True)  # A cell may have set a default timeout.
        far.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, CHUNK_BYTES)
        self._label = None
        pid = os.fork()
        if pid == 0:
            try:
                self._transfer.close()
                near.close()
                self._fork.leave_to_monitor()
                _volunteer_for_oom_kill(1000)
                backlog = self._backlog
                Worker(far, self._known, self._fatal).run(self._moment, backlog.ledger, backlog.unsaved, self._fork)
            finally:
                os._exit(0)
        far.close()
        try:
            if snapshot := self._relay(near):
                return snapshot
        finally:
            near.close()
            os.kill(pid, signal.SIGKILL)
            status = os.waitpid(pid, 0)[1]
        starved = os.waitstatus_to_exitcode(status) == -signal.SIGKILL
        raise _WorkerLostError(OUT_OF_MEMORY if starved else "saving it crashed")

    def _relay(self, worker: socket.socket) -> Snapshot | None:
        """Returns nothing if the worker has died."""
        while message := self._next_message(worker):
            kind, *fields = message
            if kind == "at":
                self._label = fields[0]
            elif kind == "chunk" and (chunk := _read(worker, fields[1])):
                self._await_acknowledgements(WINDOW - 1)
                self._transfer.send_chunk(chunk)
                self._unacknowledged += 1
                self._known.add(fields[0])
            elif kind == "failed":
                raise _WorkerLostError(fields[0])
            elif kind == "snapshot":
                snapshot: Snapshot = fields[0]
                return snapshot
        return None

    def _next_message(self, worker: socket.socket) -> Any:
        poll = select.poll()
        poll.register(worker, select.POLLIN)
        poll.register(self._transfer.socket, select.POLLIN)
        while worker.fileno() not in (ready := dict(poll.poll(SILENCE_SECONDS * 1000))):
            if not ready:
                raise _WorkerLostError(f"saving it made no progress for {SILENCE_SECONDS} s")
            self._await_acknowledgements(self._unacknowledged - 1)
        size = _read(worker, 4)
        body = size and _read(worker, int.from_bytes(size, "big"))
        return marshal.loads(body) if body else None

    def _await_acknowledgements(self, until_at_most: int) -> None:
        while self._unacknowledged > until_at_most:
            if self._transfer.answer()["type"] != "ack":
                raise EOFError
            self._unacknowledged -= 1


def _read(worker: socket.socket, size: int) -> bytes | None:
    data = b""
    while len(data) < size:
        if not (piece := worker.recv(size - len(data), socket.MSG_WAITALL)):
            return None
        data += piece
    return data
