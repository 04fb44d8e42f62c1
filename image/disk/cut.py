"""Takes back the newest writes from a volume that has passed its ceiling."""

import heapq
import os
import stat
from contextlib import suppress

from .usage import shown_path
from .walk import Volume, Walk, cost_of

_NAMED = 5


class Cut:
    """Does what a full disk would have done earlier: the last files are missing, or end early."""

    def __init__(self, volume: Volume) -> None:
        self.files = 0
        #: The largest losses: the bytes, the path, and whether the start of the file is left.
        self.largest: list[tuple[int, str, bool]] = []
        self._volume = volume

    def free(self, excess: int) -> None:
        shares = self._choose(excess)
        for fd, folders, name, found in Walk(self._volume, to_delete=True):
            if share := shares.get(found.st_ino):
                with suppress(OSError):  # Such as a folder that still has older files.
                    is_left = _shorten(fd, name, found, share)
                    self.files += 1
                    loss = (share, shown_path(self._volume, folders, name), is_left)
                    self.largest = heapq.nlargest(_NAMED, [*self.largest, loss])

    def _choose(self, excess: int) -> dict[int, int]:
        """The bytes to take, by inode. Among the newest files that are enough together, the largest go first."""
        newest: list[tuple[int, int, int]] = []
        chosen: set[int] = set()
        total = 0
        for _, folders, _, found in Walk(self._volume):
            if found.st_ino in chosen or (not folders and stat.S_ISDIR(found.st_mode)):
                continue
            heapq.heappush(newest, (found.st_ctime_ns, cost_of(found), found.st_ino))
            chosen.add(found.st_ino)
            total += cost_of(found)
            while total - newest[0][1] >= excess:
                _, cost, inode = heapq.heappop(newest)
                chosen.remove(inode)
                total -= cost
        shares = {}
        for _, cost, inode in sorted(newest, key=lambda file: (file[1], file[0]), reverse=True):
            if excess > 0:
                shares[inode] = min(cost, excess)
                excess -= cost
        return shares


def _shorten(folder: int, name: str, found: os.stat_result, share: int) -> bool:
    """Says whether a part of it is left."""
    if stat.S_ISDIR(found.st_mode):
        os.rmdir(name, dir_fd=folder)
        return False
    length = min(found.st_size, cost_of(found) - share)
    if stat.S_ISREG(found.st_mode):
        # Also before it is deleted, since a process may have it open. A program that runs can only be deleted.
        with suppress(OSError):
            os.chmod(name, stat.S_IMODE(found.st_mode) | stat.S_IWUSR, dir_fd=folder)
            fd = os.open(name, os.O_WRONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder)
            try:
                os.ftruncate(fd, length)
            finally:
                os.close(fd)
            if length:
                return True
    os.unlink(name, dir_fd=folder)
    return False
