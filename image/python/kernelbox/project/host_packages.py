"""Links to those packages of the host's venv that can run in this container."""

import os
import platform
import sys
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from . import files

# The host's copies may be too old for this Python, and a venv has them whatever the project needs.
_INSTALLERS = {"pip", "setuptools", "wheel"}


class Linked(NamedTuple):
    """Requirements of the form `name==version`."""

    usable: list[str]
    unusable: list[str]

    @property
    def is_whole(self) -> bool:
        return bool(self.usable) and not self.unusable


def site_of(venv: Path | None) -> Path | None:
    return max(venv.glob("[Ll]ib/python*/site-packages"), default=None) if venv else None


def link(site: Path | None, links: Path) -> Linked:
    linked = Linked([], [])
    left_out: set[str] = {"__pycache__", "_virtualenv.pth"}
    for package in distributions(path=[str(site)] if site else []):
        name = package.metadata["Name"] or ""
        can_run = _can_run(package)
        if name not in _INSTALLERS:
            (linked.usable if can_run else linked.unusable).append(f"{name}=={package.version}")
        if name in _INSTALLERS or not can_run:
            left_out.update(line.split(",")[0].split("/")[0] for line in _lines(package, "RECORD"))
    wanted = {links / entry.name: entry for entry in (site.iterdir() if site else ()) if entry.name not in left_out}
    links.mkdir(exist_ok=True)
    files.remove(each for each in links.iterdir() if not each.is_symlink() or each.readlink() != wanted.get(each))
    for place, entry in wanted.items():
        if not place.is_symlink():
            place.symlink_to(entry)
    return linked


def _lines(package: Distribution, file: str) -> list[str]:
    return (package.read_text(file) or "").splitlines()


def _can_run(package: Distribution) -> bool:
    tags = [line.split(":")[1].strip() for line in _lines(package, "WHEEL") if line.startswith("Tag:")]
    return not tags or any(map(_fits, tags))


def _fits(tag: str) -> bool:
    python, abi, system = tag.split("-")
    minor = sys.version_info[1]
    is_glibc = "CS_GNU_LIBC_VERSION" in os.confstr_names
    if system != "any" and not ("linux" in system and platform.machine() in system and ("musl" in system) != is_glibc):
        return False
    return abi in ("none", f"cp3{minor}") or (abi == "abi3" and int(python.split(".")[0][3:]) <= minor)
