"""Counts how often the container has run into its limits."""

import os
from contextlib import suppress

_ROOT = "/sys/fs/cgroup/"


class Counter:
    """A line of a cgroup file, under its version 2 or version 1 name. It stays 0 where there is neither."""

    def __init__(self, key: bytes, *paths: str) -> None:
        self._key = key
        self._fd: int | None = None
        for path in paths:
            with suppress(OSError):
                self._fd = os.open(_ROOT + path, os.O_RDONLY)
                break

    def read(self) -> int:
        words = os.pread(self._fd, 512, 0).split() if self._fd is not None else []
        return int(words[words.index(self._key) + 1]) if self._key in words else 0


class Limits:
    def __init__(self, contained: bool) -> None:
        # Outside a container these files count the whole machine.
        self.memory_kills = Counter(b"oom_kill", *(["memory.events", "memory/memory.oom_control"] * contained))
        self.refused_forks = Counter(b"max", *(["pids.events", "pids/pids.events"] * contained))
