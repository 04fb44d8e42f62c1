"""Serves the supervisor's frames. A thread reads them, and the main thread runs the cells."""

import asyncio
import gc
import os
import select
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextvars import copy_context
from types import ModuleType

from __dsh__._views import forget_servers

from . import bridge, environment, loop, stage, tracebacks
from .cell import Cell, in_fork
from .channel import Channel, Frame, relocate
from .engine import Engine
from .execute import execute
from .interrupts import Interrupts
from .shell import Shell
from .snapshots.head import note_initial_path
from .snapshots.save import Saver

_HELD_UP_SECONDS = 0.2
_MAX_NAMES = 20_000


class Server:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._loop = loop.install()
        self._shells: dict[str, Shell] = {}
        self._cells: dict[str, Cell] = {}
        self._stopping: list[Cell] = []
        self._starting = True
        self._interrupts = Interrupts(self._loop, self._cells)
        settings = channel.receive()
        self._make_engine = _engine_for(settings["pythonImpl"])
        self._saver = Saver(self._loop, settings)

    def run(self) -> None:
        # The reading thread inherits the mask, which leaves every signal to the main thread.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        threading.Thread(target=self._read, name="kernelbox", daemon=True).start()
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        self._loop.serve_forever()

    def _read(self) -> None:
        try:
            while True:
                self._release_held_up()
                self._handle(self._channel.receive())
        except (EOFError, OSError):
            os._exit(0)
        except BaseException as error:
            os.write(2, f"the kernel could not read its channel: {error!r}\n".encode())
            os._exit(70)

    def _release_held_up(self) -> None:
        """Answers for an interrupted cell that has to wait for another agent's. It unwinds when its turn comes."""
        while self._stopping and not self._channel.buffered:
            if select.select([self._channel.socket], [], [], _HELD_UP_SECONDS)[0]:
                return
            for cell in self._stopping:
                if not cell.finished and self._interrupts.is_held_up(cell):
                    cell.outcome = "interrupted"
                    progress = "This cell never began" if cell.task is None else "This cell was waiting"
                    cell.notes.append(f"{progress}: another agent's cell had the interpreter, which agents share.")
                    self._finish(cell, {})
            self._stopping = [cell for cell in self._stopping if not cell.finished]

    def _handle(self, frame: Frame) -> None:
        kind = frame["type"]
        if kind == "reply":
            if answer := bridge.waiting.get(frame["call"]):
                bridge.settle(answer, frame)
        elif kind in ("run", "restore"):
            cell = self._cells[frame["cell"]] = Cell(self._shells[frame["shell"]], frame)
            self._loop.call_soon_threadsafe(self._start, cell, frame, context=cell.context())
        elif kind == "interrupt":
            if running := self._cells.get(frame["cell"]):
                self._interrupts.request(running)
                bridge.abandon_calls(running)
                self._stopping.append(running)
        elif kind == "tools":
            self._shells[frame["shell"]].catalogue.replace(frame["tools"])
            forget_servers()
        elif kind == "open":
            shell = self._shells[frame["shell"]] = Shell(self._channel, frame, self._make_engine)
            self._channel.send({"type": "opened", "shell": shell.id})
            self._loop.call_soon_threadsafe(self._warm, shell)
        elif kind == "close":
            self._loop.call_soon_threadsafe(self._close, self._shells.pop(frame["shell"]))

    def _warm(self, shell: Shell) -> None:
        stage.cell = None
        stage.show(shell)
        shell.engine.activate()
        if self._starting:
            self._starting = False
            gc.freeze()
            gc.enable()

    def _close(self, shell: Shell) -> None:
        shell.close()
        if stage.shell is shell:
            stage.cell = None
            os.dup2(shell.pipes.stdout, 1)
            os.dup2(shell.pipes.stderr, 2)
            if self._shells:
                stage.show(list(self._shells.values())[0])  # noqa: RUF015 (the other thread changes the dict)
        self._saver.forget(shell)

    def _start(self, cell: Cell, frame: Frame) -> None:
        self._saver.flush()
        cell.task = asyncio.Task(self._run(cell, frame), loop=self._loop)
        # A task that is cancelled before its first step never enters its coroutine.
        cell.task.add_done_callback(lambda task: self._conclude(cell, {}) if task.cancelled() else None)

    async def _run(self, cell: Cell, frame: Frame) -> None:
        report: Frame = {}
        try:
            if frame["type"] == "run":
                stage.follow_agent(cell, frame.get("directory", cell.shell.agent_directory))
                await execute(cell, frame["code"], frame["value"], self._interrupts.read_marks)
            else:
                from .snapshots.restore import restore

                report = restore(cell, frame)
        except BaseException as error:
            tracebacks.report(cell, error)
        if in_fork():  # It has run off the end of the cell.
            os._exit(0)
        cell.shell.variables = copy_context()
        self._conclude(cell, report)

    def _conclude(self, cell: Cell, report: Frame) -> None:
        shell = cell.shell
        if cell.struck_at is not None and cell.interrupted:
            cell.outcome = "interrupted"
        cell.task = None
        bindings = shell.bindings()
        names = list(bindings)
        if names != shell.reported_names and not cell.finished:
            shell.reported_names = names
            report["names"] = names[:_MAX_NAMES]
        self._finish(cell, report)
        if shell.saves and cell.count and shell.id in self._shells:
            self._saver.save(shell, cell.count, bindings, may_wait=not self._cells)

    def _finish(self, cell: Cell, report: Frame) -> None:
        if self._cells.pop(cell.id, None) is None:
            return
        if cell.missing:
            report["missing"] = cell.missing
        if cell.notes:
            report["notes"] = cell.notes
        cell.finished = True
        self._channel.send({"type": "done", "cell": cell.id, "outcome": cell.outcome, **report})
        bridge.abandon_calls(cell)


def _engine_for(implementation: str) -> Callable[[ModuleType], Engine]:
    if implementation == "stdlib":
        return Engine
    try:
        with environment.without_terminal_ipython():
            from .ipython import IPythonEngine
    except ImportError as error:
        sys.exit(f"IPython cannot be imported ({error}). Add it to the image, or set pythonImpl: stdlib.")
    return IPythonEngine


def serve() -> None:
    entry_point = sys.modules["__main__"]  # Shells take its place, and it is still running.
    sys.modules["__kernelbox_main__"] = entry_point
    channel = Channel(socket.socket(fileno=relocate(3)))
    os.close(5)
    server = Server(channel)
    environment.prepare()
    note_initial_path()
    server.run()
