"""What is known of one path. src/runtime/sync/entries.ts has the same rules."""

import errno
import os
import re
import time
from dataclasses import dataclass
from typing import Any

Entry = dict[str, Any]
Stamp = tuple[int, int, int, int, int]

TEMPORARY = re.compile(rb"\.kernelbox-sync-[0-9a-f]{16}")
BYTECODE = b"__pycache__"
_GIT_LOCK = re.compile(rb"(^|/)\.git/.*\.lock\Z", re.DOTALL)
_LATEST_MICROSECONDS = 8 * 10**15


@dataclass(slots=True)
class Node:
    # What the host was told.
    entry: Entry | None = None
    # Of the file that `entry` describes.
    stamp: Stamp | None = None
    # The paths in a folder.
    children: set[bytes] | None = None


def is_left_out(path: bytes, name: bytes) -> bool:
    if name.endswith(b".lock"):
        return bool(_GIT_LOCK.search(path))
    return name == BYTECODE or bool(TEMPORARY.fullmatch(name))


def stamp_of(status: os.stat_result) -> Stamp:
    return (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_mode)


def seconds_to_settle(nanoseconds: int, local: bool) -> float:
    """Until the clock of the file system has moved on, a file can change again and keep this time."""
    step = 0.025 if local and nanoseconds % 10**9 else 2
    return step - abs(time.time() - nanoseconds / 1e9)


def file_entry(status: os.stat_result, digest: str) -> Entry:
    mtime = min(max(status.st_mtime_ns // 1000, 0), _LATEST_MICROSECONDS)
    mode = status.st_mode & 0o777 | 0o400
    return {"kind": "file", "mode": mode, "size": status.st_size, "mtime": mtime, "hash": digest}


def folder_entry(status: os.stat_result) -> Entry:
    return {"kind": "folder", "mode": status.st_mode & 0o777 | 0o500}


def blocked(reason: str) -> Entry:
    return {"kind": "blocked", "reason": reason}


APART = blocked("apart")


def failed(error: OSError) -> Entry:
    return {**blocked("failed"), "code": code_of(error)}


def code_of(error: OSError) -> str:
    return errno.errorcode.get(error.errno or 0, "EIO")
