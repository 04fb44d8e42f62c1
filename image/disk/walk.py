"""Walks the volume: to any depth, through folders that were made unreadable, and never into another mount."""

import os
import re
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

# Even an empty file takes an inode, and a server can run out of those.
MIN_COST = 4096
_FLAGS = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
_ENTRIES_PER_TICK = 256

Identity = tuple[int, int]
# The descriptor of its folder, the names that lead to that folder, its name, and its status.
Entry = tuple[int, list[str], str, os.stat_result]


def cost_of(found: os.stat_result) -> int:
    return max(found.st_blocks * 512, MIN_COST)


def _identity(found: os.stat_result) -> Identity:
    return found.st_dev, found.st_ino


class _Folder(NamedTuple):
    found: os.stat_result
    # The mode to put back, if it had to be changed.
    mode: int | None
    unvisited: list[str]


class Volume:
    def __init__(
        self, root: str, tick: Callable[[], None] = lambda: None, pause: Callable[[], None] = lambda: None
    ) -> None:
        """A walk calls `tick` often, and `pause` before it opens a closed folder, which no process should notice."""
        self.pause = pause
        self.root = root
        self.tick = tick
        # A mount can be on the volume's own device, and a cell can rename the folders above it.
        self.mounts = {_identity(os.stat(path)) for path in _mounts_below(root)}


def _mounts_below(root: str) -> list[bytes]:
    """Only the outermost. One that cannot be reached must be an error: a walk would take it for part of the volume."""
    with open("/proc/self/mountinfo", "rb") as table:
        escaped = [line.split(b" ")[4] for line in table]
    paths = [re.sub(rb"\\([0-7]{3})", lambda code: bytes([int(code[1], 8)]), path) for path in escaped]
    outermost: list[bytes] = []
    for path in sorted(path for path in paths if path.startswith(os.fsencode(root + "/"))):
        if not any(path.startswith(other + b"/") for other in outermost):
            outermost.append(path)
    return outermost


class Walk:
    """Gives each entry once, and a folder after its contents. It holds one descriptor, however deep it is."""

    def __init__(self, volume: Volume, *, to_delete: bool = False) -> None:
        #: Whether a folder could not be read.
        self.missed = False
        self._volume = volume
        self._access = stat.S_IRWXU if to_delete else stat.S_IRUSR | stat.S_IXUSR
        self._fd = -1
        self._folders: list[_Folder] = []
        self._names: list[str] = []

    def __iter__(self) -> Iterator[Entry]:
        self._enter(self._volume.root, None)
        yield from self._list()
        while self._folders:
            folder = self._folders[-1]
            if folder.unvisited:
                name = folder.unvisited.pop()
                try:
                    self._enter(name, self._fd)
                except OSError as error:
                    self.missed |= not isinstance(error, FileNotFoundError)
                    continue
                self._names.append(name)
                yield from self._list()
            elif self._leave():
                yield self._fd, self._names, self._names.pop(), folder.found

    def _list(self) -> Iterator[Entry]:
        fd, names, mounts, unvisited = self._fd, self._names, self._volume.mounts, self._folders[-1].unvisited
        self._volume.tick()
        try:
            with os.scandir(fd) as listing:
                for number, entry in enumerate(listing, 1):
                    if number % _ENTRIES_PER_TICK == 0:
                        self._volume.tick()
                    try:
                        found = entry.stat(follow_symlinks=False)
                    except FileNotFoundError:
                        continue
                    if (found.st_dev, found.st_ino) in mounts:
                        continue
                    if stat.S_ISDIR(found.st_mode):
                        unvisited.append(entry.name)
                    else:
                        yield fd, names, entry.name, found
        except OSError as error:
            self.missed |= not isinstance(error, FileNotFoundError)

    def _enter(self, name: str, parent: int | None) -> None:
        mode = stat.S_IMODE(os.lstat(name, dir_fd=parent).st_mode)
        is_closed = mode & self._access != self._access
        if is_closed:
            self._volume.pause()
            mode = stat.S_IMODE(os.lstat(name, dir_fd=parent).st_mode)
            os.chmod(name, mode | self._access, dir_fd=parent)
        fd = os.open(name, _FLAGS, dir_fd=parent)
        found = os.fstat(fd)
        if _identity(found) in self._volume.mounts:
            os.close(fd)
            raise FileNotFoundError(name)
        self._move_to(fd)
        self._folders.append(_Folder(found, mode if is_closed else None, []))

    def _leave(self) -> bool:
        """Goes up, and says whether the folder that it left is still an entry of the one where it is now."""
        mode = self._folders.pop().mode
        parent = -1
        with suppress(OSError):
            parent = os.open("..", _FLAGS, dir_fd=self._fd) if self._folders else -1
        if mode is not None:
            with suppress(OSError):
                if stat.S_IMODE(os.fstat(self._fd).st_mode) == mode | self._access:
                    os.fchmod(self._fd, mode)
        self._move_to(parent)
        if not self._folders:
            return False
        if parent >= 0 and _identity(os.fstat(parent)) == _identity(self._folders[-1].found):
            return True
        self._names.pop()
        self._find_way_back()
        return False

    def _find_way_back(self) -> None:
        """After a folder was moved or deleted: goes down from the root again, as far as the way is the same."""
        self._move_to(os.open(self._volume.root, _FLAGS))
        for depth, name in enumerate(self._names):
            with suppress(OSError):
                if _identity(os.lstat(name, dir_fd=self._fd)) == _identity(self._folders[depth + 1].found):
                    self._move_to(os.open(name, _FLAGS, dir_fd=self._fd))
                    continue
            del self._names[depth:], self._folders[depth + 1 :]
            return

    def _move_to(self, fd: int) -> None:
        if self._fd >= 0:
            os.close(self._fd)
        self._fd = fd
