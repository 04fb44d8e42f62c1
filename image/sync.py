"""Keeps the container's copy of the workspace. It runs beside the supervisor, as `python3 -I -S sync.py ROOT PROC`.

It loads all of its code at once, since cells can change these files later.
"""

import os
import sys
from contextlib import suppress

sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))

from sync_agent.serve import serve

# `pkill python` is a usual way to stop a server, and should not end the sync.
with suppress(OSError), open("/proc/self/comm", "w") as name:
    name.write("kernelbox-sync")

serve(os.fsencode(sys.argv[1]), os.fsencode(sys.argv[2]))
