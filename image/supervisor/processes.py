"""Finds and kills the processes that belong to a cell, a kernel or a command."""

import os
import signal
from collections.abc import Callable, Collection
from contextlib import suppress

OWNER = "KERNELBOX_OWNER"
_OWNER_ENTRY = OWNER.encode() + b"="


def _existing() -> list[str]:
    try:
        return os.listdir("/proc")
    except OSError:
        return []


class ProcessList:
    """Lists the processes again only when one has been started, since that is a large part of a small cell's cost."""

    def __init__(self) -> None:
        self._loadavg: int | None = None
        self._last_pid = b"0"
        self._pids: list[str] = []
        with suppress(OSError):
            self._loadavg = os.open("/proc/loadavg", os.O_RDONLY)

    def current(self) -> list[str]:
        """It may include processes that have ended."""
        # The file ends with the newest pid. gVisor always says 0.
        last_pid = b"0" if self._loadavg is None else os.pread(self._loadavg, 128, 0).rpartition(b" ")[2].strip()
        if last_pid != self._last_pid or last_pid == b"0":
            self._last_pid, self._pids = last_pid, _existing()
        return self._pids


def kill_cell(kernel_pid: int, kernel_owner: str, cell: str, before: Collection[str] | None) -> bool:
    """
    Says whether it had any processes.

    A fork shows its kernel's mark and not the cell's, so it is told by its age: `before` lists what existed when the
    cell began. It is None when another cell may have made the fork.
    """

    def belongs(pid: int, owner: str) -> bool:
        if owner != kernel_owner:
            return owner == f"{kernel_owner}/{cell}"
        return before is not None and str(pid) not in before and not _is_saver(pid)

    return _kill(lambda pid, owner: pid != kernel_pid and belongs(pid, owner))


def kill_kernel(kernel_owner: str) -> None:
    _kill(lambda pid, owner: not _is_saver(pid) if owner == kernel_owner else owner.startswith(kernel_owner + "/"))


def of_command(owner: str, keepers: Collection[int]) -> list[int]:
    """`keepers` has the command's keeper, if that lives. All below it belong to the command, and it does not."""
    return [pid for pid, mark in _owners(dict.fromkeys(keepers, owner)).items() if mark == owner and pid not in keepers]


def kill_command(owner: str, keepers: Collection[int]) -> None:
    _kill(lambda pid, mark: mark == owner and pid not in keepers, dict.fromkeys(keepers, owner))


def _is_saver(pid: int) -> bool:
    """A fork that saves a snapshot has a process group of its own, and must outlive both."""
    return os.getpgid(pid) != os.getpgrp()


def _kill(belongs: Callable[[int, str], bool], known: dict[int, str] | None = None) -> bool:
    # Stopping them first keeps a loop that spawns processes from outrunning the search.
    stopped: set[int] = set()
    for _ in range(20):
        count = len(stopped)
        for pid, owner in _owners(known or {}).items():
            with suppress(OSError):
                if pid not in stopped and belongs(pid, owner):
                    os.kill(pid, signal.SIGSTOP)
                    stopped.add(pid)
        if len(stopped) == count:
            break
    for pid in stopped:
        with suppress(OSError):
            os.kill(pid, signal.SIGKILL)
    return bool(stopped)


def _owners(known: dict[int, str]) -> dict[int, str]:
    """Each process's mark. One that cleared its environment has its nearest ancestor's."""
    marks = dict(known)
    parents: dict[int, int] = {}
    for name in filter(str.isdigit, _existing()):
        with suppress(OSError, IndexError):
            with open(f"/proc/{name}/stat", "rb") as stat:
                parents[int(name)] = int(stat.read().rpartition(b")")[2].split()[1])
            with open(f"/proc/{name}/environ", "rb") as environ:
                for entry in environ.read().split(b"\0"):
                    if entry.startswith(_OWNER_ENTRY):
                        marks[int(name)] = os.fsdecode(entry[len(_OWNER_ENTRY) :])
    owners = {}
    for pid in parents:
        ancestor = pid
        for _ in parents:
            if ancestor in marks or ancestor not in parents:
                break
            ancestor = parents[ancestor]
        if ancestor in marks:
            owners[pid] = marks[ancestor]
    return owners
