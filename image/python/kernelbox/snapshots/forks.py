"""The saves of one shell that forks are making. They end in order, and each builds on those before it."""

import mmap
import os
import pickle
import select
import signal
import time
from collections import deque
from contextlib import suppress

from .ledger import Activity, Ledger, Update

#: Only what is written takes memory.
_UPDATE_BYTES = 64 << 20
_DETACH_SECONDS = 1


def describe_failed_fork(error: OSError) -> str:
    return f"no process could be started to save it ({error.strerror}; see pidsLimit)"


def _is_closed(pipe: int, timeout: float | None) -> bool:
    poll = select.poll()
    poll.register(pipe, select.POLLIN)
    return bool(poll.poll(None if timeout is None else max(timeout, 0) * 1000))


class ForkedSave:
    """Made before the fork, so that the kernel and all later forks can learn how it ended."""

    def __init__(self, activity: Activity, is_heavy: bool) -> None:
        self.activity = activity
        #: The kernel had time to change much memory since the fork before it.
        self.is_heavy = is_heavy
        self._pid = 0
        self._is_started = False
        # The first byte says that the host has taken the snapshot. The update follows.
        self._memory = mmap.mmap(-1, _UPDATE_BYTES)
        self._ended, self._running = os.pipe()
        self._detached, self._attached = os.pipe()

    @property
    def descriptors(self) -> list[int]:
        """Those that this process has open."""
        return [self._ended] if self._is_started else [self._ended, self._running, self._attached]

    def started(self, pid: int) -> None:
        """Returns when the fork no longer holds what the next cell may close."""
        self._pid, self._is_started = pid, True
        os.close(self._running)
        os.close(self._attached)
        _is_closed(self._detached, _DETACH_SECONDS)
        os.close(self._detached)

    def report_detached(self) -> None:
        os.close(self._attached)

    def write(self, update: Update) -> None:
        self._memory.seek(1)
        self._memory.write(pickle.dumps(update))

    def confirm(self) -> None:
        self._memory[0] = 1
        os.close(self._running)

    def leave_to_monitor(self) -> None:
        """For a process that the monitor forks."""
        os.close(self._running)

    def has_ended(self, timeout: float | None) -> bool:
        return _is_closed(self._ended, timeout)

    def take_update(self) -> Update | None:
        os.close(self._ended)
        with self._memory:
            return pickle.load(self._memory) if self._memory.read_byte() else None

    def give_up(self) -> None:
        if not self.has_ended(0):
            with suppress(OSError):
                os.killpg(self._pid, signal.SIGKILL)


class Backlog:
    """What is known to be saved, and what has happened since."""

    def __init__(self) -> None:
        self.ledger = Ledger()
        #: Of saves that failed, and that the next one must make up for.
        self.unsaved = Activity()
        self.forks: deque[ForkedSave] = deque()

    def collect(self, seconds: float | None, leave: int = 0) -> None:
        """Takes in the saves that have ended. It waits that long, or without a limit, until `leave` or fewer run."""
        deadline = time.monotonic() + (seconds or 0)
        while self.forks:
            timeout = None if seconds is None else deadline - time.monotonic()
            if not self.forks[0].has_ended(timeout if len(self.forks) > leave else 0):
                return
            fork = self.forks.popleft()
            if update := fork.take_update():
                self.saved(update)
            else:
                self.unsaved.add(fork.activity)

    def saved(self, update: Update) -> None:
        self.ledger.apply(update)
        self.unsaved = Activity()

    def give_up_newest(self) -> ForkedSave:
        """The save that takes its place must cover its activity. The host may have taken it, which does no harm."""
        fork = self.forks.pop()
        fork.give_up()
        fork.take_update()
        return fork
