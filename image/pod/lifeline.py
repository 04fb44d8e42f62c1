"""Passes each sign of life from the host to keeper.py. A connection can die with no end of file."""

import os
import signal
from contextlib import suppress

with suppress(OSError), open("/proc/self/comm", "w") as name:
    name.write("kernelbox-life")
while os.read(0, 64):
    os.kill(1, signal.SIGUSR1)
