"""Remembers what the volume held when it last fitted. A cut takes none of that."""

import os
from array import array
from contextlib import suppress

from .walk import MIN_COST, Volume

_FILE = ".kernelbox-meter"
_PAIR_BYTES = 16


class Inventory:
    """A file in the home carries it to the next container. Cells can change that, but never to spare more than fits."""

    def __init__(self, volume: Volume, max_bytes: int) -> None:
        self._home = os.open(f"{volume.root}/home", os.O_PATH | os.O_NOFOLLOW)
        self._max_bytes = max_bytes
        #: Inodes, each followed by its cost. A dict would take five times the memory.
        self._pairs = array("Q")
        self._is_new = self._is_saved = True
        with suppress(OSError, ValueError), open(_FILE, "rb", opener=self._open) as file:
            size = min(os.fstat(file.fileno()).st_size, max_bytes // MIN_COST * _PAIR_BYTES)
            pairs = array("Q", file.read(size))
            if len(pairs) % 2 == 0 and sum(pairs[1::2]) <= max_bytes:
                self._pairs = pairs

    def update(self, total: int, pairs: "array[int]") -> None:
        """Takes each measurement. It writes only at a container's start, and when the volume stops fitting."""
        fits = total <= self._max_bytes
        if fits:
            self._pairs, self._is_saved = pairs, False
        if not self._is_saved and (self._is_new or not fits):
            self._save()
        self._is_new = False

    def costs(self) -> dict[int, int]:
        """By inode, with its own file."""
        costs = dict(zip(self._pairs[::2], self._pairs[1::2], strict=True))
        with suppress(OSError):
            costs[os.lstat(_FILE, dir_fd=self._home).st_ino] = len(costs) * _PAIR_BYTES + 2 * MIN_COST
        return costs

    def _save(self) -> None:
        with suppress(OSError):
            with suppress(FileNotFoundError):
                os.unlink(_FILE, dir_fd=self._home)
            with open(_FILE, "xb", opener=self._open) as file:
                self._pairs.tofile(file)
            self._is_saved = True

    def _open(self, name: str, flags: int) -> int:
        return os.open(name, flags | os.O_NOFOLLOW | os.O_NONBLOCK, 0o600, dir_fd=self._home)
