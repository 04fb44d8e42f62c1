"""Measures the volume for `diskMb`. It runs beside the supervisor, as `python3 -I -S meter.py VOLUME`.

It starts before any cell and loads all of its code at once, since cells can change these files later.
"""

import os
import sys
from contextlib import suppress

sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))

from disk.watch import serve

# `pkill python` is a usual way to stop a server, and must not end the container.
with suppress(OSError), open("/proc/self/comm", "w") as name:
    name.write("kernelbox-meter")

serve(sys.argv[1])
