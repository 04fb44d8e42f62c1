"""A cell, and how any code finds the cell that it runs for."""

import asyncio
import os
import threading
from _socket import socketpair  # Test tools replace the one in `socket`.
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from contextvars import ContextVar
from typing import Any, NamedTuple

from .channel import Channel
from .display.outputs import Displays
from .frames import Answer, CellFrame, Outcome, Stream
from .pipes import Pipes

CURRENT: ContextVar["Cell | None"] = ContextVar("kernelbox_cell", default=None)
_KERNEL_PID = os.getpid()
_TEXT_PIECE = 1 << 16
# Only a cell's last few, so that a loop over large results does not keep them all alive.
_SUMMARIES_KEPT = 4
# Each one waits for the supervisor, so a loop that prints to both streams must not do it for ever.
_MAX_ORDERED_SWITCHES = 200


class Summarized(NamedTuple):
    """A tool's long result, with its short form."""

    value: object
    fingerprint: int | None
    summary: str


class Cell:
    def __init__(self, name: str, count: int, channel: Channel, pipes: Pipes) -> None:
        self.id = name
        self.count = count
        self.channel = channel
        self.pipes = pipes
        self.task: asyncio.Task[None] | None = None
        self.calls: dict[int, asyncio.Future[Answer]] = {}
        self.summarized: deque[Summarized] = deque(maxlen=_SUMMARIES_KEPT)
        self.notes: list[str] = []
        self.displays = Displays(name, self.send, self.flush, lambda text: self.emit("display", text), self.notes)
        # The descriptor of the standard stream that it wrote to last.
        self.last_stream = 0
        self._switches = 0
        self.failed_tasks: list[asyncio.Future[Any]] = []
        self.outcome: Outcome = "ok"
        self.missing: str | None = None
        self.finished = False
        self.interrupted = False
        self.cancelled = False
        # When the last KeyboardInterrupt or cancellation was thrown into its code.
        self.stopped_at: float | None = None

    def send(self, frame: CellFrame) -> None:
        if not in_fork():
            self.channel.send(frame)

    def emit(self, stream: Stream, text: str) -> None:
        if not self.finished:
            for start in range(0, len(text), _TEXT_PIECE):
                self.send(
                    {"type": "output", "cell": self.id, "stream": stream, "text": text[start : start + _TEXT_PIECE]}
                )

    def switch_stream(self, fd: int) -> None:
        """Keeps stdout and stderr in order. A signal handler or a finalizer may print in the middle of a frame."""
        had_printed, self.last_stream = self.last_stream, fd
        if had_printed and self._switches < _MAX_ORDERED_SWITCHES and not self.channel.sending:
            self._switches += 1
            self.flush()

    def flush(self) -> None:
        """Waits until the supervisor has passed on all text and frames so far. Later text then cannot overtake them."""
        if in_fork():
            return
        with suppress(OSError):  # The cell may have used up the descriptors.
            near, far = socketpair()
            with closing(near):
                with closing(far):
                    self.channel.send({"type": "flush", "cell": self.id}, [far.fileno()])
                near.setblocking(True)
                near.recv(1)


def in_fork() -> bool:
    """A process that a cell forked has the kernel's channel too, and must stay off it."""
    return os.getpid() != _KERNEL_PID


def current() -> Cell | None:
    return CURRENT.get() or getattr(threading.current_thread(), "kernelbox_cell", None)


def running() -> Cell | None:
    """The current cell, if it can send frames now."""
    cell = current()
    return cell if cell and not cell.finished and not in_fork() and not cell.channel.sending else None


def add_note(text: str) -> None:
    """For the result of the current cell, once."""
    if (cell := current()) and text not in cell.notes:
        cell.notes.append(text)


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
