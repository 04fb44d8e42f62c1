"""A pod's first process: `python -I -S -c <this file> PID_FILE SECONDS`. It must load on an old Python 3.

The pod ends with it: when the supervisor has ended, or when the host has given no sign of life for SECONDS. launch.py
writes PID_FILE, and lifeline.py sends the signs.
"""

import os
import signal
import sys
import time
from contextlib import suppress

HOST_SILENT = 84
# After an exit with 0, the kubelet would drop the reason for an eviction.
STOPPED = 128 + signal.SIGTERM
SIGNALS = {signal.SIGCHLD, signal.SIGTERM, signal.SIGUSR1}
# The supervisor is not a child of this process, so no signal tells of its end.
CHECK_SECONDS = 0.5
STOPPING_CHECK_SECONDS = 0.02


def read_pid(path: str) -> int:
    """0 until the supervisor has come."""
    with suppress(OSError, ValueError), open(path) as file:
        return int(file.read())
    return 0


def send(pid: int, number: int) -> bool:
    with suppress(OSError):
        os.kill(pid, number)
        return True
    return False


def reap() -> None:
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def keep(pid_file: str, silence_seconds: float) -> int:
    supervisor, stopping = 0, False
    heard = time.monotonic()
    while time.monotonic() - heard < silence_seconds:
        received = signal.sigtimedwait(SIGNALS, STOPPING_CHECK_SECONDS if stopping else CHECK_SECONDS)
        number = received.si_signo if received else 0
        reap()
        supervisor = supervisor or read_pid(pid_file)
        if number == signal.SIGUSR1:
            heard = time.monotonic()
        elif number == signal.SIGTERM:
            if not supervisor:
                return STOPPED
            send(supervisor, signal.SIGTERM)
            stopping = True
        if supervisor and not send(supervisor, 0):
            return STOPPED if stopping else 0
    return HOST_SILENT


signal.pthread_sigmask(signal.SIG_BLOCK, SIGNALS | {signal.SIGINT})
# These are the pod's log, which a cell could otherwise write to through /proc.
nothing = os.open(os.devnull, os.O_RDWR)
for fd in range(3):
    os.dup2(nothing, fd)
# `pkill python` is a usual way to stop a server, and must not end the pod.
with suppress(OSError), open("/proc/self/comm", "w") as name:
    name.write("kernelbox-init")
sys.exit(keep(sys.argv[1], float(sys.argv[2])))
