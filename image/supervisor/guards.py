"""Looks at what this container really got. It judges nothing: src/runtime/guards/ asks, and compares the answer."""

import json
import os
import re
import socket
import stat
from contextlib import suppress
from typing import NamedTuple

CGROUP_FILES = {
    "memory": ("memory.max", "memory.swap.max", "memory.limit_in_bytes", "memory.memsw.limit_in_bytes"),
    "cpu": ("cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us"),
    "pids": ("pids.max",),
}
PROCESS_FIELDS = ("CapInh", "CapPrm", "CapEff", "CapBnd", "CapAmb", "NoNewPrivs")
SIOCGIFFLAGS = 0x8913
IFF_UP = 1


class Mount(NamedTuple):
    root: str
    read_only: bool
    kind: str
    options: list[str]


def answer(masks: list[str], binds: list[str], read_only: list[str]) -> bytes:
    mounts = read_mounts()
    seen = {
        "unmounted": [path for path in masks + binds if not is_mount_point(path, mounts)],
        "contents": {path: found for path in masks if (found := content(path))},
        "writable": writable_mounts(read_only, mounts),
        "cgroups": cgroups(mounts),
        "process": fields("/proc/self/status", PROCESS_FIELDS),
        "memory": fields("/proc/meminfo", ("MemTotal", "SwapTotal")),
        "interfaces": [{"name": name, "up": is_up(name)} for _, name in socket.if_nameindex() if name != "lo"],
        "kernel": f"{os.uname().release} {os.uname().version}",
        "devices": names_in("/dev") + names_in("/dev/dri"),
    }
    # Paths go back as the bytes that they came as, whatever the locale is.
    return os.fsencode(json.dumps(seen, ensure_ascii=False) + "\n")


def read(path: str) -> str:
    with suppress(OSError), open(path, "rb") as file:
        return os.fsdecode(file.read())
    return ""


def names_in(folder: str) -> list[str]:
    with suppress(OSError):
        return os.listdir(folder)
    return []


def fields(path: str, names: tuple[str, ...]) -> dict[str, str]:
    pairs = (line.partition(":") for line in read(path).split("\n"))
    return {name: value.split()[0] for name, _, value in pairs if name in names}


def read_mounts() -> dict[str, Mount]:
    """By mount point. Of several at one point, the last is on top."""
    mounts = {}
    for line in read("/proc/self/mountinfo").split("\n")[:-1]:
        own, _, shared = line.partition(" - ")
        root, point, flags = own.split(" ")[3:6]
        kind, *_, options = shared.split(" ")
        mounts[unescape(point)] = Mount(unescape(root), "ro" in flags.split(","), kind, options.split(","))
    return mounts


def unescape(path: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), path) if "\\" in path else path


def resolve(path: str, mounts: dict[str, Mount]) -> str:
    """The kernel's own name for a path, which differs after a symlink, and may where the case of letters is ignored."""
    if path in mounts:
        return path
    with suppress(OSError):
        descriptor = os.open(path, os.O_PATH)
        try:
            return os.readlink(f"/proc/self/fd/{descriptor}")
        finally:
            os.close(descriptor)
    return path


def is_mount_point(path: str, mounts: dict[str, Mount]) -> bool:
    """On a share that ignores case, a folder takes the spelling by which it was last opened, in the table too."""
    name = resolve(path, mounts)
    return name in mounts or name in read_mounts()


def content(path: str) -> list[str] | int:
    """The names in a folder, or the size of a file. Anything else that can be opened, such as a socket, counts as 1."""
    try:
        found = os.stat(path)
        if stat.S_ISDIR(found.st_mode):
            return os.listdir(path)[:100]
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return 0
    if stat.S_ISCHR(found.st_mode):
        return 0
    return found.st_size if stat.S_ISREG(found.st_mode) else 1


def writable_mounts(folders: list[str], mounts: dict[str, Mount]) -> list[str]:
    """The root if it is writable, and each writable mount at or below these paths, named by the way through them."""
    asked = {resolve(folder, mounts): folder for folder in folders}
    found = []
    for point in (point for point, mount in mounts.items() if not mount.read_only):
        above = point
        while above and above not in asked:
            above = above.rpartition("/")[0]
        # The table also lists mounts that others cover. gVisor's statvfs calls everything writable, so both are asked.
        with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
            if (above or point == "/") and not os.statvfs(point).f_flag & os.ST_RDONLY:
                found.append(asked.get(above, "") + point[len(above) :])
    return found if "/" in mounts else ["/", *found]


def cgroups(mounts: dict[str, Mount]) -> list[dict[str, str]]:
    """The files with limits, of this process's cgroups and of each one above them that it can see."""
    own = {}
    for line in read("/proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        own.update(dict.fromkeys(controllers.split(","), path))
    found = []
    for point, mount in mounts.items():
        if not point.startswith("/sys/fs/cgroup"):
            continue
        for controller, names in CGROUP_FILES.items():
            is_version_1 = mount.kind == "cgroup" and controller in mount.options
            own_path = own.get(controller) if is_version_1 else own.get("") if mount.kind == "cgroup2" else None
            for folder in cgroup_folders(point, mount.root, own_path) if own_path else []:
                found.append({name: text for name in names if (text := read(f"{folder}/{name}").strip())})
    return found


def cgroup_folders(point: str, root: str, own: str) -> list[str]:
    steps = [step for step in os.path.relpath(own, root).split("/") if step != "."]
    return [] if ".." in steps else [os.path.join(point, *steps[:depth]) for depth in range(len(steps) + 1)]


def is_up(interface: str) -> bool:
    import fcntl  # Most containers have no interface to ask about.

    with suppress(OSError), socket.socket(socket.AF_UNIX) as probe:
        request = fcntl.ioctl(probe, SIOCGIFFLAGS, os.fsencode(interface).ljust(40, b"\0"))
        return bool(memoryview(request)[16:18].cast("H")[0] & IFF_UP)
    return True
