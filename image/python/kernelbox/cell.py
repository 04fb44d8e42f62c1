"""A cell, and how any code finds the cell that it runs for."""

import asyncio
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import Context, ContextVar
from typing import TYPE_CHECKING, Any

from .channel import Frame

if TYPE_CHECKING:
    from .shell import Shell

CURRENT: ContextVar["Cell | None"] = ContextVar("kernelbox_cell", default=None)
_KERNEL_PID = os.getpid()


class Cell:
    def __init__(self, shell: "Shell", frame: Frame) -> None:
        self.shell = shell
        self.id: str = frame["cell"]
        self.count: int = frame.get("count", 0)
        self.task: asyncio.Task[None] | None = None
        self.calls: dict[int, asyncio.Future[Frame]] = {}
        self.notes: list[str] = []
        self.figures = 0
        self.outcome = "ok"
        self.missing: str | None = None
        self.finished = False
        self.interrupted = False
        self.cancelled = False
        self.struck_at: float | None = None

    def context(self) -> Context:
        """The shell's context variables, which its earlier cells may have set, with this cell as the current one."""
        context = self.shell.variables.copy()
        context.run(CURRENT.set, self)
        return context

    def emit(self, stream: str, text: str) -> None:
        if not self.finished and not in_fork():
            self.shell.channel.send_text(self.shell.id, stream, text)


def in_fork() -> bool:
    """A process that a cell forked has the kernel's channel too, and must stay off it."""
    return os.getpid() != _KERNEL_PID


def current() -> Cell | None:
    return CURRENT.get() or getattr(threading.current_thread(), "kernelbox_cell", None)


def follow_into_threads() -> None:
    """A thread works for the cell that started it, and a pool's thread for the cell that submitted the job."""
    start, submit = threading.Thread.start, ThreadPoolExecutor.submit

    def start_for_cell(thread: threading.Thread) -> None:
        vars(thread)["kernelbox_cell"] = current()
        start(thread)

    def submit_for_cell(pool: ThreadPoolExecutor, job: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        cell = current()

        def run() -> Any:
            vars(threading.current_thread())["kernelbox_cell"] = cell
            return job(*args, **kwargs)

        return submit(pool, run)

    threading.Thread.start = start_for_cell  # type: ignore[method-assign,assignment]
    ThreadPoolExecutor.submit = submit_for_cell  # type: ignore[method-assign,assignment]
