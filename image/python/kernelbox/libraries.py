"""Tells the user's own code from that of libraries."""

import os
import re

_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
_INSTALLED = re.compile(r"/(?:site|dist|host)-packages/([^/.]+)")


def library_of(filename: str) -> str | None:
    """The library that a file belongs to. A cell, and a file of the project, belong to none."""
    if installed := _INSTALLED.search(filename):
        return installed[1]
    if filename.startswith(_STANDARD_LIBRARY):
        return re.split(r"[/.]", filename.removeprefix(_STANDARD_LIBRARY))[0]
    if filename.startswith("<frozen "):
        return re.split(r"[ .>]", filename)[1]
    # Cython records the path that a file had when its library was built.
    if filename.endswith((".pyx", ".pxi", ".pxd")) and not os.path.exists(filename):
        return filename.partition("/")[0]
    return None


def first_site_index(path: list[str]) -> int:
    """Where the installed packages begin in a list like `sys.path`, to which a cell may have added a `Path`."""
    return next((index for index, entry in enumerate(path) if str(entry).endswith("-packages")), len(path))
