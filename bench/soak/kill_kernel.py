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

# Init adopts the savers of dead kernels too, but its first child is the supervisor.
supervisor = min(pid for pid, ppid in parents.items() if ppid == 1)
kernels = sorted(pid for pid, ppid in parents.items() if ppid == supervisor)
if not kernels:
    sys.exit("none is running")
os.kill(kernels[int(sys.argv[1]) % len(kernels)], signal.SIGKILL)
