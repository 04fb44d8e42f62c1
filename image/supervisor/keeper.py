"""
The parent of one command's bash: a fork of the supervisor.

Linux makes it the parent of every orphan below it, so a process cannot leave its command by `setsid` or a second fork.
"""

import ctypes
import errno
import gc
import json
import os
import signal
from contextlib import suppress
from typing import NamedTuple, TypedDict

from . import priorities, project
from .frames import CommandRequest
from .processes import OWNER

_PR_SET_CHILD_SUBREAPER = 36
_REPORT_FD = 3
_prctl = ctypes.CDLL(None).prctl

_NO_BASH = "the image has no bash on its PATH. Add bash to the image, or use the default image"
_REMEDIES = {
    errno.EAGAIN: "the container has too many processes. Stop some, or raise pidsLimit",
    errno.E2BIG: "it is longer than Linux allows, which is 128 KiB. Write it to a file, and run that",
}


class Report(TypedDict, total=False):
    """The one line that a keeper writes, when bash has ended or could not start."""

    # Negative for a signal.
    status: int
    problem: str
    notes: list[str]


class Keeper(NamedTuple):
    pid: int
    stdout_fd: int
    stderr_fd: int
    report_fd: int


def explain(error: OSError) -> str:
    return _REMEDIES.get(error.errno or 0, f"bash could not be started: {error.strerror}")


def start(request: CommandRequest, owner: str) -> Keeper:
    """Raises OSError. A SIGTERM to the keeper keeps bash from starting, and does nothing once bash runs."""
    pipes: list[tuple[int, int]] = []
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
    try:
        for _ in range(3):
            pipes.append(os.pipe())
        if (pid := os.fork()) == 0:
            try:
                _keep(request, owner, [far for _, far in pipes])
            finally:
                os._exit(0)
    except OSError:
        for near, _ in pipes:
            os.close(near)
        raise
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
        for _, far in pipes:
            os.close(far)
    return Keeper(pid, *(near for near, _ in pipes))


def _keep(request: CommandRequest, owner: str, outputs: list[int]) -> None:
    stops: list[int] = []
    _leave_supervisor(outputs)
    signal.signal(signal.SIGTERM, lambda number, _: stops.append(number))
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    # Where this fails, as under an old gVisor, the mark in the environment still finds most processes.
    _prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    os.environ.update({**request["defaults"], **os.environ, **request["environment"], OWNER: owner})
    try:
        with priorities.for_command():
            notes = project.enter(request["script"])
            if stops:
                return _report({"status": -signal.SIGTERM})
            bash = _start_bash(request)
    except ValueError as error:
        return _report({"problem": str(error)})
    except OSError as error:
        return _report({"problem": explain(error)})
    if stops:
        os.kill(bash, signal.SIGTERM)
    os.closerange(0, _REPORT_FD)
    with suppress(ChildProcessError):
        while True:
            pid, status = os.wait()
            if pid == bash:
                _report({"status": os.waitstatus_to_exitcode(status), "notes": notes})


def _leave_supervisor(outputs: list[int]) -> None:
    gc.disable()  # A socket that is collected would close a descriptor whose number has a new use.
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.setsid()
    for target, fd in enumerate([os.open(os.devnull, os.O_RDONLY), *outputs]):
        os.dup2(fd, target, inheritable=target != _REPORT_FD)
    os.closerange(_REPORT_FD + 1, max(map(int, os.listdir("/proc/self/fd"))) + 1)


def _start_bash(request: CommandRequest) -> int:
    directory = request["directory"]
    if "\0" in request["script"] + directory:
        raise ValueError("it has a NUL character, which Linux does not allow there")
    try:
        os.chdir(directory.encode())
    except OSError as error:
        raise ValueError(
            f"its working directory cannot be entered in the container ({error.strerror}): {directory[:500]}. "
            "Set workdir to a folder in the workspace"
        ) from None
    os.environb[b"PWD"] = directory.encode()
    if "stdin" in request:
        with open(os.memfd_create("stdin"), "w+b") as stdin:
            stdin.write(request["stdin"].encode())
            stdin.seek(0)
            os.dup2(stdin.fileno(), 0)
    try:
        # In a session of its own, so that `kill 0` ends only the command.
        argv = [b"bash", b"-c", request["script"].encode()]
        return os.posix_spawnp("bash", argv, os.environb, setsid=True, setsigdef=[signal.SIGPIPE, signal.SIGXFSZ])
    except FileNotFoundError:
        raise ValueError(_NO_BASH) from None


def _report(report: Report) -> None:
    os.write(_REPORT_FD, json.dumps(report).encode() + b"\n")
