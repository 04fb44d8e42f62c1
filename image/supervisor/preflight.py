"""Checks that this Python will do, and that the working directory is the host's workspace.

src/runtime/preflight.ts makes the evidence and explains the exit codes. This file must load on an old Python 3.
"""

import os
import sys

OLD_PYTHON = 81
WORKSPACE_UNSEEN = 82
WORKSPACE_DENIED = 83

OLDEST_PYTHON = (3, 10)
# Some file systems and shared folders round their times.
TIME_SLACK_SECONDS = 2


def check(evidence: "list[str]") -> None:
    """Exits unless all is well.

    `evidence` holds names that the host saw in the workspace. For an empty one it holds `/MODIFIED/NOW`, in seconds.
    """
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.stderr.write("Python " + sys.version.split()[0] + "\n")
        sys.exit(OLD_PYTHON)
    try:
        os.scandir(".").close()
        seen = not evidence or any(_holds(item) for item in evidence)
    except PermissionError:
        sys.exit(WORKSPACE_DENIED)
    except FileNotFoundError:
        seen = False
    if not seen:
        sys.exit(WORKSPACE_UNSEEN)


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
