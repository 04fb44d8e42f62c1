"""The bash commands that are running: when each has ended, and how it is stopped."""

import json
import os
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from . import keeper, processes
from .command_output import CommandOutput
from .frames import CommandEnd, CommandRequest
from .limits import Limits
from .reactor import Callback, Reactor, Source
from .spill import Spill, SpillFolder
from .streams import READ_BYTES, HostOutput

STOP_CHECK_SECONDS = 0.025


class Commands:
    def __init__(
        self, reactor: Reactor, host: HostOutput, limits: Limits, spills: SpillFolder, on_end: Callback
    ) -> None:
        self.reactor = reactor
        self.host = host
        self.limits = limits
        self.spills = spills
        self.running: dict[str, Command] = {}
        # The keepers that have not been reaped. Only their ids are certain not to name another process.
        self.keepers: set[int] = set()
        self._on_end = on_end
        # `pkill python` is a usual way to stop a server, and must not end the container.
        with suppress(OSError), open("/proc/self/comm", "w") as name:
            name.write("kernelbox")

    def start(self, request: CommandRequest) -> None:
        try:
            self.running[request["command"]] = Command(self, request)
        except OSError as error:
            self.end({"type": "command-end", "command": request["command"], "problem": keeper.explain(error)})

    def stop(self, name: str) -> None:
        if command := self.running.get(name):
            command.stop()

    def end(self, frame: CommandEnd) -> None:
        self.running.pop(frame["command"], None)
        self._on_end()
        self.host.send(frame)

    def kill_all(self) -> None:
        for command in self.running.values():
            command.kill()


class Command:
    def __init__(self, commands: Commands, request: CommandRequest) -> None:
        self._commands = commands
        self._name = request["command"]
        self._grace_seconds = request["graceMs"] / 1000
        self._owner = os.urandom(6).hex()
        self._memory_kills = commands.limits.memory_kills.read()
        self._refused_forks = commands.limits.refused_forks.read()
        self._report: keeper.Report | None = None
        self._kill_at: float | None = None
        started = keeper.start(request, self._owner)
        self._keeper = started.pid
        commands.keepers.add(started.pid)
        keep = request["keepBytes"]

        def output(fd: int, stream: Literal["stdout", "stderr"]) -> CommandOutput:
            # The host adds notes to what it keeps, so the file begins well before that is full.
            spill = Spill(commands.spills, f"{self._name}-{stream}", after_bytes=keep // 2)
            names = (self._name, stream)
            return CommandOutput(commands.reactor, commands.host, fd, names, keep, spill, self._end_if_silent)

        self._outputs = [output(started.stdout_fd, "stdout"), output(started.stderr_fd, "stderr")]
        ReportPipe(commands.reactor, started.report_fd, self._reported)

    def stop(self) -> None:
        """SIGTERM for all its processes, and SIGKILL for those that outlast the grace."""
        if self._kill_at is None:
            self._kill_at = time.monotonic() + self._grace_seconds
            for pid in [*self._live_keeper, *self._processes()]:
                with suppress(OSError):
                    os.kill(pid, signal.SIGTERM)
                    os.kill(pid, signal.SIGCONT)
            self._commands.reactor.after(STOP_CHECK_SECONDS, self._follow_stop)

    def kill(self) -> None:
        processes.kill_command(self._owner, self._live_keeper)

    @property
    def _live_keeper(self) -> set[int]:
        return self._commands.keepers & {self._keeper}

    def _processes(self) -> list[int]:
        return processes.of_command(self._owner, self._live_keeper)

    def _follow_stop(self) -> None:
        if self._report is not None and not self._processes():
            return self._end()
        if self._kill_at is not None and time.monotonic() >= self._kill_at:
            self.kill()
        self._commands.reactor.after(STOP_CHECK_SECONDS, self._follow_stop)

    def _reported(self, report: keeper.Report | None) -> None:
        self._report = report or {"status": -signal.SIGKILL}
        if report is None:
            self._grace_seconds = 0  # Its keeper was killed, so nobody would learn of its end.
            self.stop()
        self._end_if_silent()
        if self._name in self._commands.running:
            # A process that was started with `&` holds the pipes. It may go on, but the result does not wait long.
            self._commands.reactor.after(self._grace_seconds, self._end_unless_stopping)

    def _end_if_silent(self) -> None:
        if self._report is not None and not any(output.open for output in self._outputs):
            self._end_unless_stopping()

    def _end_unless_stopping(self) -> None:
        if self._kill_at is None:
            self._end()

    def _end(self) -> None:
        if self._report is None or self._name not in self._commands.running:
            return
        for output in self._outputs:
            output.finish()
        for pid in self._live_keeper:
            os.kill(pid, signal.SIGKILL)
        limits, report = self._commands.limits, self._report
        frame: CommandEnd = {"type": "command-end", "command": self._name, "notes": report.get("notes", [])}
        if "problem" in report:
            frame["problem"] = report["problem"]
        elif report["status"] < 0:
            frame["signal"] = -report["status"]
        else:
            frame["code"] = report["status"]
        frame["memoryLimit"] = limits.memory_kills.read() > self._memory_kills
        frame["processLimit"] = limits.refused_forks.read() > self._refused_forks
        self._commands.end(frame)


class ReportPipe(Source):
    """Gives a keeper's report, or None if the keeper has died without one."""

    def __init__(self, reactor: Reactor, fd: int, on_report: Callable[[keeper.Report | None], None]) -> None:
        self.fd = fd
        self._reactor = reactor
        self._on_report = on_report
        self._line = b""
        reactor.sources.add(self)

    def ready(self, events: int) -> None:
        data = os.read(self.fd, READ_BYTES)
        self._line += data
        if data and not data.endswith(b"\n"):
            return
        self._reactor.sources.discard(self)
        os.close(self.fd)
        self._on_report(json.loads(self._line) if data else None)
