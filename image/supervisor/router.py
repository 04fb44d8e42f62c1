"""Routes frames between the host and the kernels, and keeps the book of running cells."""

import json
import os
import signal
import socket
from typing import NoReturn

from . import processes
from .capture import Capture
from .kernels import Kernel, KernelStartError, reserve_descriptors
from .limits import Limits
from .ports import Frame, HostInput, HostOutput, Lines, Port, encode
from .reactor import Callback, Reactor, Source
from .spill import Spill, SpillFolder
from .tunnels import Proxy

VERSION = 1
INTERRUPT_REPEAT_SECONDS = 0.025


class Shell:
    def __init__(self, kernel: Kernel, capture: Capture) -> None:
        self.kernel = kernel
        self.capture = capture
        self.cell: str | None = None
        self.processes_before: list[str] | None = None
        self.refused_forks_before = 0
        self.lost_processes = False


class Signals(Source):
    def __init__(self, handlers: dict[int, Callback]) -> None:
        self.fd, wakeup = os.pipe()
        os.set_blocking(wakeup, False)
        signal.set_wakeup_fd(wakeup, warn_on_full_buffer=False)
        self._handlers = handlers
        for number in handlers:
            signal.signal(number, lambda *_: None)

    def ready(self, events: int) -> None:
        for number in set(os.read(self.fd, 4096)):
            self._handlers[number]()


class Router:
    def __init__(self) -> None:
        self._reactor = Reactor()
        self._host = HostOutput(self._quit)
        self._kernels: dict[str, Kernel] = {}
        self._shells: dict[str, Shell] = {}
        self._cells: dict[str, Shell] = {}
        self._links: dict[str, Port] = {}
        self._proxy: Proxy | None = None
        self._stopping = False
        signals = Signals({signal.SIGCHLD: self._reap, signal.SIGTERM: self._stop, signal.SIGINT: lambda: None})
        self._reactor.sources |= {self._host, HostInput(self._from_host, self._quit), signals}

    def run(self) -> NoReturn:
        while not self._stopping or self._kernels:
            self._reactor.turn()
            self._host.flush()
        self._quit()

    def _from_host(self, line: bytes) -> None:
        frame: Frame = json.loads(line)
        kind = frame["type"]
        if shell := self._shells.get(frame.get("shell", "")):
            if kind in ("run", "restore"):
                self._begin(shell, frame["cell"], line)
            elif kind == "interrupt":
                self._interrupt(shell, frame["cell"], line)
            elif kind == "close":
                self._close(frame["shell"], frame["kill"], line)
            else:
                shell.kernel.port.write(line)
        elif kind == "init":
            self._init(frame)
        elif kind == "open":
            self._open(frame, line)
        elif link := self._links.get(frame.get("link", "")):
            link.write(line)
            if kind == "drop":
                del self._links[frame["link"]]
        elif self._proxy and (tunnel := self._proxy.tunnels.get(frame.get("tunnel", 0))):
            tunnel.receive(frame)

    def _init(self, settings: Frame) -> None:
        self._settings = settings
        self._limits = Limits(contained="memoryBytes" in settings)
        self._spills = SpillFolder(settings["spillAfterBytes"], settings["maxOutputBytes"])
        if "proxy" in settings:
            self._proxy = Proxy(self._reactor, self._host, settings["proxy"]["bypass"])
        self._host.send({"type": "ready", "version": VERSION, "spillDir": self._spills.path})

    def _open(self, frame: Frame, line: bytes) -> None:
        name = frame["kernel"]
        capture = Capture(self._reactor, self._host, frame["shell"])
        kernel = self._kernels.get(name)
        if kernel is None:
            try:
                kernel = self._kernels[name] = Kernel(name, frame["language"], self._settings, capture)
            except KernelStartError as error:
                capture.close()
                self._host.send(
                    {"type": "exit", "kernel": name, "outOfMemory": False, "cells": [], "problem": str(error)}
                )
                return
            # A kernel without its socket is of no use, and its exit is what tells the host.
            kernel.port = self._connect(kernel.socket, lambda: self._reactor.after(1, lambda: self._kill(kernel)))
            kernel.port.write(encode(self._settings))
            kernel.memory_kills_seen = self._limits.memory_kills.read()
        self._shells[frame["shell"]] = Shell(kernel, capture)
        kernel.port.write(line, [os.dup(pipe.write_fd) for pipe in capture.pipes] if kernel.shares_process else [])

    def _close(self, name: str, kill: bool, line: bytes) -> None:
        kernel = self._shells[name].kernel
        self._forget(name)
        if kernel.shares_process and not kill:
            kernel.port.write(line)
        else:
            kernel.signal(signal.SIGKILL)

    def _forget(self, name: str) -> None:
        shell = self._shells.pop(name)
        shell.capture.close()
        self._cells.pop(shell.cell or "", None)
        shell.cell = None

    def _begin(self, shell: Shell, cell: str, line: bytes) -> None:
        shell.capture.begin(Spill(self._spills, cell))
        shell.cell = cell
        shell.lost_processes = False
        shell.processes_before = processes.existing()
        shell.refused_forks_before = self._limits.refused_forks.read()
        shell.kernel.memory_kills_seen = self._limits.memory_kills.read()
        self._cells[cell] = shell
        shell.kernel.port.write(line)

    def _interrupt(self, shell: Shell, cell: str, line: bytes) -> None:
        def insist() -> None:
            if shell.cell == cell:
                kernel = shell.kernel
                alone = all(other is shell or other.kernel is not kernel for other in self._cells.values())
                # The signal goes first, or the cell would see its child fail and run on.
                kernel.signal(signal.SIGINT)
                before = shell.processes_before if alone else None
                shell.lost_processes |= processes.kill_cell(kernel.pid, kernel.owner, cell, before)
                self._reactor.after(INTERRUPT_REPEAT_SECONDS, insist)

        if shell.cell == cell:
            shell.kernel.mark_interrupted(cell)
            shell.kernel.port.write(line)
            insist()

    def _connect(self, sock: socket.socket, on_end: Callback) -> Port:
        lines = Lines(lambda line: self._from_kernel(port, line))
        port = Port(self._reactor, sock, lambda: not self._host.congested, lines.feed, on_end)
        return port

    def _from_kernel(self, port: Port, line: bytes) -> None:
        # Judging frames is the host's job: what makes no sense here goes to it as it is.
        try:
            frame: Frame = json.loads(line)
            kind = frame["type"]
            if kind == "done" and frame["cell"] in self._cells:
                line = self._finish(self._cells.pop(frame["cell"]), frame) or line
            elif kind == "output" and frame["shell"] in self._shells:
                capture = self._shells[frame["shell"]].capture
                capture.drain()
                capture.emit(frame["stream"], frame["text"].encode("utf-8", "replace"), frame["text"])
                return
            elif kind in ("offer", "link"):
                self._link(frame["link"], port)
            elif kind in ("snapshot", "unlink"):
                self._links.pop(frame.get("link"), None)  # type: ignore[arg-type]
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OSError):
            pass
        self._host.forward(line)

    def _finish(self, shell: Shell, frame: Frame) -> bytes | None:
        shell.capture.end()
        shell.cell = None
        changes: Frame = {}
        if self._limits.refused_forks.read() > shell.refused_forks_before:
            changes["processLimit"] = True
        if self._limits.memory_kills.read() > shell.kernel.memory_kills_seen:
            changes["memoryLimit"] = True
        # `os.system` ignores the signal, and returns as if all were well when its command is killed.
        if shell.lost_processes:
            changes["outcome"] = "interrupted"
        return encode({**frame, **changes}) if changes else None

    def _link(self, name: str, port: Port) -> None:
        def on_end() -> None:
            if self._links.pop(name, None):
                self._host.send({"type": "unlink", "link": name})

        if port.received_fds:
            port = self._connect(socket.socket(fileno=port.received_fds.popleft()), on_end)
        self._links[name] = port

    def _kill(self, kernel: Kernel) -> None:
        if self._kernels.get(kernel.name) is kernel:
            kernel.signal(signal.SIGKILL)

    def _reap(self) -> None:
        for kernel in list(self._kernels.values()):
            pid, status = os.waitpid(kernel.pid, os.WNOHANG)
            if pid:
                self._bury(kernel, os.waitstatus_to_exitcode(status))

    def _bury(self, kernel: Kernel, code: int) -> None:
        processes.kill_kernel(kernel.owner)
        while kernel.port.read():
            pass
        kernel.close()
        del self._kernels[kernel.name]
        cells = [cell for cell, shell in self._cells.items() if shell.kernel is kernel]
        for name in [name for name, shell in self._shells.items() if shell.kernel is kernel]:
            self._forget(name)
        for name in [name for name, port in self._links.items() if port is kernel.port]:
            del self._links[name]
            self._host.send({"type": "unlink", "link": name})
        starved = code == -signal.SIGKILL and self._limits.memory_kills.read() > kernel.memory_kills_seen
        ending = {"code": code} if code >= 0 else {"signal": -code}
        self._host.send({"type": "exit", "kernel": kernel.name, "outOfMemory": starved, "cells": cells, **ending})

    def _stop(self) -> None:
        self._stopping = True
        for kernel in self._kernels.values():
            kernel.signal(signal.SIGTERM)

    def _quit(self) -> NoReturn:
        for kernel in self._kernels.values():
            kernel.signal(signal.SIGKILL)
            processes.kill_kernel(kernel.owner)
        os._exit(0)


def serve() -> NoReturn:
    reserve_descriptors()
    Router().run()
