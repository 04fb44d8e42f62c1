"""Copied into the project's venv, where every start of Python runs it. So it imports little."""

from __future__ import annotations

import os
import site
import sys
from importlib.machinery import PathFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_find_all = PathFinder.find_distributions


def _find_first_of_each(*args: Any, **kwargs: Any) -> Iterator[Any]:
    """pytest would load the plugins that the image's version of a package lists, from the project's version."""
    seen = set()
    for package in _find_all(*args, **kwargs):
        if (name := package._normalized_name) not in seen:  # type: ignore[attr-defined]
            seen.add(name)
            yield package


def run(sources: list[str], sites: list[str], covers: list[str]) -> None:
    PathFinder.find_distributions = staticmethod(_find_first_of_each)  # type: ignore[method-assign]
    sys.path += [folder for folder in sources if folder not in sys.path]
    for folder in sites:
        if os.path.isdir(folder):
            site.addsitedir(folder)
    # venv would stop at the links in that folder, and the command after it would never run.
    arguments = sys.orig_argv[1:]
    if arguments[:2] == ["-m", "venv"] and any(os.path.realpath(each) in covers for each in arguments[2:]):
        os.write(2, b"In this container, that folder is a working venv already. The host's own is unchanged.\n")
        os._exit(0)
