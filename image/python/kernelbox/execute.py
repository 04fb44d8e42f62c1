"""Runs the code of one cell, and sends its value."""

import __future__

import ast
import inspect
import json
import linecache
import re
from collections.abc import Callable
from types import CodeType
from typing import Any

from . import bridge, figures, tracebacks
from .absent import ABSENT
from .awaiting import AwaitInsteadOfRun
from .cell import add_note
from .display import bundles
from .frames import ValueFormat
from .project.detection import project
from .reloading import sources
from .reloading.refresh import refresh
from .shell import Shell, ShellCell
from .snapshots.settings import attributes

_FUTURE_FLAGS = __future__.annotations.compiler_flag
_MAY_USE_THE_PROJECT = re.compile(r"import|get_ipython|subprocess|system|pytest")
_MAY_ASSIGN_ATTRIBUTES = re.compile(r"\.\w+\s*(?:[-+*/|&%]*=[^=]|[,:])|setattr|del ")
# The host cannot shorten JSON, and refuses what is over `maxResultBytes`.
_MAX_TEXT_VALUE_CHARS = 8000


async def execute(cell: ShellCell, code: str, value_format: ValueFormat, read_marks: Callable[[], None]) -> None:
    shell = cell.shell
    interpreter = shell.interpreter
    code = code.removeprefix("\ufeff")
    try:
        interpreter.begin(code, cell.count)
        shell.remember_inputs()
        value = await _evaluate(cell, code, read_marks)
        if value is not None and cell.count:
            cell.notes += [] if cell.forgets_value else shell.remember_output(cell.count, value)
            _send_value(cell, value, value_format)
    except BaseException as error:
        tracebacks.report(cell, error)
    try:
        interpreter.end()
        if shell.open_figures and cell.interrupted:
            figures.show_after_interrupt(cell)
        elif shell.open_figures:
            figures.show()
        cell.displays.finish()
    except BaseException as error:
        tracebacks.report(cell, error)


def remember_source(filename: str, source: str) -> None:
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)


async def _evaluate(cell: ShellCell, code: str, read_marks: Callable[[], None]) -> Any:
    shell = cell.shell
    filename = f"<cell {cell.count}@{shell.id}>"
    source, tree = shell.interpreter.parse(code, filename)
    remember_source(filename, source)
    imports = [_imported_names(shell, statement) for statement in tree.body]
    modules = shell.survey(tree) if "_" in source or "import" in source else []
    if "asyncio.run" in source:
        tree = ast.fix_missing_locations(AwaitInsteadOfRun().visit(tree))
    last = tree.body[-1] if tree.body and not _is_silenced(tree.body[-1], source) else None
    # One statement at a time, so that an interrupt which a statement swallowed still ends the cell.
    steps = [_compile(shell, statement, filename, statement is last) for statement in tree.body]
    shell.note_code(*steps)
    cell.tree = tree
    value = None
    repeated: list[str] = []
    if _MAY_USE_THE_PROJECT.search(source):
        cell.notes += project.prepare(source, modules)
    may_have_edits, has_reloaded = True, False
    may_assign_attributes = shell.saves and _MAY_ASSIGN_ATTRIBUTES.search(source)
    for statement, compiled, imported in zip(tree.body, steps, imports, strict=True):
        read_marks()
        if cell.interrupted:
            raise KeyboardInterrupt
        if cell.outcome != "ok":
            break
        for note in refresh() if may_have_edits else ():
            has_reloaded = True
            add_note(note)
        may_have_edits = statement is not tree.body[-1] and bool(sources.imported) and _has_call(statement)
        before = {name: shell.namespace.get(name, ABSENT) for name in imported}
        if may_assign_attributes:
            attributes.watch(statement, shell.namespace)
        value = eval(compiled, shell.namespace)
        if compiled.co_flags & inspect.CO_COROUTINE:
            value = await value
        repeated += [name for name, held in before.items() if shell.namespace.get(name) is held]
    if repeated and cell.count and not has_reloaded:
        cell.notes.append(f"{', '.join(dict.fromkeys(repeated))}: already imported. Imports persist between cells.")
    return value


def _has_call(statement: ast.stmt) -> bool:
    """Only such a statement can have edited a file."""
    return any(isinstance(node, ast.Call | ast.Await) for node in ast.walk(statement))


def _is_silenced(statement: ast.stmt, source: str) -> bool:
    """Whether a semicolon follows it. Its offsets count bytes."""
    if ";" not in source or not statement.end_lineno:
        return False
    line = source.encode().splitlines()[statement.end_lineno - 1]
    return line[statement.end_col_offset :].lstrip().startswith(b";")


def _compile(shell: Shell, statement: ast.stmt, filename: str, is_last: bool) -> CodeType:
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT | shell.future_flags
    if is_last and isinstance(statement, ast.Expr):
        return compile(ast.Expression(statement.value), filename, "eval", flags, dont_inherit=True)  # type: ignore[no-any-return]
    compiled: CodeType = compile(ast.Module([statement], []), filename, "exec", flags, dont_inherit=True)
    shell.future_flags |= compiled.co_flags & _FUTURE_FLAGS
    return compiled


def _imported_names(shell: Shell, statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.ImportFrom):
        return [alias.asname or alias.name for alias in statement.names]
    if isinstance(statement, ast.Import):
        # A first `import a.b` does something new, even though `a` is bound.
        known = [
            each for each in statement.names if each.asname or "." not in each.name or each.name in shell.submodules
        ]
        return [alias.asname or alias.name.partition(".")[0] for alias in known]
    return []


def _send_value(cell: ShellCell, value: object, value_format: ValueFormat) -> None:
    if inspect.iscoroutine(value):
        cell.notes.append("The value is a coroutine, which has not run. Put `await` before the call.")
    summary = bridge.summary_of(cell, value)
    if value_format == "repr":
        cell.emit("return", summary or _present(cell, value))
        return
    try:
        text = bridge.to_json(summary or value)
    except (TypeError, ValueError, RecursionError):
        text = json.dumps(_present(cell, value)[:_MAX_TEXT_VALUE_CHARS], ensure_ascii=False)
        cell.notes.append("The value is not JSON, so this is its text.")
    cell.emit("return", text)


def _present(cell: ShellCell, value: object) -> str:
    """Sends the pictures of a value, and returns its text."""
    return bundles.show_value(cell.shell.interpreter.represent(value))
