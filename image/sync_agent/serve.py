"""Answers the host's requests, one after the other."""

import ctypes
import os
from contextlib import suppress
from typing import Any

from . import edits
from .entries import code_of
from .link import Link, to_bytes, to_text
from .tree import Tree, open_file, read_start

_PR_SET_DUMPABLE = 4


def serve(root: bytes, proc: bytes) -> None:
    # A cell that writes to every descriptor it finds would otherwise break the stream.
    ctypes.CDLL(None).prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)
    link = Link()
    settings = link.receive()
    tree = Tree(
        root,
        proc=proc,
        targets=[to_bytes(target) for target in settings["targets"]],
        max_bytes=settings["maxBytes"],
        max_entries=settings["maxEntries"],
        use_events=settings["events"],
        keep_alive=link.keep_alive,
    )
    failures: list[tuple[str, str]] = []
    while True:
        request = link.receive()
        if request["op"] == "scan":
            link.send_pages("changes", [(to_text(path), entry) for path, entry in tree.scan().items()])
            link.finish()
        elif request["op"] == "finish":
            link.send_pages("failures", failures)
            failures.clear()
            link.finish()
        elif request["op"] == "probe":
            if tree.is_open(to_bytes(request["path"])):
                failures.append((request["path"], "ETXTBSY"))
        elif request["op"] == "get":
            _send_file(link, tree, to_bytes(request["path"]), request["size"])
        else:
            try:
                _edit(link, tree, request)
            except OSError as error:
                tree.doubt(to_bytes(request["path"]))
                failures.append((request["path"], code_of(error)))


def _send_file(link: Link, tree: Tree, path: bytes, size: int) -> None:
    """The host compares the hash, so it notices a file that has changed or gone."""
    with suppress(OSError):
        fd = open_file(tree.full(path))
        try:
            for data in read_start(fd, size):
                link.send_data(data)
        finally:
            os.close(fd)
    link.send_data(b"")


def _edit(link: Link, tree: Tree, request: dict[str, Any]) -> None:
    op, path, entry = request["op"], to_bytes(request["path"]), request.get("entry", {})
    if op == "remove":
        edits.remove(tree, path)
    elif op == "rename":
        edits.rename(tree, path, to_bytes(request["to"]))
    elif op == "move":
        edits.move(tree, to_bytes(request["from"]), path, entry)
    elif op == "leave":
        tree.leave(path)
    elif op == "adjust":
        edits.adjust(tree, path, entry)
    elif entry["kind"] == "folder":
        edits.put_folder(tree, path, entry)
    elif entry["kind"] == "link":
        edits.put_link(tree, path, entry)
    else:
        content = link.receive_data()
        try:
            edits.put_file(tree, path, entry, content)
        except OSError:
            for _ in content:
                pass
            raise
