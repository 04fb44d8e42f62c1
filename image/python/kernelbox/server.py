"""Serves the supervisor's frames. A thread reads them, and the main thread runs the cells."""

import asyncio
import gc
import os
import select
import signal
import socket
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextvars import Context, copy_context
from types import ModuleType
from typing import TYPE_CHECKING, cast

from __dsh__._views import forget_servers

from . import active_shell, bridge, environment, failed_tasks, loop, tracebacks
from .cell import Cell, current, in_fork
from .channel import Channel, relocate
from .execute import execute
from .frames import MAX_NAMES, MAX_NOTES, Init, Report, Request, Restore, Run
from .interpreter import Interpreter
from .interrupts import Interrupts
from .memory import ClosedShells
from .shell import Shell, ShellCell
from .snapshots.head import note_initial_path
from .snapshots.settings import note_defaults

if TYPE_CHECKING:
    from .snapshots.save import Saver

_BLOCKED_SECONDS = 0.2


class Server:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._loop = loop.install(self._begin_turn)
        self._shells: dict[str, Shell] = {}
        self._cells: dict[str, ShellCell] = {}
        self._stopping: list[ShellCell] = []
        self._closing: deque[Shell] = deque()
        self._closed_shells = ClosedShells()
        self._starting = True
        self._interrupts = Interrupts(self._loop, self._cells)
        self._settings = cast(Init, channel.receive())
        self._make_interpreter = _interpreter_for(self._settings["pythonImpl"])
        self._saver: Saver | None = None
        #: How often the event loop has run code of any cell.
        self._turns = 0

    def _load_saver(self) -> "Saver":
        """Not at the start, which the first cell waits for."""
        from .snapshots.save import Saver

        self._saver = self._saver or Saver(self._loop, self._settings)
        return self._saver

    def run(self) -> None:
        # The reading thread inherits the mask, which leaves every signal to the main thread.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        threading.Thread(target=self._read, name="kernelbox", daemon=True).start()
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        self._loop.serve_forever()

    def _read(self) -> None:
        try:
            while True:
                self._answer_for_blocked_cells()
                self._handle(self._channel.receive())
        except (EOFError, OSError):
            os._exit(0)
        except BaseException as error:
            os.write(2, f"the kernel could not read its channel: {error!r}\n".encode())
            os._exit(70)

    def _answer_for_blocked_cells(self) -> None:
        """The supervisor answers for a cell that gets no turn. It cannot see one that is blocked on the stack."""
        while self._stopping and not self._channel.buffered:
            if select.select([self._channel.socket], [], [], _BLOCKED_SECONDS)[0]:
                return
            for cell in self._stopping:
                if not cell.finished and self._interrupts.is_blocked_by_inner_run(cell):
                    cell.outcome = "interrupted"
                    self._finish(cell, {"blocked": {"by": "cell", "began": True}})
            self._stopping = [cell for cell in self._stopping if not cell.finished]

    def _handle(self, frame: Request) -> None:
        if frame["type"] == "reply":
            if answer := bridge.waiting.get(frame["call"]):
                bridge.settle(answer, frame)
        elif frame["type"] == "run" or frame["type"] == "restore":
            count = frame["count"] if frame["type"] == "run" else 0
            cell = self._cells[frame["cell"]] = ShellCell(self._shells[frame["shell"]], frame["cell"], count)
            if frame["type"] == "run":
                cell.saves_all, cell.forgets_value = frame.get("saveAll", False), frame.get("forgetValue", False)
            self._loop.call_soon_threadsafe(self._start, cell, frame, context=cell.context())
        elif frame["type"] == "interrupt":
            if running := self._cells.get(frame["cell"]):
                self._interrupts.request(running)
                bridge.abandon_calls(running)
                self._stopping.append(running)
        elif frame["type"] == "released":
            # The supervisor has answered for it, so the host ignores its `done` and the names in that.
            if released := self._cells.pop(frame["cell"], None):
                released.finished = True
            for each in self._shells.values():
                each.reported_names = None
        elif frame["type"] == "tools":
            self._shells[frame["shell"]].catalogue.replace(frame["tools"])
            forget_servers()
        elif frame["type"] == "open":
            shell = self._shells[frame["shell"]] = Shell(self._channel, frame, self._make_interpreter)
            self._channel.send({"type": "opened", "shell": shell.id})
            self._loop.call_soon_threadsafe(self._warm, shell)
        elif frame["type"] == "close":
            # Not as an argument: this thread could still hold that when the main thread frees the shell's variables.
            self._closing.append(self._shells.pop(frame["shell"]))
            self._loop.call_soon_threadsafe(self._close_next)

    def _begin_turn(self, cell: Cell | None) -> None:
        if isinstance(cell, ShellCell):
            self._turns += 1
            cell.turns += 1
        if cell is not active_shell.cell and isinstance(cell, ShellCell):
            active_shell.activate(cell)
            self._interrupts.begin_turn(cell)

    def _warm(self, shell: Shell) -> None:
        active_shell.cell = None
        active_shell.switch_to(shell)
        shell.interpreter.activate()
        if self._starting:
            self._starting = False
            gc.freeze()
            gc.enable()
            note_defaults()  # Not earlier, since IPython and the line above change some.
        self._closed_shells.collect()

    def _close_next(self) -> None:
        shell = self._closing.popleft()
        shell.close()
        if self._saver:
            self._saver.forget(shell)
        self._closed_shells.add(shell.namespace)
        others = list(self._shells.values())  # A copy, since the reading thread changes the dict.
        if active_shell.shell is shell:
            active_shell.cell = None
            os.dup2(shell.pipes.stdout, 1)
            os.dup2(shell.pipes.stderr, 2)
            if not others:
                return  # It stays `__main__`, and is freed when the next shell opens.
            active_shell.switch_to(others[0])
        # Not at once, since this call still refers to the shell.
        self._loop.call_soon(self._closed_shells.collect, context=Context())

    def _start(self, cell: ShellCell, frame: Run | Restore) -> None:
        if self._saver:
            self._saver.flush()
        cell.task = asyncio.Task(self._run(cell, frame), loop=self._loop)
        # A task that is cancelled before its first step never enters its coroutine.
        cell.task.add_done_callback(self._conclude_unstarted)

    def _conclude_unstarted(self, _: object) -> None:
        self._conclude(cast(ShellCell, current()), {})

    async def _run(self, cell: ShellCell, frame: Run | Restore) -> None:
        cast(asyncio.Task[None], cell.task).remove_done_callback(self._conclude_unstarted)
        report: Report = {}
        try:
            if cell.interrupted:
                raise KeyboardInterrupt
            if frame["type"] == "run" and "merge" in frame:
                from .snapshots.merge import merge

                report = merge(cell, frame["merge"])
            elif frame["type"] == "run":
                active_shell.follow_agent(cell, frame.get("directory", cell.shell.agent_directory))
                await execute(cell, frame["code"], frame["value"], self._interrupts.read_marks)
            else:
                from .snapshots.restore import restore

                saver = self._load_saver().of(cell.shell)
                cell.shell.update_names()
                activity = saver.tracker.since_last_call(cell, self._turns)
                report = restore(cell, frame, saver, activity)
        except BaseException as error:
            tracebacks.report(cell, error)
        if in_fork():  # It has run off the end of the cell.
            os._exit(0)
        cell.shell.variables = copy_context()
        self._conclude(cell, report)

    def _conclude(self, cell: ShellCell, report: Report) -> None:
        shell = cell.shell
        if cell.stopped_at is not None and cell.interrupted:
            cell.outcome = "interrupted"
        cell.task = None
        names = shell.update_names()
        if names is not shell.reported_names and names != shell.reported_names and not cell.finished:
            shell.reported_names = names
            report["names"] = names[:MAX_NAMES]
        failed_tasks.report(cell)
        self._finish(cell, report)
        if shell.saves and cell.count and shell.id in self._shells:
            self._load_saver().save(cell, self._turns, may_wait=not self._cells)

    def _finish(self, cell: ShellCell, report: Report) -> None:
        if self._cells.pop(cell.id, None) is None:
            return
        if cell.missing:
            report["missing"] = cell.missing
        if cell.notes:
            report["notes"] = cell.notes[:MAX_NOTES]
        cell.finished = True
        cell.send({"type": "done", "cell": cell.id, "outcome": cell.outcome, **report})
        bridge.abandon_calls(cell)


def _interpreter_for(implementation: str) -> Callable[[ModuleType], Interpreter]:
    if implementation == "stdlib":
        return Interpreter
    try:
        with environment.without_terminal_ipython():
            from .ipython import IPythonInterpreter
    except ImportError as error:
        sys.exit(f"IPython cannot be imported ({error}). Add it to the image, or set pythonImpl: stdlib.")
    return IPythonInterpreter


def serve() -> None:
    entry_point = sys.modules["__main__"]  # Shells take its place, and it is still running.
    sys.modules["__kernelbox_main__"] = entry_point
    channel = Channel(socket.socket(fileno=relocate(3)))
    os.close(5)
    server = Server(channel)
    environment.prepare()
    note_initial_path()
    server.run()
