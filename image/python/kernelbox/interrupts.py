"""Stops one cell and spares the others."""

import asyncio
import os
import select
import signal
import time
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from types import FrameType

from .cell import CURRENT, Cell, in_fork
from .channel import relocate
from .loop import Loop

_HERE = os.path.dirname(__file__)
_ASYNCIO = os.path.dirname(asyncio.__file__)
# An exception raised under one of these could tear a frame or lose a callback.
_FRAGILE = {
    f"{_HERE}/{name}.py" for name in ("channel", "interrupts", "loop", "server", "active_shell", "snapshots/save")
}
_WORKING = {f"{_HERE}/{name}.py" for name in ("execute", "snapshots/restore")}
# An import of these that is cut short can never be repeated in this process. It takes about a second at most.
_IMPORTED_ONCE = {"numpy", "pandas"}
# The supervisor repeats its signal. `finally` blocks get this long before the next exception.
_CLEANUP_SECONDS = 1.0
_MAX_EARLY_MARKS = 1000


class Interrupts:
    def __init__(self, loop: Loop, cells: Mapping[str, Cell]) -> None:
        self._loop = loop
        self._cells = cells
        # A mark can come before the reading thread has read its cell.
        self._early_marks: deque[str] = deque(maxlen=_MAX_EARLY_MARKS)
        self._marks = relocate(4)
        self._turns = relocate(6)
        os.set_blocking(self._marks, False)
        signal.signal(signal.SIGINT, self._on_signal)

    def request(self, cell: Cell) -> None:
        """Called on the reading thread. It ends an await; the signal ends running code."""
        cell.interrupted = True
        self._loop.call_soon_threadsafe(self._cancel, cell)

    def begin_turn(self, cell: Cell) -> None:
        """Tells the supervisor that this cell's code runs next. A released cell is cancelled first."""
        if not in_fork():
            os.write(self._turns, f"{cell.id}\n".encode())
        if cell.task:  # One that has not started reads the marks before its first statement.
            self.read_marks()
        if cell.id in self._early_marks:
            cell.interrupted = True
        if cell.interrupted and not cell.cancelled:
            self._cancel(cell)

    def is_blocked_by_inner_run(self, cell: Cell) -> bool:
        """Whether the cell cannot unwind, because another agent's `asyncio.run` is above its own on the stack."""
        waiting = [owner for owner, _ in self._loop.inner_runs]
        return cell in waiting and waiting[-1] is not cell

    def _cancel(self, cell: Cell) -> None:
        cell.cancelled = True
        inner_runs = [inner for owner, inner in self._loop.inner_runs if owner is cell]
        if cell.stopped_at is None:
            for work in inner_runs or filter(None, [cell.task]):
                cell.stopped_at = time.monotonic()
                work.cancel()

    def read_marks(self) -> None:
        """The reading thread cannot run while this one holds the GIL, so the ids come by a pipe of their own too."""
        with suppress(OSError):
            if not select.select([self._marks], [], [], 0)[0]:
                return
            for name in os.read(self._marks, 65536).decode().split():
                if marked := self._cells.get(name):
                    marked.interrupted = True
                else:
                    self._early_marks.append(name)

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        self.read_marks()
        running = CURRENT.get()
        if running is None or not _may_raise_in(frame):
            return
        # Code left by a finished cell gives way when it keeps an interrupted cell from stopping.
        blocks_another = running.finished and any(cell.interrupted for cell in list(self._cells.values()))
        if blocks_another or (running.interrupted and not running.finished):
            now = time.monotonic()
            if running.stopped_at is None or now - running.stopped_at > _CLEANUP_SECONDS:
                running.stopped_at = now
                raise KeyboardInterrupt


def _may_raise_in(frame: FrameType | None) -> bool:
    if frame and frame.f_code.co_filename.startswith(_ASYNCIO):
        return False
    while frame:
        code = frame.f_code
        if code.co_filename in _FRAGILE and code.co_name != "run_aside":
            return False
        if code.co_name == "<module>" and str(frame.f_globals.get("__name__")).partition(".")[0] in _IMPORTED_ONCE:
            return False
        if (
            code.co_filename in _WORKING
            or code.co_filename.startswith("<cell ")
            or code is asyncio.Handle._run.__code__
        ):
            return True
        frame = frame.f_back
    return False
