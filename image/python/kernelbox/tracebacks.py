"""Tracebacks with the user's frames and their libraries', and none of ours or IPython's."""

import os
import re
import sys
from traceback import TracebackException

from .cell import Cell

KERNEL_FOLDER = os.path.dirname(os.path.dirname(__file__)) + os.sep
# A cell's file name carries its shell, because the line cache is shared. The reader has one shell only.
_SHELL_IN_NAME = re.compile(r"(<cell \d+)@\w+>")


def report(cell: Cell, error: BaseException) -> None:
    summary = TracebackException.from_exception(error)
    _drop_machinery(summary)
    if isinstance(error, SyntaxError) and not any(frame.filename.startswith("<cell ") for frame in summary.stack):
        summary.stack.clear()  # Only the parser's frames.
    if cell.interrupted:
        cell.outcome = "interrupted"
        frames = summary.stack.format()
        text = "".join(["Traceback (most recent call last):\n", *frames]) if frames else ""
    else:
        cell.outcome = "exception"
        is_usage = type(error).__name__ == "UsageError"
        text = f"UsageError: {error}\n" if is_usage else "".join(summary.format())
        if isinstance(error, NameError):
            cell.missing = error.name
        elif isinstance(error, SystemExit):
            cell.notes.append("The cell ended at exit(); the interpreter and its variables are still there.")
        elif isinstance(error, EOFError) and "reading a line" in str(error):
            cell.notes.append("A cell has no standard input. Put the values in the code.")
    cell.emit("traceback", _SHELL_IN_NAME.sub(r"\1>", text))


def _drop_machinery(summary: TracebackException) -> None:
    ipython = sys.modules.get("IPython")
    machinery = (KERNEL_FOLDER, "<decorator-gen", *(ipython.__path__ if ipython else ()))
    pending = [summary]
    while pending:
        each = pending.pop()
        each.stack[:] = [frame for frame in each.stack if not frame.filename.startswith(machinery)]
        pending += filter(None, [each.__cause__, each.__context__, *(getattr(each, "exceptions", None) or ())])
