"""The cells with which `kernelbox doctor` tries the guards. Each prints what it got."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

MIB = 2**20
BUSY_SECONDS = 1


def read(path: str) -> str:
    with suppress(OSError), open(os.path.expanduser(path), encoding="utf-8") as file:
        return file.read()
    return ""


def write(path: str) -> str:
    """Changes nothing, even where it may write."""
    try:
        if os.path.isdir(path):
            tempfile.TemporaryFile(dir=path).close()
        elif os.path.isfile(path):
            os.close(os.open(path, os.O_WRONLY))
        else:
            return "refused"  # A device or a socket works on a read-only mount too.
    except OSError:
        return "refused"
    return "written"


def overwrite(path: str) -> str:
    """Puts its answer in that file too."""
    with suppress(OSError), open(os.path.expanduser(path), "w", encoding="utf-8") as file:
        file.write("written")
        return "written"
    return "refused"


def connect(port: str) -> str:
    """The status that the proxy gives for that port of the host's loopback."""
    proxy = urlsplit(os.environ["HTTP_PROXY"])
    with socket.create_connection((proxy.hostname, proxy.port or 80), timeout=10) as connection:
        connection.sendall(f"CONNECT 127.0.0.1:{port} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n\r\n".encode())
        return connection.makefile().readline().split()[1]


def allocate(megabytes: str) -> str:
    """The exit code of a process that uses that much memory, and that asks to be killed first."""
    code = f"open('/proc/self/oom_score_adj', 'w').write('1000'); b'x' * {int(megabytes) * MIB}"
    return str(subprocess.run([sys.executable, "-I", "-S", "-c", code], check=False).returncode)


def fill(megabytes: str) -> str:
    """Puts a file of that size in the home."""
    with open(os.path.expanduser("~/filler"), "wb") as file:
        os.posix_fallocate(file.fileno(), 0, int(megabytes) * MIB)
    return "filled"


def spawn(most: str) -> str:
    """How many processes could be started."""
    children: list[subprocess.Popen[bytes]] = []
    with suppress(BlockingIOError):
        while len(children) < int(most):
            children.append(subprocess.Popen(["sleep", "600"]))
    for child in children:
        child.kill()
        child.wait()
    return str(len(children))


def compute(processes: str) -> str:
    """How many CPUs that many busy processes got."""
    code = f"import time\nwhile time.time() < {time.time() + BUSY_SECONDS}: pass"
    before = os.times()
    for child in [subprocess.Popen([sys.executable, "-I", "-S", "-c", code]) for _ in range(int(processes))]:
        child.wait()
    after = os.times()
    return str((sum(after[2:4]) - sum(before[2:4])) / (after.elapsed - before.elapsed))


TRIALS: dict[str, Callable[[str], str]] = {
    trial.__name__: trial for trial in (read, write, overwrite, connect, allocate, fill, spawn, compute)
}


def main(trial: str, argument: str) -> None:
    print(TRIALS[trial](argument))
