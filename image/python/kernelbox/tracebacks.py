"""Short tracebacks: the user's frames and the one that raised, and none of ours or IPython's."""

import os
import re
import sys
from itertools import groupby
from traceback import FrameSummary, TracebackException

from .cell import Cell
from .libraries import library_of

KERNEL_FOLDER = os.path.dirname(os.path.dirname(__file__)) + os.sep
# A cell's file name carries its shell, because the line cache is shared. The reader has one shell only.
_SHELL_IN_NAME = re.compile(r"(<cell \d+)@\w+>")
_GAP = re.compile(r'File "<gap>", line 0, in (.*)')


def report(cell: Cell, error: BaseException) -> None:
    if cell.interrupted:
        cell.outcome = "interrupted"
        frames = _summarise(error).stack.format()
        text = _tidy(["Traceback (most recent call last):\n", *frames]) if frames else ""
    else:
        cell.outcome = "exception"
        text = f"UsageError: {error}\n" if type(error).__name__ == "UsageError" else render(error)
        if isinstance(error, NameError):
            cell.missing = error.name
        elif isinstance(error, SystemExit):
            cell.notes.append("The cell ended at exit(); the interpreter and its variables are still there.")
        elif isinstance(error, EOFError) and "reading a line" in str(error):
            cell.notes.append("A cell has no standard input. Put the values in the code.")
    cell.emit("traceback", text)


def render(error: BaseException) -> str:
    return _tidy(list(_summarise(error).format()))


def _tidy(lines: list[str]) -> str:
    return _GAP.sub(r"... \1", _SHELL_IN_NAME.sub(r"\1>", "".join(lines)))


def _summarise(error: BaseException) -> TracebackException:
    summary = TracebackException.from_exception(error)
    ipython = sys.modules.get("IPython")
    machinery = (KERNEL_FOLDER, "<decorator-gen", "<frozen importlib", *(ipython.__path__ if ipython else ()))
    pending = [summary]
    while pending:
        each = pending.pop()
        frames = [frame for frame in each.stack if not frame.filename.startswith(machinery)]
        each.stack[:] = [] if each is not summary and _is_internal(each) else _fold_libraries(frames)
        if each.__cause__ and _is_internal(each.__cause__) and str(each.__cause__) == str(each):
            each.__cause__ = None
        pending += filter(None, [each.__cause__, each.__context__, *(getattr(each, "exceptions", None) or ())])
    if isinstance(error, SyntaxError) and not any(frame.filename.startswith("<cell ") for frame in summary.stack):
        summary.stack.clear()  # Only the parser's frames.
    return summary


def _is_internal(summary: TracebackException) -> bool:
    """Whether a library both raised and caught it. Its message is then enough."""
    return all(library_of(frame.filename) for frame in summary.stack)


def _fold_libraries(frames: list[FrameSummary]) -> list[FrameSummary]:
    folded: list[FrameSummary] = []
    for is_library, group in groupby(frames[:-1], lambda frame: bool(library_of(frame.filename))):
        run = list(group)
        if is_library:
            names = ", ".join(dict.fromkeys(str(library_of(frame.filename)) for frame in run))
            count = "1 frame" if len(run) == 1 else f"{len(run)} frames"
            run = [FrameSummary("<gap>", 0, f"{count} in {names}", line="")]
        folded += run
    return folded + frames[-1:]
