"""What the container's other processes hold and do, as /proc shows it."""

import os
import re
import signal
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from .walk import Volume, cost_of

_DELETED = " (deleted)"
_MAX_PINS = 2048
_FILES_IN_SOCKET = re.compile(r"scm_fds:\s*[1-9]")


class Held(NamedTuple):
    #: By inode, what the open files take whose name in the volume was deleted. One may have another name.
    costs: dict[int, int]
    #: The processes that may hold such a file whose size cannot be read.
    opaque: set[str]


def _read(path: str) -> str:
    with open(path, encoding="utf-8", errors="surrogateescape") as file:
        return file.read()


def _status(task: str) -> list[str]:
    """The fields of its `stat` from the state on. One that has ended looks like a zombie."""
    with suppress(OSError):
        return _read(f"{task}/stat").rpartition(")")[2].split() or ["Z"]
    return ["Z"]


def _others() -> list[str]:
    return [name for name in os.listdir("/proc") if name.isdigit() and int(name) != os.getpid()]


def activity() -> object:
    """Changes when a process starts, ends, or has used a tick of CPU time."""
    return [(pid, _status(f"/proc/{pid}")[7:15]) for pid in _others()]


class Pins:
    """Descriptors of the files that processes have mapped. Once such a file is deleted, nothing else shows its size."""

    def __init__(self) -> None:
        self._fds: dict[int, int] = {}

    def follow(self, paths: dict[int, str]) -> dict[int, int]:
        """Takes the paths of all mapped files, and returns the cost of the deleted ones that it has. Both by inode."""
        for inode in self._fds.keys() - paths.keys():
            os.close(self._fds.pop(inode))
        for inode in list(paths.keys() - self._fds.keys())[: _MAX_PINS - len(self._fds)]:
            with suppress(OSError):
                fd = os.open(paths[inode], os.O_PATH | os.O_NOFOLLOW)
                if os.fstat(fd).st_ino == inode:
                    self._fds[inode] = fd
                else:
                    os.close(fd)
        return {inode: cost_of(os.fstat(fd)) for inode, fd in self._fds.items() if paths[inode].endswith(_DELETED)}


def held_files(volume: Volume, pins: Pins, tick: Callable[[], None]) -> Held:
    costs: dict[int, int] = {}
    mapped: dict[str, dict[int, str]] = {}
    opaque: set[str] = set()
    for pid, task in _tasks():
        tick()
        try:
            if _note_open_files(volume, task, costs):
                opaque.add(pid)
            # Threads share their mappings, but one that has ended shows none.
            if pid not in mapped and (table := _read(f"{task}/maps")):
                mapped[pid] = _mappings(volume, table)
        except (FileNotFoundError, ProcessLookupError):
            pass
        except OSError:
            if _status(task)[0] not in "ZX":
                opaque.add(pid)
    costs = pins.follow({inode: path for paths in mapped.values() for inode, path in paths.items()}) | costs
    for pid, paths in mapped.items():
        if any(path.endswith(_DELETED) and inode not in costs for inode, path in paths.items()):
            opaque.add(pid)
    return Held(costs, opaque)


def _tasks() -> Iterator[tuple[str, str]]:
    """A thread can have descriptors of its own."""
    for pid in _others():
        with suppress(FileNotFoundError, ProcessLookupError):
            yield from ((pid, f"/proc/{pid}/task/{thread}") for thread in os.listdir(f"/proc/{pid}/task"))


def _note_open_files(volume: Volume, task: str, costs: dict[int, int]) -> bool:
    """Says whether descriptors wait in one of its sockets."""
    has_files_in_socket = False
    for fd in os.listdir(f"{task}/fd"):
        with suppress(FileNotFoundError):
            target = os.readlink(f"{task}/fd/{fd}")
            if target.startswith("socket:"):
                has_files_in_socket |= bool(_FILES_IN_SOCKET.search(_read(f"{task}/fdinfo/{fd}")))
            elif target.startswith(volume.root + "/") and target.endswith(_DELETED):
                found = os.stat(f"{task}/fd/{fd}")
                if stat.S_ISREG(found.st_mode):
                    costs[found.st_ino] = cost_of(found)
    return has_files_in_socket


def _mappings(volume: Volume, table: str) -> dict[int, str]:
    rows = (line.split(None, 5) for line in table.split("\n") if volume.root in line)
    return {int(row[4]): row[5] for row in rows if row[5].startswith(volume.root + "/")}


class Pause:
    """Stops all other processes, so that no file changes or moves."""

    def __init__(self) -> None:
        self.is_on = False
        self._stopped_before: set[str] = set()

    def begin(self) -> None:
        if not self.is_on:
            self.is_on = True
            self._stopped_before = {pid for pid in _others() if _status(f"/proc/{pid}")[0] == "T"}
            os.kill(-1, signal.SIGSTOP)

    def end(self) -> None:
        if self.is_on:
            self.is_on = False
            # Children first, so that no shell finds its job stopped.
            for pid in sorted(set(_others()) - self._stopped_before, key=int, reverse=True):
                with suppress(ProcessLookupError):
                    os.kill(int(pid), signal.SIGCONT)
