"""Follows the free space of the file system that holds the volume. That takes one system call, and no walk."""

import os

from .walk import MIN_COST


class Gauge:
    """The volume cannot grow unless its file system does. Others write there too, so this only says when to look."""

    def __init__(self, root: str) -> None:
        self._fd = os.open(root, os.O_PATH)
        self.used = self._read()
        #: The sum of the rises since `reset`. What others delete in between does not lower it.
        self.grown = 0
        self.has_changed = False

    def update(self) -> int:
        """Returns the rise since the last call."""
        before, self.used = self.used, self._read()
        rise = max(0, self.used - before)
        self.grown += rise
        self.has_changed |= self.used != before
        return rise

    def reset(self) -> None:
        self.update()
        self.grown = 0
        self.has_changed = False

    def _read(self) -> int:
        found = os.fstatvfs(self._fd)
        return (found.f_blocks - found.f_bfree) * found.f_frsize + (found.f_files - found.f_ffree) * MIN_COST
