"""Routes frames between the host and the kernels."""

import json
import os
import signal
import socket
from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn, cast

from . import priorities, processes
from .capture import Capture
from .cells import RunningCells, Shell
from .environment import prepare_environment
from .frames import CommandRequest, Exit, ForTransfer, FromHost, FromKernel, Init, Open, encode
from .kernels import Kernel, KernelStartError, reserve_descriptors, start_process
from .limits import Limits
from .listeners import Listeners
from .reactor import Callback, Reactor, Signals
from .spill import SpillFolder
from .streams import MAX_PAYLOAD_BYTES, BufferedSocket, HostInput, HostOutput, Lines
from .tunnels import Proxy, Tunnels
from .turns import Turns

if TYPE_CHECKING:
    from .commands import Commands

VERSION = 1

HELD_EXIT_SECONDS = 3


class Router:
    def __init__(self) -> None:
        self._reactor = Reactor()
        self._host = HostOutput(self._quit)
        self._host_input = HostInput(self._from_host, self._quit)
        self._kernels: dict[str, Kernel] = {}
        self._ended_shared_kernels: set[str] = set()
        self._shells: dict[str, Shell] = {}
        self._transfers: dict[str, BufferedSocket] = {}
        # Transfers that have sent their snapshot, and wait for the host's last answer.
        self._ending_transfers: dict[str, BufferedSocket] = {}
        self._tunnels = Tunnels(self._reactor, self._host)
        self._listeners: Listeners | None = None
        self._commands: Commands | None = None
        self._stopping = False
        signals = Signals({signal.SIGCHLD: self._reap, signal.SIGTERM: self._stop, signal.SIGINT: lambda: None})
        self._reactor.sources |= {self._host, self._host_input, signals}

    def run(self) -> NoReturn:
        while not self._stopping or self._kernels:
            self._reactor.turn()
            self._host.flush()
        self._quit()

    def _from_host(self, line: bytes) -> None:
        frame: FromHost = json.loads(line.decode())
        if frame["type"] == "run" or frame["type"] == "restore":
            if shell := self._shells.get(frame["shell"]):
                self._cells.begin(frame["cell"], shell)
                shell.kernel.socket.write(line)
                if self._listeners:
                    self._listeners.cell_begins(frame.get("code", ""))
        elif frame["type"] == "reply" or frame["type"] == "tools":
            if shell := self._shells.get(frame["shell"]):
                shell.kernel.socket.write(line)
        elif frame["type"] == "interrupt":
            if cell := self._cells.get(frame["cell"]):
                if self._listeners:
                    self._listeners.before_interrupt()
                self._cells.interrupt(cell, line)
        elif frame["type"] == "init":
            self._init(frame, line)
        elif frame["type"] == "open":
            self._open(frame)
        elif frame["type"] == "close":
            self._close(frame["shell"], frame["kill"], line)
        elif frame["type"] == "command":
            self._start_command(frame)
        elif frame["type"] == "command-stop":
            if self._commands:
                self._commands.stop(frame["command"])
        elif "transfer" in frame:
            answer = cast(ForTransfer, frame)
            size = answer.get("bytes", 0)
            self._host_input.lines.expect_payload(size, lambda payload: self._answer_transfer(answer, line, payload))
        else:
            self._tunnels.receive(frame)

    def _answer_transfer(self, frame: ForTransfer, line: bytes, payload: Sequence[memoryview]) -> None:
        name = frame["transfer"]
        if transfer := self._ending_transfers.pop(name, None) or self._transfers.get(name):
            transfer.write(line)
            for piece in payload:
                transfer.write(piece)
            if frame["type"] == "drop":
                self._transfers.pop(name, None)

    def _init(self, settings: Init, line: bytes) -> None:
        self._init_line = line
        if "environment" in settings:
            prepare_environment(settings["environment"])
        self._limits = Limits(contained="memoryBytes" in settings)
        spills = self._spills = SpillFolder(settings["spillAfterBytes"], settings["maxOutputBytes"])
        self._cells = RunningCells(self._reactor, self._host, self._limits, spills)
        proxy_port = Proxy(self._tunnels, settings["proxy"]["bypass"]).port if "proxy" in settings else None
        if settings.get("watchPorts"):
            self._listeners = Listeners(self._host, proxy_port)
        self._host.send({"type": "ready", "version": VERSION, "spillDir": spills.path, "proxyPort": proxy_port})

    def _open(self, frame: Open) -> None:
        name = frame["kernel"]
        if name in self._ended_shared_kernels:
            return  # Its `exit` is on its way to the host, which then opens the shell in another kernel.
        capture = Capture(self._reactor, self._host, frame["shell"])
        try:
            kernel = self._kernels.get(name) or self._start_kernel(frame, capture)
        except KernelStartError as error:
            capture.close()
            self._ended_shared_kernels.add(name)
            self._host.send({"type": "exit", "kernel": name, "outOfMemory": False, "cells": [], "problem": str(error)})
            return
        self._shells[frame["shell"]] = Shell(kernel, capture)
        # Without the kernel's id: the host accepts an `exit` only with it, and a cell must not be able to send one.
        line = encode({"type": "open", "shell": frame["shell"], "save": frame["save"], "shared": frame["shared"]})
        kernel.socket.write(line, [os.dup(pipe.write_fd) for pipe in capture.pipes] if kernel.shares_process else [])

    def _start_kernel(self, frame: Open, capture: Capture) -> Kernel:
        name = frame["kernel"]
        turns = Turns(self._reactor, self._cells.note_turn)
        try:
            process = start_process(frame["command"], capture, turns)
        except KernelStartError:
            turns.close()
            raise
        # A kernel without its socket is of no use, and its exit is what tells the host.
        connected = self._connect(process.socket, lambda: self._reactor.after(1, lambda: self._kill(name)))
        kernel = self._kernels[name] = Kernel(name, process, connected, turns, frame["sharesProcess"])
        kernel.memory_kills_seen = self._limits.memory_kills.read()
        kernel.socket.write(self._init_line)
        self._rank()
        return kernel

    def _start_command(self, frame: CommandRequest) -> None:
        if not self._commands:
            # Most containers run no command, and must not start more slowly for these imports.
            try:
                from .commands import Commands
            except ImportError as error:
                problem = f"the image's Python lacks the module {error.name}. Use an image with a complete Python"
                return self._host.send({"type": "command-end", "command": frame["command"], "problem": problem})
            self._commands = Commands(self._reactor, self._host, self._limits, self._spills, self._command_ended)
        if self._listeners:
            self._listeners.cell_begins(frame["script"])
        self._commands.start(frame)
        self._rank()

    def _command_ended(self) -> None:
        self._rank()
        if self._listeners:
            self._listeners.cell_ended()

    def _rank(self) -> None:
        priorities.rank(self._kernels.values(), has_commands=bool(self._commands and self._commands.running))

    def _close(self, name: str, kill: bool, line: bytes) -> None:
        if shell := self._shells.get(name):
            self._forget(name)
            if shell.kernel.shares_process and not kill:
                shell.kernel.socket.write(line)
            else:
                shell.kernel.signal(signal.SIGKILL)

    def _forget(self, name: str) -> None:
        shell = self._shells.pop(name)
        shell.capture.close()
        self._cells.forget(shell)

    def _connect(self, sock: socket.socket, on_end: Callback) -> BufferedSocket:
        lines: Lines = Lines(lambda line: self._from_kernel(connected, lines, line))
        connected = BufferedSocket(self._reactor, sock, lambda: not self._host.congested, lines.feed, on_end)
        return connected

    def _from_kernel(self, source: BufferedSocket, lines: Lines, line: bytes) -> None:
        # Judging frames is the host's job: what makes no sense here goes to it as it is.
        try:
            frame: FromKernel = json.loads(line.decode())
            if frame["type"] == "output":
                if cell := self._cells.get(frame["cell"]):
                    cell.shell.capture.drain()
                    cell.shell.capture.emit(frame["stream"], frame["text"].encode("utf-8", "replace"), frame["text"])
                return
            if frame["type"] == "flush":
                with socket.socket(fileno=source.received_fds.popleft()) as waiting:
                    self._cells.drain(frame["cell"])
                    waiting.shutdown(socket.SHUT_RDWR)
                return
            if frame["type"] == "chunk" and 0 <= frame["bytes"] <= MAX_PAYLOAD_BYTES:
                lines.expect_payload(int(frame["bytes"]), lambda payload: self._host.forward(line, payload))
                return
            if frame["type"] == "done":
                if self._listeners:
                    self._listeners.cell_ended()
                if (cell := self._cells.get(frame["cell"])) and self._cells.finish(cell, frame):
                    line = encode(frame)
            elif frame["type"] == "figure" or frame["type"] == "display" or frame["type"] == "clear":
                self._cells.drain(frame["cell"])
            elif frame["type"] in ("offer", "transfer-open"):
                self._open_transfer(frame["transfer"], source)
            elif frame["type"] == "snapshot" and "transfer" in frame:
                self._ending_transfers[frame["transfer"]] = self._transfers.pop(frame["transfer"])
            elif frame["type"] == "transfer-close":
                self._transfers.pop(frame["transfer"], None)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OSError):
            pass
        self._host.forward(line)

    def _open_transfer(self, name: str, source: BufferedSocket) -> None:
        if source.received_fds:
            own_socket = socket.socket(fileno=source.received_fds.popleft())
            source = self._connect(own_socket, lambda: self._close_transfer(name))
        self._transfers[name] = source

    def _close_transfer(self, name: str) -> None:
        if self._transfers.pop(name, None):
            self._host.send({"type": "transfer-close", "transfer": name})

    def _kill(self, name: str) -> None:
        if kernel := self._kernels.get(name):
            kernel.signal(signal.SIGKILL)

    def _reap(self) -> None:
        """As process 1 of a container, it is also the parent of every orphan."""
        while True:
            try:
                pid, status = os.waitpid(-1, os.WNOHANG)
            except ChildProcessError:
                return
            if not pid:
                return
            if self._commands:
                self._commands.keepers.discard(pid)
            for kernel in [each for each in self._kernels.values() if each.pid == pid]:
                self._report_exit(kernel, os.waitstatus_to_exitcode(status))

    def _report_exit(self, kernel: Kernel, code: int) -> None:
        processes.kill_kernel(kernel.owner)
        while kernel.socket.read():
            pass
        kernel.close()
        del self._kernels[kernel.name]
        self._rank()
        if kernel.shares_process:
            self._ended_shared_kernels.add(kernel.name)
        starved = code == -signal.SIGKILL and self._limits.memory_kills.read() > kernel.memory_kills_seen
        frame: Exit = {
            "type": "exit",
            "kernel": kernel.name,
            "outOfMemory": starved,
            "cells": self._cells.names_in(kernel),
        }
        if code >= 0:
            frame["code"] = code
        else:
            frame["signal"] = -code
        for name in [name for name, shell in self._shells.items() if shell.kernel is kernel]:
            self._forget(name)
        for name in [name for name, source in self._transfers.items() if source is kernel.socket]:
            self._close_transfer(name)
        if self._stopping:
            # The container's end has a better cause. But it never comes if another kernel ignores SIGTERM.
            self._reactor.after(HELD_EXIT_SECONDS, lambda: self._host.send(frame))
        else:
            self._host.send(frame)

    def _stop(self) -> None:
        self._stopping = True
        for kernel in self._kernels.values():
            kernel.signal(signal.SIGTERM)

    def _quit(self) -> NoReturn:
        for kernel in self._kernels.values():
            kernel.signal(signal.SIGKILL)
            processes.kill_kernel(kernel.owner)
        if self._commands:
            self._commands.kill_all()
        os._exit(0)


def serve() -> NoReturn:
    reserve_descriptors()
    Router().run()
