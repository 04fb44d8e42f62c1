"""Prepares and deletes folders on a pod's volumes, as the user of the cells. No cell runs in its container.

Its argument is a JSON list of `[ACTION, PATH]`. src/runtime/kubernetes/homes/helper.ts is the caller.
"""

import itertools
import json
import os
import stat
import sys
from contextlib import suppress

# Kubernetes puts this file's text in the status of the container.
REPORT = "/dev/termination-log"


def report(text: str) -> None:
    with open(REPORT, "w", encoding="utf-8", errors="replace") as file:
        file.write(text)


def make_home(path: str) -> None:
    with suppress(FileExistsError):
        os.mkdir(path, 0o700)
    if not os.path.lexists(f"{path}/home"):
        report("unused")


def make_folder(path: str) -> None:
    os.makedirs(path, exist_ok=True)


def make_file(path: str) -> None:
    make_folder(os.path.dirname(path))
    open(path, "a").close()


def delete_home(path: str) -> None:
    """A cell can nest folders deeper than any path or stack reaches, so each is first moved up to the top."""
    if not os.path.lexists(path):
        return
    os.chmod(path, stat.S_IRWXU)
    spare_paths = (spare for number in itertools.count() if not os.path.lexists(spare := f"{path}/{number}"))
    folders = [path]
    while folders:
        folder = folders.pop()
        for entry in list(os.scandir(folder)):
            if not entry.is_dir(follow_symlinks=False):
                os.unlink(entry.path)
                continue
            # A mount point belongs to root, and is empty.
            with suppress(OSError):
                os.rmdir(entry.path)
                continue
            os.chmod(entry.path, stat.S_IRWXU)
            folders.append(entry.path if folder == path else next(spare_paths))
            os.rename(entry.path, folders[-1])
        if folder != path:
            os.rmdir(folder)
    os.rmdir(path)


ACTIONS = {"home": make_home, "folder": make_folder, "file": make_file, "delete": delete_home}


def main() -> None:
    failures = []
    for action, path in json.loads(sys.argv[1]):
        try:
            ACTIONS[action](path)
        except OSError as error:
            failures.append(f"{error.strerror}: {error.filename}.")
    if failures:
        remedy = f"Let the user {os.getuid()} write to the top folder of that volume, and check its free space"
        report(f"{failures[0]} {remedy}")
        sys.exit(1)


main()
