"""The magics `%%dsh` and `%dsh`, which stand for what the harness did around a cell. docs/notebooks.md lists them."""

import ast
import inspect
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from dsh_notebook.background import HeldVariables
from dsh_notebook.modules import shared
from dsh_notebook.nested_loop import wait_for

#: Jupyter's own would end its kernel, and not only the cell.
_EXITS = {"exit": sys.exit, "quit": sys.exit}


@dataclass
class _Session:
    module: ModuleType
    directory: str
    #: The compiler's, which remember `from __future__ import annotations`.
    flags: int


class Shells:
    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._workspace = self._agent_directory = os.getcwd()
        self._sessions: dict[str, _Session] = {}
        self._preload = ""
        self._first_flags: int = shell.compile.flags
        self._background = HeldVariables()

    def magic(self, line: str, cell: str | None = None) -> Any:
        """Takes keywords, as in `%%dsh session='a', before_line=3`."""
        call = ast.parse(f"dsh({line})", mode="eval").body
        assert isinstance(call, ast.Call)
        options = {str(each.arg): ast.literal_eval(each.value) for each in call.keywords}
        return self._prepare(**options) if cell is None else self._run_cell(cell, **options)

    def begin(self) -> None:
        """So that the notebook can run again from its first cell."""
        self._sessions.clear()
        self._background = HeldVariables()
        self._move(".")
        self._shell.push(_EXITS, interactive=False)

    def _prepare(
        self,
        *,
        reset: bool = False,
        restart: bool = False,
        session: str | None = None,
        directory: str | None = None,
        arrive: int | None = None,
        clashes: str = "",
    ) -> None:
        if arrive is not None:
            self._background.arrive(arrive, clashes.split(", "))
        if restart:
            for name in [name for name in vars(shared) if not name.startswith("__")]:
                delattr(shared, name)
        if directory is not None:
            self._move(directory)
        if reset and session is not None:
            self._sessions.pop(session, None)
        elif reset or restart:
            self._shell.reset(new_session=False)
            self._shell.compile.flags = self._first_flags
            self._shell.push(_EXITS, interactive=False)
            os.chdir(self._agent_directory)
            self._evaluate(self._preload)

    def _move(self, directory: str) -> None:
        self._agent_directory = os.path.join(self._workspace, directory)
        os.chdir(self._agent_directory)
        for session in self._sessions.values():
            session.directory = self._agent_directory

    def _run_cell(
        self,
        code: str,
        *,
        skip: str | None = None,
        preload: bool = False,
        session: str | None = None,
        fresh: bool = False,
        background: int | None = None,
        before_line: int | None = None,
    ) -> Any:
        if skip is not None:
            print(f"Skipped: {skip}.")
            return None
        if preload:
            self._preload = code
            self._evaluate(code)
            return None
        with self._inside(self._session(session)) if fresh or session is not None else nullcontext():
            with nullcontext() if background is None else self._background.holding(background, self._shell.user_ns):
                return self._evaluate(code, before_line)

    def _session(self, name: str | None) -> _Session:
        """One without a name is for one cell."""
        if name in self._sessions:
            return self._sessions[name]
        session = _Session(ModuleType("__main__"), self._agent_directory, self._first_flags)
        with self._inside(session):
            self._evaluate(self._preload)
        if name is not None:
            self._sessions[name] = session
        return session

    @contextmanager
    def _inside(self, session: _Session) -> Iterator[None]:
        shell = self._shell
        before = shell.user_module, shell.user_ns, sys.modules["__main__"]
        directory, flags = os.getcwd(), shell.compile.flags
        os.chdir(session.directory)
        shell.compile.flags = session.flags
        for_magics = {name: shell.user_ns[name] for name in ("get_ipython", "_dh", "_oh", "_ih")}
        vars(session.module).update({**for_magics, **_EXITS, **vars(session.module)})
        shell.user_module, shell.user_ns, sys.modules["__main__"] = session.module, vars(session.module), session.module
        try:
            yield
        finally:
            shell.user_module, shell.user_ns, sys.modules["__main__"] = before
            session.directory, session.flags = os.getcwd(), shell.compile.flags
            os.chdir(directory)
            shell.compile.flags = flags

    def _evaluate(self, code: str, before_line: int | None = None) -> Any:
        """Returns the value of the last expression."""
        # As in the kernel, whose line numbers these are. IPython drops blank lines at the start.
        try:
            tree = ast.parse(code)
        except SyntaxError:
            tree = ast.parse(code := self._shell.transform_cell(code))
        filename = self._shell.compile.cache(code)
        statements = [each for each in tree.body if before_line is None or (each.end_lineno or 0) < before_line]
        steps: list[tuple[ast.Module | ast.Expression, str]] = [(ast.Module([each], []), "exec") for each in statements]
        if statements and before_line is None and isinstance(last := statements[-1], ast.Expr):
            steps[-1] = ast.Expression(last.value), "eval"
        with self._shell.compile.extra_flags(ast.PyCF_ALLOW_TOP_LEVEL_AWAIT):
            codes = [self._shell.compile(node, filename, mode) for node, mode in steps]
        value = None
        for compiled in codes:
            value = eval(compiled, self._shell.user_ns)
            if compiled.co_flags & inspect.CO_COROUTINE:
                value = wait_for(value)
        return value
