"""A poll loop. asyncio would add a third to the supervisor's memory and more to its start."""

import os
import select
import signal
import time
from collections.abc import Callable

Callback = Callable[[], None]


class Source:
    """Something with a descriptor to watch."""

    fd: int
    resting = False

    def interest(self) -> int:
        return select.POLLIN

    def ready(self, events: int) -> None:
        raise NotImplementedError


class Signals(Source):
    """Runs each handler in the loop, and not in the middle of other code."""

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


class Reactor:
    def __init__(self) -> None:
        self.sources: set[Source] = set()
        self._poll = select.poll()
        self._registered: dict[int, int] = {}
        self._timers: list[tuple[float, Callback]] = []

    def after(self, seconds: float, callback: Callback) -> None:
        self._timers.append((time.monotonic() + seconds, callback))

    def rest(self, source: Source, seconds: float) -> None:
        """Leaves the source unwatched for a while, so that its data can gather."""

        def wake() -> None:
            source.resting = False

        source.resting = True
        self.after(seconds, wake)

    def turn(self) -> None:
        watched, interests = {}, {}
        for source in self.sources:
            if not source.resting and (interest := source.interest()):
                watched[source.fd], interests[source.fd] = source, interest
        if interests != self._registered:
            self._poll, self._registered = select.poll(), interests
            for fd, interest in interests.items():
                self._poll.register(fd, interest)
        wait_ms = max(0.0, min(due for due, _ in self._timers) - time.monotonic()) * 1000 if self._timers else None
        for fd, events in self._poll.poll(wait_ms):
            if watched[fd] in self.sources:
                watched[fd].ready(events)
        if self._timers:
            now = time.monotonic()
            timers, self._timers = self._timers, []
            for due, callback in timers:
                if due <= now:
                    callback()
                else:
                    self._timers.append((due, callback))
