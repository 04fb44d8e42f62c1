"""Takes back the newest writes from a volume that has passed its ceiling."""

import heapq
import os
import stat
from contextlib import suppress

from .usage import shown_path
from .walk import Volume, Walk, cost_of

_NAMED = 5
# With four bytes for each, a suffix still fits in a file's name.
_MAX_STEM_CHARS = 50


class Cut:
    """Does what a full disk would have done earlier: the last files are missing, or end early."""

    def __init__(self, volume: Volume, spared: dict[int, int]) -> None:
        """`spared` has, by inode, what each file may keep."""
        self._volume = volume
        self._spared = spared
        self._files = 0
        #: The new name of what is left, if anything is, the bytes lost, and the path.
        self._largest: list[tuple[str, int, str]] = []
        self._folder: list[str] | None = None

    def describe(self) -> object:
        """For the host. Nothing if nothing was taken."""
        if self._folder is None:
            return None
        return {"files": self._files, "largest": self._largest, "folder": shown_path(self._volume, self._folder)}

    def free(self, excess: int) -> None:
        shares = self._choose(excess)
        for fd, folders, name, found in Walk(self._volume, to_delete=True):
            if found.st_ino not in shares:
                continue
            length, loss = shares[found.st_ino]
            with suppress(OSError):  # Such as a folder that still has older files.
                rest = _shorten(fd, name, found, length, is_old=found.st_ino in self._spared)
                # The walk may meet a file again under its new name.
                if rest != name or cost_of(found) >= length + loss:
                    self._note(folders, name, rest, loss)

    def _note(self, folders: list[str], name: str, rest: str, loss: int) -> None:
        self._files += 1
        self._folder = list(os.path.commonprefix([folders, folders if self._folder is None else self._folder]))
        losses = [*self._largest, (rest, loss, shown_path(self._volume, [*folders, name]))]
        self._largest = heapq.nlargest(_NAMED, losses, key=lambda each: (bool(each[0]), each[1]))

    def _choose(self, excess: int) -> dict[int, tuple[int, int]]:
        """The bytes to leave and to take, by inode. Of the newest files that are enough, the most grown go first."""
        newest: list[tuple[int, int, int, int]] = []
        chosen: set[int] = set()
        total = 0
        for _, folders, _, found in Walk(self._volume):
            spared = self._spared.get(found.st_ino, 0)
            growth = cost_of(found) - spared
            can_shrink = stat.S_ISREG(found.st_mode) or not (spared or (not folders and stat.S_ISDIR(found.st_mode)))
            if growth <= 0 or not can_shrink or found.st_ino in chosen:
                continue
            heapq.heappush(newest, (found.st_ctime_ns, growth, found.st_ino, spared))
            chosen.add(found.st_ino)
            total += growth
            while total - newest[0][1] >= excess:
                _, growth, inode, _ = heapq.heappop(newest)
                chosen.remove(inode)
                total -= growth
        shares = {}
        for _, growth, inode, spared in sorted(newest, key=lambda file: (file[1], file[0]), reverse=True):
            if excess > 0:
                shares[inode] = spared + max(0, growth - excess), min(growth, excess)
                excess -= growth
        return shares


def _shorten(folder: int, name: str, found: os.stat_result, length: int, *, is_old: bool) -> str:
    """Returns the new name of what is left, if anything is. Under its old name it would pass for the whole file."""
    if stat.S_ISDIR(found.st_mode):
        os.rmdir(name, dir_fd=folder)
        return ""
    length = min(length, found.st_size)
    try:
        fd = _open_to_write(folder, name, found) if stat.S_ISREG(found.st_mode) else None
    except OSError:  # A program that runs can only be deleted.
        if is_old:
            raise
        fd = None
    suffix = f".truncated-{found.st_ino}"
    rest = "" if fd is None or not length else name if name.endswith(suffix) else name[:_MAX_STEM_CHARS] + suffix
    try:
        if rest:
            os.rename(name, rest, src_dir_fd=folder, dst_dir_fd=folder)
        else:
            os.unlink(name, dir_fd=folder)
        if fd is not None:
            os.ftruncate(fd, length)  # Also when it was deleted, since a process may have it open.
    finally:
        if fd is not None:
            os.close(fd)
    return rest


def _open_to_write(folder: int, name: str, found: os.stat_result) -> int:
    if not found.st_mode & stat.S_IWUSR:
        os.chmod(name, stat.S_IMODE(found.st_mode) | stat.S_IWUSR, dir_fd=folder)
    return os.open(name, os.O_WRONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder)
