"""Finds the files that processes have open or mapped. A write through memory sends no event, and may keep the time."""

import os
import re
from contextlib import suppress

_SHARED = re.compile(rb"^\S+ .w.s \S+ \S+ \d+ +(/.*)$", re.MULTILINE)


class MappedFiles:
    def __init__(self, proc: bytes, roots: list[bytes]) -> None:
        self._proc = proc
        self._prefixes = [root.rstrip(b"/") + b"/" for root in roots]
        self._known: dict[bytes, tuple[object, set[bytes]]] = {}

    def find(self, renamed: bool) -> set[bytes]:
        """Paths in the copy. `renamed` says that a file may have got another name since the last call."""
        before, self._known = self._known, {}
        for pid in filter(bytes.isdigit, os.listdir(self._proc)):
            try:
                state = self._state(pid)
                known = before.get(pid)
                is_current = known and known[0] == state and not (renamed and known[1])
                self._known[pid] = known if known and is_current else (state, self._paths(pid))
            except (OSError, IndexError):
                continue  # It has ended, or is closed to this user.
        return set().union(*(paths for _, paths in self._known.values()))

    def is_open(self, path: bytes) -> bool:
        names = {prefix + path for prefix in self._prefixes}
        for pid in filter(bytes.isdigit, os.listdir(self._proc)):
            with suppress(OSError), os.scandir(os.path.join(self._proc, pid, b"fd")) as descriptors:
                for descriptor in descriptors:
                    with suppress(OSError):
                        if os.readlink(descriptor.path) in names:
                            return True
        return False

    def _state(self, pid: bytes) -> object:
        """Its page faults, start and size. While these stay the same, it has written to no new mapping."""
        fields = self._read(pid, b"stat").rpartition(b") ")[2].split()
        # gVisor counts no faults.
        return object() if fields[7] == b"0" else (fields[7], fields[9], fields[19], fields[20])

    def _paths(self, pid: bytes) -> set[bytes]:
        maps = self._read(pid, b"maps")
        if not any(prefix in maps for prefix in self._prefixes):
            return set()
        paths = [path.replace(b"\\012", b"\n") for path in _SHARED.findall(maps)]
        return {path[len(prefix) :] for path in paths for prefix in self._prefixes if path.startswith(prefix)}

    def _read(self, pid: bytes, name: bytes) -> bytes:
        with open(os.path.join(self._proc, pid, name), "rb", 0) as file:
            return file.readall()
