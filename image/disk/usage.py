"""Adds up what the volume's files take."""

import heapq
import stat
from array import array
from typing import NamedTuple

from .walk import Volume, Walk, cost_of

_NAMED = 5
_MAX_PATH_CHARS = 200


class Usage(NamedTuple):
    bytes: int
    entries: int
    #: The largest entries of the home and the temporary folder, with what each takes.
    largest: list[tuple[int, str]]
    #: Beside `bytes`: of the files that are open and have no name.
    held: int
    missed: bool
    #: Inodes, each followed by its cost.
    costs: "array[int]"


def shown_path(volume: Volume, names: list[str]) -> str:
    path = "/".join([volume.root, *names[:_MAX_PATH_CHARS]])
    return path if len(path) <= _MAX_PATH_CHARS else path[:_MAX_PATH_CHARS] + "..."


def measure(volume: Volume, deleted: dict[int, int]) -> Usage:
    """`deleted` has the cost of open files by inode. gVisor does not say whether they still have a name."""
    unnamed = dict(deleted)
    walk = Walk(volume)
    total = entries = inside = 0
    linked: set[int] = set()
    costs = array("Q")
    largest = [(0, "")] * _NAMED
    for _, folders, name, found in walk:
        entries += 1
        unnamed.pop(found.st_ino, None)
        if found.st_nlink > 1 and not stat.S_ISDIR(found.st_mode):
            if found.st_ino in linked:
                continue
            linked.add(found.st_ino)
        cost = cost_of(found)
        costs.extend((found.st_ino, cost))
        total += cost
        if len(folders) > 1:
            inside += cost
            continue
        cost, inside = cost + inside, 0
        if cost > largest[0][0]:
            heapq.heapreplace(largest, (cost, shown_path(volume, [*folders, name])))
    named = sorted((each for each in largest if each[0]), reverse=True)
    return Usage(total, entries, named, sum(unnamed.values()), walk.missed, costs)
