"""Makes the changes that the host asks for, each only if the path is still what the host was told."""

import errno
import hashlib
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from .entries import APART, BYTECODE, Entry
from .link import to_bytes
from .tree import Tree


class Changed(OSError):
    def __init__(self) -> None:
        super().__init__(errno.EBUSY, "it changed meanwhile")


def put_file(tree: Tree, path: bytes, entry: Entry, content: Iterator[bytes]) -> None:
    with _replacement(tree, path) as temporary:
        digest = hashlib.sha256()
        with open(temporary, "xb") as file:
            for data in content:
                digest.update(data)
                file.write(data)
        if digest.hexdigest() != entry["hash"]:
            raise Changed
        _set_attributes(temporary, entry)
    tree.record(path, entry)


def put_link(tree: Tree, path: bytes, entry: Entry) -> None:
    with _replacement(tree, path) as temporary:
        os.symlink(to_bytes(entry["target"]), temporary)
    tree.record(path, entry)


def put_folder(tree: Tree, path: bytes, entry: Entry) -> None:
    _check(tree, path)
    with _opened(tree, path):
        os.mkdir(tree.full(path))
    _set_attributes(tree.full(path), entry)
    tree.record(path, entry)


def adjust(tree: Tree, path: bytes, entry: Entry) -> None:
    _check(tree, path)
    _set_attributes(tree.full(path), entry)
    tree.record(path, entry)


def remove(tree: Tree, path: bytes) -> None:
    _check(tree, path)
    full, children = tree.full(path), tree.nodes[path].children
    with _opened(tree, path):
        if children is None:
            os.unlink(full)
        elif any(tree.nodes[child].entry is not APART for child in children):
            raise Changed
        else:
            shutil.rmtree(os.path.join(full, BYTECODE), ignore_errors=True)
            os.rmdir(full)
    tree.record(path, None)


def move(tree: Tree, source: bytes, path: bytes, entry: Entry) -> None:
    _check(tree, source)
    _check(tree, path)
    with _opened(tree, source), _opened(tree, path):
        os.rename(tree.full(source), tree.full(path))
    try:
        _set_attributes(tree.full(path), entry)
    except OSError:
        tree.doubt(source)
        raise
    tree.record(source, None)
    tree.record(path, entry)


def rename(tree: Tree, path: bytes, to: bytes) -> None:
    """The next scan reports both names."""
    _check(tree, to)
    with _opened(tree, path):
        os.rename(tree.full(path), tree.full(to))
    tree.doubt(path)


def _check(tree: Tree, path: bytes) -> None:
    with suppress(FileNotFoundError, NotADirectoryError):
        if tree.is_as_reported(path):
            return
    raise Changed


def _set_attributes(full: bytes, entry: Entry) -> None:
    os.chmod(full, entry["mode"])
    if "mtime" in entry:
        os.utime(full, ns=(entry["mtime"] * 1000,) * 2)


@contextmanager
def _replacement(tree: Tree, path: bytes) -> Iterator[bytes]:
    _check(tree, path)
    temporary = os.path.join(os.path.dirname(tree.full(path)), b".kernelbox-sync-" + os.urandom(8).hex().encode())
    with _opened(tree, path):
        try:
            yield temporary
            _check(tree, path)
            os.rename(temporary, tree.full(path))
        except BaseException:
            with suppress(OSError):
                os.unlink(temporary)
            raise


@contextmanager
def _opened(tree: Tree, path: bytes) -> Iterator[None]:
    """Makes the folder of `path` writable for a moment."""
    folder = os.path.dirname(tree.full(path))
    mode = stat.S_IMODE(os.stat(folder).st_mode)
    if mode & stat.S_IWUSR:
        yield
        return
    os.chmod(folder, mode | stat.S_IWUSR)
    try:
        yield
    finally:
        os.chmod(folder, mode)
