"""The venv in the container's home. It sees the host's usable packages, the project's source and the image."""

import re
import site
import venv
from contextlib import suppress
from importlib.metadata import distributions
from pathlib import Path

from . import files, host_packages
from .declaration import Declaration
from .layout import Layout

PATH_FILE = "zz-kernelbox.pth"  # Last, so that a package's own path files come first.
_GENERATED = "# Written by kernelbox."
_PARTS = ("bin", "include", "lib", "pyvenv.cfg")
_IMAGE_SITES = [site.getusersitepackages(), *site.getsitepackages()]


def build(layout: Layout, declaration: Declaration | None) -> host_packages.Linked:
    """Makes what is missing, and keeps what was installed."""
    if not (layout.python.exists() and layout.site.is_dir()):
        # With the system's packages, since pip refuses `--user` otherwise.
        venv.create(layout.venv, system_site_packages=True, symlinks=True)
    linked = host_packages.link(host_packages.site_of(layout.host_venv), layout.host_packages)
    layout.own_metadata.mkdir(exist_ok=True)
    metadata = declaration.write_metadata(layout.own_metadata) if declaration else None
    files.remove(each for each in layout.own_metadata.iterdir() if each != metadata)
    sites = [str(layout.host_packages), *_IMAGE_SITES, str(layout.own_metadata)]
    _write_path_file(layout, sites)
    _write_commands(layout, sites)
    link_covers(layout)
    return linked


def link_covers(layout: Layout) -> None:
    """So that `.venv/bin/python` works in a cell."""
    for cover in layout.covers:
        with suppress(OSError):  # A cell may have made a venv of its own there.
            cover.mkdir(exist_ok=True)  # A copy of the workspace has no mount there.
            for part in _PARTS:
                (cover / part).symlink_to(layout.venv / part)
            (cover / ".gitignore").write_text("*\n")


def _write_path_file(layout: Layout, sites: list[str]) -> None:
    files.put(layout.site / "_kernelbox_startup.py", Path(__file__).with_name("at_startup.py").read_text())
    sources = [str(folder) for folder in layout.source_folders]
    arguments = (sources, sites, [str(cover) for cover in layout.covers])
    files.put(layout.site / PATH_FILE, f"import _kernelbox_startup; _kernelbox_startup.run{arguments!a}\n")


def _write_commands(layout: Layout, sites: list[str]) -> None:
    """A package's own `pytest` or `pip` names another Python in its first line, which would miss this venv."""
    outdated = {
        file
        for file in layout.bin.iterdir()
        if not file.is_symlink() and file.stat().st_size < 1024 and _GENERATED.encode() in file.read_bytes()
    }
    for package in distributions(path=sites):
        for command in package.entry_points.select(group="console_scripts"):
            file = layout.bin / command.name
            target = re.match(r"([\w.]+)\s*:\s*([\w.]+)", command.value)
            if target and "/" not in command.name and (file in outdated or not file.exists()):
                outdated.discard(file)
                files.put(
                    file,
                    f"#!{layout.python}\n{_GENERATED}\nimport pkgutil, sys\n"
                    f"if __name__ == '__main__':\n    sys.exit(pkgutil.resolve_name('{target[1]}:{target[2]}')())\n",
                )
                file.chmod(0o755)
    files.remove(outdated)
