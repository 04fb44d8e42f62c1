"""What inotify says of the copy's folders."""

import ctypes
import errno
import os
import struct
import termios
from dataclasses import dataclass, field

_MODIFY, _ATTRIB, _CLOSE_WRITE, _MOVED, _CREATE, _DELETE, _SELF = 0x2, 0x4, 0x8, 0xC0, 0x100, 0x200, 0xC00
_OVERFLOW, _ONLY_FOLDER, _NO_FOLLOW = 0x4000, 0x1000000, 0x2000000
_MASK = _MODIFY | _ATTRIB | _CLOSE_WRITE | _MOVED | _CREATE | _DELETE | _SELF | _ONLY_FOLDER | _NO_FOLLOW
_EVENT = struct.Struct("iIII")

# ext4, XFS, Btrfs and F2FS: a write to a clean page of a mapped file moves the file's time.
TIMES_MAPPED_WRITES = {0xEF53, 0x58465342, 0x9123683E, 0xF2F52010}
# Those, tmpfs, ZFS and overlayfs: their times come from this machine's clock.
LOCAL = TIMES_MAPPED_WRITES | {0x01021994, 0x2FC12FC1, 0x794C7630}

_libc = ctypes.CDLL(None, use_errno=True)


def file_system(path: bytes) -> int:
    """The magic number of statfs, which `os.statvfs` leaves out."""
    result = (ctypes.c_ulong * 32)()
    return 0 if _libc.statfs(path, result) else int(result[0]) & 0xFFFFFFFF


@dataclass
class News:
    folders: set[bytes] = field(default_factory=set)
    # Each as its folder and its name.
    written: set[tuple[bytes, bytes]] = field(default_factory=set)
    complete: bool = True


class Events:
    """Only this container changes the copy, so its kernel knows of every change, on any file system."""

    def __init__(self, wanted: bool, mounts: list[bytes]) -> None:
        self._fd: int = _libc.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC) if wanted else -1
        # Under gVisor, each mount of one volume is a file system of its own, with events of its own.
        self._mounts = list({os.stat(mount).st_dev: mount for mount in reversed(mounts)}.values())
        self._paths: dict[int, bytes] = {}
        self._watches: dict[bytes, set[int]] = {}

    def watch(self, path: bytes) -> None:
        """Call it before each listing, since another folder may have taken the name."""
        watches = set()
        for mount in self._mounts if self._fd >= 0 else []:
            watch = _libc.inotify_add_watch(self._fd, os.path.join(mount, path).rstrip(b"/"), _MASK)
            if watch >= 0:
                watches.add(watch)
            elif ctypes.get_errno() in (errno.ENOSPC, errno.ENOMEM):
                # The table is full, and the other programs of this user need it too.
                os.close(self._fd)
                self._fd = -1
                return
        self._remove(path, self._watches.get(path, set()) - watches)
        self._watches[path] = watches
        self._paths.update(dict.fromkeys(watches, path))

    def forget(self, path: bytes) -> None:
        self._remove(path, self._watches.pop(path, set()))

    def _remove(self, path: bytes, watches: set[int]) -> None:
        for watch in watches:
            # A folder that was moved keeps its watch, under the new path.
            if self._fd >= 0 and self._paths.get(watch) == path:
                del self._paths[watch]
                _libc.inotify_rm_watch(self._fd, watch)

    def take(self) -> News:
        news = News(complete=self._fd >= 0)
        data, offset = self._waiting(), 0
        while offset < len(data):
            watch, mask, _, size = _EVENT.unpack_from(data, offset)
            offset += _EVENT.size + size
            folder = self._paths.get(watch)
            if mask & _OVERFLOW:
                news.complete = False
            if folder is None:
                continue
            news.folders.add(folder)
            place = (folder, data[offset - size : offset].rstrip(b"\0"))
            if mask & (_MODIFY | _CLOSE_WRITE):
                news.written.add(place)
            elif mask & _DELETE and place in news.written:
                # It may have been a second name of another file, which gets no event.
                news.complete = False
        return news

    def _waiting(self) -> bytes:
        """One read, so that a busy writer cannot keep the agent here."""
        if self._fd < 0:
            return b""
        size = ctypes.c_int()
        _libc.ioctl(self._fd, termios.FIONREAD, ctypes.byref(size))
        return os.read(self._fd, size.value) if size.value else b""
