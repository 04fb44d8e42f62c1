"""Reports a task that failed while nothing waited for it. asyncio does so only once nothing refers to the task."""

import asyncio
import os
from contextlib import suppress
from functools import partial
from typing import Any

from . import tracebacks
from .cell import Cell, current, in_fork

# Time for the code that waits for a task to take its exception.
_GRACE_SECONDS = 0.05
_MAX_REPORTS_PER_CELL = 5


def watch(task: asyncio.Future[Any]) -> None:
    if cell := current():
        task.add_done_callback(partial(_on_done, cell))


def _on_done(cell: Cell, task: asyncio.Future[Any]) -> None:
    if task._log_traceback:
        cell.failed_tasks.append(task)
        if cell.finished:
            task.get_loop().call_later(_GRACE_SECONDS, report, cell)


def report(cell: Cell) -> None:
    """Until a cell ends, it may still await its tasks."""
    unseen = [task for task in cell.failed_tasks if task._log_traceback]
    cell.failed_tasks.clear()
    errors = [error for task in unseen if (error := task.exception())]
    if errors and not cell.interrupted and not in_fork():
        traces = [tracebacks.render(error) for error in errors[:_MAX_REPORTS_PER_CELL]]
        count = "A task" if len(errors) == 1 else f"{len(errors)} tasks"
        text = f"{count} of cell {cell.count} failed:\n{''.join(dict.fromkeys(traces))}"
        with suppress(OSError):
            os.write(cell.pipes.background, text.encode(errors="backslashreplace"))
