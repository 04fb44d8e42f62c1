"""Makes the process a good place for code that nobody is watching."""

import builtins
import os
import site
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import NoReturn

import __dsh__

from . import cell, figures, streams
from .display import plotly
from .libraries import first_site_index
from .project.detection import project
from .reloading import sources

_DEFAULTS = {
    "MPLBACKEND": "agg",
    "NO_COLOR": "1",
    "PAGER": "cat",
    "GIT_PAGER": "cat",
    "PYTHONUNBUFFERED": "1",
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    "NODE_USE_ENV_PROXY": "1",
}


def _no_debugger(*_: object, **__: object) -> NoReturn:
    raise RuntimeError("A debugger needs a terminal, and a cell has none. Print what you want to see.")


@contextmanager
def without_terminal_ipython() -> Iterator[None]:
    """For the sake of `embed`, an older IPython loads jedi and prompt_toolkit: a fifth of a container's start."""
    stand_in = sys.modules["IPython.terminal.embed"] = ModuleType("IPython.terminal.embed")
    vars(stand_in)["embed"] = _no_debugger
    try:
        yield
        vars(sys.modules["IPython"])["embed"] = _no_debugger  # Newer versions import it only when it is used.
    finally:
        del sys.modules[stand_in.__name__]


def prepare() -> None:
    os.environ.update({**_DEFAULTS, **os.environ, "COLUMNS": "200", "LINES": "100"})
    # The fixed seed is for this process. Tests that a cell runs must still meet the usual random order of sets.
    if os.environ.pop("KERNELBOX_HASH_SEED", "none") == os.environ.get("PYTHONHASHSEED"):
        del os.environ["PYTHONHASHSEED"]
    sys.stdout, sys.stderr = streams.STANDARD
    sys.breakpointhook = _no_debugger
    sys.argv = [""]
    vars(builtins).update(__dsh__=__dsh__, ToolCallError=__dsh__.ToolCallError, exit=sys.exit, quit=sys.exit)
    cell.follow_into_threads()
    figures.install()
    plotly.install()
    _arrange_path()
    project.prepare()
    sources.track()
    _keep_forking_workers()


def _keep_forking_workers() -> None:
    """From Python 3.14 they start afresh, and a pool then waits for ever for a function that only a cell has."""
    if sys.version_info >= (3, 14) and sys.platform == "linux":
        import multiprocessing

        # `set_start_method` can be called only once, which is left to cells.
        multiprocessing.context._default_context._default_context = multiprocessing.get_context("fork")


def _arrange_path() -> None:
    # Python leaves out a user site that does not exist yet, and pip is about to fill it.
    user_site = site.getusersitepackages()
    if site.ENABLE_USER_SITE and user_site not in sys.path:
        with suppress(OSError):
            os.makedirs(user_site, exist_ok=True)
            sys.path.insert(first_site_index(sys.path), user_site)
    # The working directory comes after the standard library, so that a project's `random.py` cannot break the kernel.
    sys.path.insert(first_site_index(sys.path), "")
