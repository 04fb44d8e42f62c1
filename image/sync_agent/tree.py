"""Finds what has changed in the copy since the host last asked."""

import errno
import hashlib
import os
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from .entries import (
    APART,
    TEMPORARY,
    Entry,
    Node,
    blocked,
    failed,
    file_entry,
    folder_entry,
    is_left_out,
    seconds_to_settle,
    stamp_of,
)
from .events import LOCAL, TIMES_MAPPED_WRITES, Events, file_system
from .link import CHUNK_BYTES, to_text
from .mapped import MappedFiles

# A larger file is read again only for a good reason.
_CHEAP_BYTES = 4 << 20
_GONE = (errno.ENOENT, errno.ENOTDIR, errno.ELOOP)


def open_file(full: bytes) -> int:
    """A cell may have put a link or a pipe in its place."""
    fd = os.open(full, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
    if not stat.S_ISREG(os.fstat(fd).st_mode):
        os.close(fd)
        raise FileNotFoundError(errno.ENOENT, "not a file")
    return fd


def read_start(fd: int, size: int) -> Iterator[bytes]:
    """Only `size` bytes, so that a log which grows all the time still gives the same content twice."""
    while size > 0 and (data := os.read(fd, min(size, CHUNK_BYTES))):
        size -= len(data)
        yield data


def _size_of(entry: Entry | None) -> int:
    return int(entry.get("size", 0)) if entry else 0


class Tree:
    def __init__(
        self,
        root: bytes,
        *,
        proc: bytes,
        targets: list[bytes],
        max_bytes: int,
        max_entries: int,
        use_events: bool,
        keep_alive: Callable[[], None],
    ) -> None:
        self.nodes: dict[bytes, Node] = {b"": Node(children=set())}
        self._root = root + b"/"
        self._max_bytes, self._max_entries = max_bytes, max_entries
        self._keep_alive = keep_alive
        kind = file_system(root)
        self._local = kind in LOCAL
        self._times_mapped_writes = kind in TIMES_MAPPED_WRITES
        self._events = Events(use_events, [root, *map(os.path.realpath, filter(os.path.isdir, targets))])
        self._mapped_files = MappedFiles(proc, [root, *targets])
        self._mapped: set[bytes] = set()
        # Folders to list and files to read at the next scan, whatever their stamps say.
        self._doubted = {b""}
        self._unread: set[bytes] = set()
        self._changes: dict[bytes, Entry | None] = {}
        self._saw_hard_link = False
        self._bytes = 0

    def full(self, path: bytes) -> bytes:
        return self._root + path

    def scan(self) -> dict[bytes, Entry | None]:
        news = self._events.take()
        self._doubted |= news.folders
        before, self._mapped = self._mapped, self._mapped_files.find(bool(news.folders) or not news.complete)
        for path in [os.path.join(*place) for place in news.written]:
            node = self.nodes.get(path)
            if node and node.stamp and (node.stamp[1] <= _CHEAP_BYTES or not self._times_mapped_writes):
                self._unread.add(path)
        if not self._times_mapped_writes:
            self._unread |= before | self._mapped
        self._saw_hard_link = False
        self._update(list(before | self._mapped if news.complete else self.nodes))
        if self._saw_hard_link and news.complete:
            self._update(list(self.nodes))
        changes, self._changes = self._changes, {}
        return changes

    def is_open(self, path: bytes) -> bool:
        return self._mapped_files.is_open(path)

    def doubt(self, path: bytes) -> None:
        self._doubted.add(os.path.dirname(path))

    def is_as_reported(self, path: bytes) -> bool:
        folder, node = self.nodes.get(os.path.dirname(path)), self.nodes.get(path)
        # A link may have taken the place of a folder on the way.
        if not folder or not folder.stamp or folder.stamp[0] != os.stat(self.full(os.path.dirname(path))).st_ino:
            return False
        try:
            status = os.lstat(self.full(path))
        except FileNotFoundError:
            return not node
        if not node or not node.entry:
            return False
        if node.children is not None:
            return stat.S_ISDIR(status.st_mode)
        if stamp_of(status) != node.stamp:
            return False
        return path not in self._unread or self._describe(path)[0].get("hash") == node.entry.get("hash")

    def record(self, path: bytes, entry: Entry | None) -> None:
        """Takes note of a change that the host asked for, so that it is not reported back."""
        if entry is None:
            self._drop(path)
            self._changes.pop(path, None)
            return
        status = os.lstat(self.full(path))
        node = self.nodes.get(path) or self._add(path)
        self._bytes += _size_of(entry) - _size_of(node.entry)
        node.entry, node.stamp = entry, stamp_of(status)
        if entry["kind"] == "folder":
            node.children = node.children or set()
            self._events.watch(path)
            self._doubted.add(path)
        # Any later write sets the modification time to the present, which shows unless that is its value now.
        elif entry["kind"] == "file" and seconds_to_settle(status.st_mtime_ns, self._local) > 0:
            self._unread.add(path)

    def leave(self, path: bytes) -> None:
        if path in self.nodes:
            self._set(path, APART)

    def _update(self, suspects: list[bytes]) -> None:
        for path in suspects:
            self._keep_alive()
            self._compare(path)
        pending, self._doubted = sorted(self._doubted, reverse=True), set()
        listed = set()
        while pending:
            path = pending.pop()
            node = self.nodes.get(path)
            if node and node.entry is not APART and path not in listed:
                listed.add(path)
                pending += self._list(path, node)
        unread, self._unread = self._unread, set()
        for path in unread:
            self._keep_alive()
            node = self.nodes.get(path)
            if node and node.children is None and node.entry is not APART:
                self._read(path, node)

    def _compare(self, path: bytes) -> None:
        node = self.nodes.get(path)
        if not node or node.entry is APART:
            return
        try:
            if stamp_of(os.lstat(self._root + path)) == node.stamp:
                return
        except OSError:
            pass
        self.doubt(path)

    def _list(self, path: bytes, node: Node) -> list[bytes]:
        """Returns the folders that must be listed next."""
        full, known = self.full(path), node.children or set()
        room = max(0, self._max_entries + 1 - len(self.nodes)) + len(known)
        try:
            self._events.watch(path)
            status = os.lstat(full)
            if not stat.S_ISDIR(status.st_mode):
                raise NotADirectoryError(errno.ENOTDIR, "not a folder")
            statuses = dict(islice(self._statuses(path), room + 1))
            found = statuses if len(statuses) <= room else None
        except OSError as error:
            if not path:
                raise
            if error.errno in _GONE:
                self.doubt(path)
                return [os.path.dirname(path)]
            self._set(path, failed(error))
            self._doubted.add(path)
            return []
        if found is None and not path:
            raise SystemExit(f"The workspace's own folder has more than {self._max_entries} entries in the container.")
        if found is None or seconds_to_settle(status.st_ctime_ns, self._local) > 0:
            self._doubted.add(path)
        if found is None:
            self._set(path, blocked("too-many"))
            return []
        self._set(path, folder_entry(status))
        node.stamp = stamp_of(status)
        for child in known - found.keys():
            self._drop(child)
        return [child for child, each in found.items() if self._look(child, each)]

    def _statuses(self, folder: bytes) -> Iterator[tuple[bytes, os.stat_result]]:
        prefix = folder + b"/" if folder else b""
        with os.scandir(self.full(folder)) as listing:
            for each in listing:
                self._keep_alive()
                path = prefix + each.name
                if not is_left_out(path, each.name):
                    with suppress(FileNotFoundError):
                        status = os.lstat(each.path)
                        if stat.S_IFMT(status.st_mode) in (stat.S_IFREG, stat.S_IFDIR, stat.S_IFLNK):
                            yield path, status
                elif TEMPORARY.fullmatch(each.name):
                    # An agent before this one was killed in the middle of a file.
                    with suppress(OSError):
                        os.unlink(each.path)

    def _look(self, path: bytes, status: os.stat_result) -> bool:
        """Says whether it is a folder that must be listed."""
        node = self.nodes.get(path) or self._add(path)
        # A link that is made anew within one step of the clock can have the inode, and so the stamp, of the old one.
        is_known = node.stamp == stamp_of(status) and not stat.S_ISLNK(status.st_mode)
        if is_known or node.entry is APART:
            return False
        if stat.S_ISDIR(status.st_mode):
            return True
        if node.children is not None:
            self._set(path, None)
        if stat.S_ISREG(status.st_mode):
            self._saw_hard_link |= status.st_nlink > 1
            self._unread.add(path)
            return False
        try:
            self._set(path, {"kind": "link", "target": to_text(os.readlink(self.full(path)))})
            node.stamp = stamp_of(status)
            self._unread.discard(path)
        except OSError:
            self.doubt(path)
        return False

    def _read(self, path: bytes, node: Node) -> None:
        try:
            entry, status, is_settled = self._describe(path)
        except OSError as error:
            if error.errno in _GONE:
                self.doubt(path)
            else:
                self._set(path, failed(error))
                self._unread.add(path)
            return
        # The file system may have rounded the time that the host gave.
        if node.stamp != stamp_of(status) or not node.entry or node.entry.get("hash") != entry.get("hash"):
            self._set(path, entry)
        node.stamp = stamp_of(status)
        if not is_settled:
            self._unread.add(path)

    def _describe(self, path: bytes) -> tuple[Entry, os.stat_result, bool]:
        """Also says whether any later write will change the stamp."""
        fd = open_file(self.full(path))
        try:
            status = os.fstat(fd)
            others = self._bytes - _size_of(self.nodes[path].entry)
            # The host would not take it, and reading far more than the limit would hold up all other changes.
            if status.st_size > min(self._max_bytes, max(_CHEAP_BYTES, 2 * self._max_bytes - others)):
                return blocked("too-large"), status, False
            if status.st_size > _CHEAP_BYTES and self._local:
                time.sleep(max(0, min(0.025, seconds_to_settle(status.st_ctime_ns, True))))
            is_settled = seconds_to_settle(status.st_ctime_ns, self._local) <= 0
            if self._times_mapped_writes and path in self._mapped:
                # This makes its pages clean, so the next write through memory moves its time.
                os.fdatasync(fd)
            digest = hashlib.sha256()
            for data in read_start(fd, status.st_size):
                digest.update(data)
                self._keep_alive()
            return file_entry(status, digest.hexdigest()), status, is_settled
        finally:
            os.close(fd)

    def _add(self, path: bytes) -> Node:
        siblings = self.nodes[os.path.dirname(path)].children
        assert siblings is not None
        siblings.add(path)
        node = self.nodes[path] = Node()
        return node

    def _set(self, path: bytes, entry: Entry | None) -> None:
        node = self.nodes[path]
        if entry and entry["kind"] == "folder":
            node.children = set() if node.children is None else node.children
        elif node.children is not None:
            for child in list(node.children):
                self._drop(child)
            node.children = None
            self._events.forget(path)
        if path and entry != node.entry:
            self._changes[path] = entry
        self._bytes += _size_of(entry) - _size_of(node.entry)
        node.entry, node.stamp = entry, None

    def _drop(self, top: bytes) -> None:
        (self.nodes[os.path.dirname(top)].children or set()).discard(top)
        paths = [top]
        for path in paths:
            node = self.nodes.pop(path)
            self._bytes -= _size_of(node.entry)
            if node.entry:
                self._changes[path] = None
            if node.children is not None:
                self._events.forget(path)
                paths += node.children
