"""Runs in one of the soak's containers, and kills the kernel there that its argument picks."""

import os
import signal
import sys
from contextlib import suppress

parents: dict[int, int] = {}
for name in filter(str.isdigit, os.listdir("/proc")):
    with suppress(OSError), open(f"/proc/{name}/stat") as stat:
        state, parent = stat.read().rpartition(")")[2].split()[:2]
        if state != "Z":
            parents[int(name)] = int(parent)

# The supervisor is init's child, or in a pod nobody's. Of those, it is the oldest that has children.
roots = [pid for pid, ppid in parents.items() if pid > 1 and ppid <= 1]
supervisor = min((pid for pid in roots if pid in parents.values()), default=None)
kernels = sorted(pid for pid, ppid in parents.items() if ppid == supervisor)
if not kernels:
    sys.exit("none is running")
os.kill(kernels[int(sys.argv[1]) % len(kernels)], signal.SIGKILL)
