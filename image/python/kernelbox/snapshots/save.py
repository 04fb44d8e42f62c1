"""Decides how a shell is saved: on the spot when that is quick and safe, and otherwise by a fork."""

import gc
import os
import time
import warnings
from asyncio import AbstractEventLoop, TimerHandle
from contextlib import suppress
from contextvars import Context

from ..channel import Transfer
from ..frames import Init
from ..memory import resident_bytes
from ..shell import Shell, ShellCell
from .capture import Moment, capture
from .effort import NeedsForkError, QuickEffort
from .forks import Backlog, ForkedSave, describe_failed_fork
from .ledger import Activity
from .places import Places
from .tracker import Tracker

# A fork would compete with the reply that is on its way to the host.
_FORK_DELAY_SECONDS = 0.005
# Without a wait, one forked save among quick cells would make each later cell fork too.
_CATCH_UP_SECONDS = 0.03
_FULL_QUEUE_SECONDS = 0.25
_MAX_FORKS = 24
_HEAVY_CPU_SECONDS = 0.03


class ShellSaver:
    def __init__(self, shell: Shell, limits: Init) -> None:
        self.places = Places(shell)
        self.tracker = Tracker(shell, self.places)
        self.backlog = Backlog()
        self._shell, self._limits = shell, limits
        self._children: list[int] = []
        self._forked_at = 0.0
        #: What no save has taken on yet.
        self.pending = Activity()

    def save_on_the_spot(self, count: int) -> bool:
        backlog = self.backlog
        backlog.collect(0)
        if backlog.forks:
            return False
        backlog.unsaved.add(self.pending)
        try:
            frame, update = capture(self._moment(count), backlog.ledger, backlog.unsaved, QuickEffort())
        except (NeedsForkError, Exception):  # The fork meets the same error, and reports it.
            return False
        self._shell.channel.send(frame)
        backlog.saved(update)
        self.pending = Activity()
        return True

    def save(self, count: int) -> None:
        backlog = self.backlog
        is_heavy = time.process_time() - self._forked_at > _HEAVY_CPU_SECONDS
        if backlog.forks:
            backlog.collect(_CATCH_UP_SECONDS if len(backlog.forks) == 1 and not is_heavy else 0)
            if self._is_queue_full(is_heavy):
                backlog.collect(_FULL_QUEUE_SECONDS, leave=len(backlog.forks) - 1)
            if self.save_on_the_spot(count):
                return
        while self._is_queue_full(is_heavy):
            fork = backlog.give_up_newest()
            self.pending.add(fork.activity)
            is_heavy |= fork.is_heavy
        try:
            self._fork(count, ForkedSave(self.pending, is_heavy))
            self.pending = Activity()
        except OSError as error:
            reason = describe_failed_fork(error)
            self._shell.channel.send({"type": "unsaved", "shell": self._shell.id, "count": count, "reason": reason})

    def _moment(self, count: int) -> Moment:
        return Moment(self._shell, self.places, count, self._shell.namespace_holders(), self._limits)

    def _is_queue_full(self, is_heavy: bool) -> bool:
        """At worst, each heavy fork holds a copy of all the kernel's memory."""
        forks, limit, resident = self.backlog.forks, self._limits.get("memoryBytes"), resident_bytes()
        if is_heavy and limit and resident and sum(fork.is_heavy for fork in forks) >= max(2, limit // resident):
            return True
        return len(forks) >= _MAX_FORKS

    def _fork(self, count: int, fork: ForkedSave) -> None:
        from . import monitor, pickling  # noqa: F401 (or every worker would import it)

        self._children = [pid for pid in self._children if not _has_ended(pid)]
        if gc.isenabled():
            gc.collect(1)  # Garbage that refers to a value would look like a library that holds it.
        shell, transfer, pid = self._shell, Transfer(), 0
        moment = self._moment(count)
        transfer.announce(
            shell.channel, {"type": "offer", "transfer": transfer.name, "shell": shell.id, "count": count}
        )
        try:
            with transfer, warnings.catch_warnings():
                # About threads, whose locks the monitor's timeout covers.
                warnings.simplefilter("ignore", DeprecationWarning)
                if (pid := os.fork()) == 0:
                    monitor.run(transfer, moment, self.backlog, fork)
        finally:
            fork.started(pid)
            self.backlog.forks.append(fork)
        self._children.append(pid)
        self._forked_at = time.process_time()
        with suppress(OSError):
            os.setpgid(pid, pid)  # Tells the supervisor that no cell owns it.


class Saver:
    def __init__(self, loop: AbstractEventLoop, limits: Init) -> None:
        self._loop = loop
        self._limits = limits
        self._shells: dict[Shell, ShellSaver] = {}
        #: The count of the last cell, for each shell whose fork is yet to be made.
        self._due: dict[Shell, int] = {}
        self._timer: TimerHandle | None = None

    def of(self, shell: Shell) -> ShellSaver:
        if shell not in self._shells:
            self._shells[shell] = ShellSaver(shell, self._limits)
        return self._shells[shell]

    def save(self, cell: ShellCell, turns: int, may_wait: bool) -> None:
        saver = self.of(cell.shell)
        activity = saver.tracker.since_last_call(cell, turns)
        activity.saves_all = cell.saves_all and not any(fork.activity.saves_all for fork in saver.backlog.forks)
        saver.pending.add(activity)
        self._due.pop(cell.shell, None)
        if saver.save_on_the_spot(cell.count):
            return
        self._due[cell.shell] = cell.count
        if not may_wait:
            self.flush()
        elif self._timer is None:
            self._timer = self._loop.call_later(_FORK_DELAY_SECONDS, self.flush, context=Context())

    def flush(self) -> None:
        """Captures what is due. It must run before the next cell can change anything."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        while self._due:
            shell, count = self._due.popitem()
            self._shells[shell].save(count)

    def forget(self, shell: Shell) -> None:
        self._due.pop(shell, None)
        if saver := self._shells.pop(shell, None):
            while saver.backlog.forks:
                saver.backlog.give_up_newest()


def _has_ended(pid: int) -> bool:
    try:
        return os.waitpid(pid, os.WNOHANG)[0] != 0
    except ChildProcessError:
        return True
