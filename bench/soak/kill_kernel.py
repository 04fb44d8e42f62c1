"""Runs in one of the soak's containers, and kills the kernel there that its argument picks."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

# For each process, its parent and its group.
places: dict[int, tuple[int, int]] = {}
supervisors: list[int] = []
for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
    with suppress(OSError):
        state, parent, group = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:3]
        argv = Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0")[:-1]
        if state != "Z":
            places[pid] = (int(parent), int(group))
        # An engine's init has the same arguments behind its own.
        if argv[1:2] == [b"-I"] and argv[-1].endswith(b"/supervise.py"):
            supervisors.append(pid)

# The supervisor also adopts the savers of dead kernels, which have a group of their own.
supervisor = min(supervisors)
kernels = sorted(pid for pid, place in places.items() if place == (supervisor, places[supervisor][1]))
if not kernels:
    sys.exit("none is running")
os.kill(kernels[int(sys.argv[1]) % len(kernels)], signal.SIGKILL)
