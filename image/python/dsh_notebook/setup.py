"""Makes Jupyter's kernel like the one in which the cells ran."""

import builtins
import os
import sys
from functools import cache
from typing import Any

from dsh_notebook import modules, nested_loop
from dsh_notebook.answers import LoggedCell, ToolCallError, answers
from dsh_notebook.shells import Shells


def install(cells: list[LoggedCell], tools: list[str]) -> None:
    answers.load(cells, tools)
    _install_once().begin()


@cache
def _install_once() -> Shells:
    shell = vars(builtins)["get_ipython"]()
    vars(builtins).update(__dsh__=modules.install(), ToolCallError=ToolCallError)
    shell.events.register("pre_run_cell", _begin_cell)
    nested_loop.install(shell)
    if os.path.isdir("src") and (os.path.exists("pyproject.toml") or os.path.exists("setup.py")):
        sys.path.insert(0, os.path.abspath("src"))
    shells = Shells(shell)

    def dsh(line: str, cell: str | None = None) -> Any:
        """Does what the harness did around a cell. docs/notebooks.md of dsh-kernelbox lists its keywords."""
        return shells.magic(line, cell)

    # IPython must not run what a session's name has between braces, and a final semicolon must hide the value.
    vars(dsh).update(_ipython_magic_no_var_expand=True, _ipython_magic_output_can_be_silenced=True)
    shell.register_magic_function(dsh, "line_cell")
    return shells


def _begin_cell(info: Any) -> None:
    # A magic such as `%%capture` runs its code as a cell without history.
    if info.store_history:
        answers.begin_cell(info.raw_cell, getattr(info, "cell_id", None))
