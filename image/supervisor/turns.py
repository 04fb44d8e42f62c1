"""Reads which cell has the Python kernel's main thread."""

import os
from collections.abc import Callable
from contextlib import suppress

from .reactor import Reactor, Source
from .streams import READ_BYTES

# Waking for each turn would slow every cell. The pipe holds far more turns than fit in this time.
REST_SECONDS = 0.02


class Turns(Source):
    """A pipe on which the kernel writes a cell's id, one per line, before that cell's code runs."""

    def __init__(self, reactor: Reactor, on_turn: Callable[[str], None]) -> None:
        self.fd, self.write_fd = os.pipe()
        os.set_blocking(self.fd, False)
        self.active_cell: str | None = None
        self._reactor = reactor
        self._on_turn = on_turn
        reactor.sources.add(self)

    def ready(self, events: int) -> None:
        self.catch_up()
        self._reactor.rest(self, REST_SECONDS)

    def catch_up(self) -> None:
        with suppress(BlockingIOError):
            for name in os.read(self.fd, READ_BYTES).decode(errors="replace").split():
                self.active_cell = name
                self._on_turn(name)

    def close(self) -> None:
        self._reactor.sources.discard(self)
        os.close(self.fd)
        os.close(self.write_fd)
