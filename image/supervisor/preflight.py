"""Checks that this Python will do, and that the working directory is the host's workspace.

src/runtime/preflight.ts makes the evidence and explains the exit codes. This file must load on an old Python 3.
"""

import os
import sys

OLD_PYTHON = 81
WORKSPACE_UNSEEN = 82
WORKSPACE_DENIED = 83
MOUNT_UNSEEN = 85

OLDEST_PYTHON = (3, 10)
# Some file systems and shared folders round their times.
TIME_SLACK_SECONDS = 2


def check(evidence: "list[str]") -> None:
    """Exits unless all is well.

    `evidence` holds names that the host saw in the workspace. For an empty one it holds `/MODIFIED/NOW`, in seconds.
    For other mounts it holds `//TARGET//NAME`, where the name is empty if the target is a file.
    """
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.stderr.write("Python " + sys.version.split()[0] + "\n")
        sys.exit(OLD_PYTHON)
    mounts = [item[2:].split("//") for item in evidence if item.startswith("//")]
    evidence = [item for item in evidence if not item.startswith("//")]
    try:
        os.scandir(".").close()
        seen = not evidence or any(_holds(item) for item in evidence)
    except PermissionError:
        sys.exit(WORKSPACE_DENIED)
    except FileNotFoundError:
        seen = False
    if not seen:
        sys.exit(WORKSPACE_UNSEEN)
    if {target for target, _ in mounts} != {target for target, name in mounts if _mount_holds(target, name)}:
        sys.exit(MOUNT_UNSEEN)


def _mount_holds(target: str, name: str) -> bool:
    try:
        os.lstat(os.path.join(target, name) if name else target)
    except OSError as error:
        # Cells will be denied too, and that error explains itself.
        return isinstance(error, PermissionError)
    return bool(name) or not os.path.isdir(target)


def _holds(item: str) -> bool:
    if item.startswith("/"):
        modified, now = map(float, item[1:].split("/"))
        found = os.stat(".").st_mtime
        return abs(found - modified) <= TIME_SLACK_SECONDS or found >= now - TIME_SLACK_SECONDS
    try:
        os.lstat(item)
    except FileNotFoundError:
        return False
    return True
