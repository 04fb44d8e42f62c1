"""Becomes the supervisor of a pod. It travels in a URL, so src/runtime/kubernetes/launch.ts has the explanations."""

import os
import resource
import sys

OPEN_FILES = 4096


def read(size: int) -> bytes:
    data = b""
    while len(data) < size:
        data += os.read(0, size - len(data)) or sys.exit()
    return data


def read_list() -> "list[bytes]":
    return read(int(read(8), 16)).split(b"\0")[:-1]


def variables(entries: "list[bytes]") -> "dict[bytes, bytes]":
    return dict(entry.split(b"=", 1) for entry in entries if b"=" in entry)


with open(sys.argv[1], "w") as pid_file:
    pid_file.write(str(os.getpid()))
with open("/proc/self/environ", "rb") as file:
    own = variables(file.read().split(b"\0"))
command, given = read_list(), variables(read_list())
own = {name: own[name] for name in own if not name.startswith((b"KUBERNETES_SERVICE_", b"KUBERNETES_PORT"))}
if sys.argv[2] == "image-path":
    given[b"PATH"] += own.get(b"PATH", b"/usr/bin:/bin")
    command[0] = os.fsencode(sys.executable)
own.update(given)
files = min(OPEN_FILES, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
resource.setrlimit(resource.RLIMIT_NOFILE, (files, files))
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
os.execvpe(command[0], command, own)
