"""
The snapshot monitor: a fork of the kernel, in which the namespace no longer changes. A worker, forked again, does the
pickling. If a value hangs, crashes or exhausts memory, the monitor starts another worker without that value.
"""

import gc
import marshal
import os
import select
import signal
from binascii import b2a_base64
from contextlib import suppress
from typing import Any, NoReturn

from ..channel import Transfer
from ..frames import Init, Snapshot
from ..shell import Shell

SILENCE_SECONDS = 10
_MAX_WORKERS = 12


class _WorkerLostError(Exception):
    def __init__(self, label: str | None, reason: str) -> None:
        self.label, self.reason = label, reason


def run(transfer: Transfer, shell: Shell, count: int, settings: Init) -> NoReturn:
    try:
        _detach(shell)
        turn = transfer.answer()
        if turn["type"] == "accept":
            _save(transfer, shell, count, settings, set(turn["known"]))
    finally:
        os._exit(0)


def _detach(shell: Shell) -> None:
    gc.disable()  # A collection would copy every page, and could run finalisers.
    os.setpgid(0, 0)
    signal.set_wakeup_fd(-1)
    shell.channel.socket.close()
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for fd in (1, 2, shell.pipes.stdout, shell.pipes.stderr, shell.pipes.background):
        os.dup2(nowhere, fd)
    _volunteer_for_oom_kill(900)
    os.nice(5)


def _volunteer_for_oom_kill(score: int) -> None:
    with suppress(OSError), open("/proc/self/oom_score_adj", "w") as file:
        file.write(str(score))


def _save(transfer: Transfer, shell: Shell, count: int, settings: Init, known: set[str]) -> None:
    fatal: dict[str, str] = {}
    reason = "too many values could not be saved"
    for _ in range(_MAX_WORKERS):
        try:
            _relay_worker(transfer, shell, count, settings, known, fatal)
            return
        except _WorkerLostError as lost:
            if lost.label is None:
                reason = lost.reason
                break
            fatal[lost.label] = lost.reason
        except OSError as error:
            reason = f"no process could be started to save it ({error.strerror}; see pidsLimit)"
            break
    transfer.send({"type": "unsaved", "shell": shell.id, "count": count, "reason": reason})


def _relay_worker(
    transfer: Transfer, shell: Shell, count: int, settings: Init, known: set[str], fatal: dict[str, str]
) -> None:
    reading, writing = os.pipe()
    pid = os.fork()
    if pid == 0:
        try:
            transfer.socket.close()
            os.close(reading)
            _volunteer_for_oom_kill(1000)
            from .worker import Worker

            Worker(shell, settings, known, fatal, writing).run(count)
        finally:
            os._exit(0)
    os.close(writing)
    label = None
    try:
        while message := _next_message(reading, transfer, label):
            kind, *fields = message
            if kind == "at":
                label = fields[0]
            elif kind == "chunk":
                data = b2a_base64(fields[1], newline=False).decode()
                if transfer.ask({"type": "chunk", "transfer": transfer.name, "data": data})["type"] != "ack":
                    return
                known.add(fields[0])
            elif kind == "snapshot":
                snapshot: Snapshot = fields[0]
                snapshot["transfer"] = transfer.name
                transfer.send(snapshot)
                return
    finally:
        os.close(reading)
        os.kill(pid, signal.SIGKILL)
        status = os.waitpid(pid, 0)[1]
    starved = os.waitstatus_to_exitcode(status) == -signal.SIGKILL
    raise _WorkerLostError(label, "too little memory was free to save it" if starved else "saving it crashed")


def _next_message(fd: int, transfer: Transfer, label: str | None) -> Any:
    size = _read(fd, 4, transfer, label)
    body = size and _read(fd, int.from_bytes(size, "big"), transfer, label)
    return marshal.loads(body) if body else None


def _read(fd: int, size: int, transfer: Transfer, label: str | None) -> bytes | None:
    data = bytearray()
    poll = select.poll()
    poll.register(fd, select.POLLIN)
    poll.register(transfer.socket, select.POLLIN)
    while len(data) < size:
        ready = dict(poll.poll(SILENCE_SECONDS * 1000))
        if transfer.socket.fileno() in ready:  # Unasked, the host only ever says `drop`.
            raise EOFError
        if not ready:
            raise _WorkerLostError(label, f"saving it made no progress for {SILENCE_SECONDS} s")
        piece = os.read(fd, size - len(data))
        if not piece:
            return None
        data += piece
    return bytes(data)
