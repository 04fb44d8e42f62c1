"""One output stream of a command. The host keeps only its end, so a flood is cut here, and all of it goes to a file."""

import fcntl
import os
import select
from binascii import b2a_base64
from typing import Literal

from .reactor import Callback, Reactor, Source
from .spill import Spill
from .streams import READ_BYTES, HostOutput

SEND_SECONDS = 0.02
# Nobody reads what a process prints after its command has ended, so it must not keep the supervisor busy.
DISCARD_SECONDS = 0.05


class CommandOutput(Source):
    def __init__(
        self,
        reactor: Reactor,
        host: HostOutput,
        fd: int,
        names: tuple[str, Literal["stdout", "stderr"]],
        keep_bytes: int,
        spill: Spill,
        on_close: Callback,
    ) -> None:
        os.set_blocking(fd, False)
        self.fd = fd
        self._reactor = reactor
        self._host = host
        self._command, self._stream = names
        self._keep_bytes = keep_bytes
        self._spill = spill
        self._on_close = on_close
        self._unsent = bytearray()
        self._skipped = 0
        self._is_spilled = False
        self._has_timer = False
        self._is_finished = False
        reactor.sources.add(self)

    @property
    def open(self) -> bool:
        return self in self._reactor.sources

    def interest(self) -> int:
        return 0 if self._host.congested and not self._is_finished else select.POLLIN

    def ready(self, events: int) -> None:
        self._read(READ_BYTES)
        if self._is_finished:
            self._reactor.rest(self, DISCARD_SECONDS)
        elif not self.open:
            self._on_close()
        elif not self._has_timer:
            self._has_timer = True
            self._reactor.after(SEND_SECONDS, self._send_when_due)

    def finish(self) -> None:
        """Sends the rest. The pipe stays open for as long as it has writers, which would otherwise die of SIGPIPE."""
        if self.open:
            self._read(fcntl.fcntl(self.fd, fcntl.F_GETPIPE_SZ))
        self._send()
        self._spill.close()
        self._is_finished = True

    def _read(self, size: int) -> None:
        try:
            data = os.read(self.fd, size)
        except BlockingIOError:
            return
        if not data:
            self._reactor.sources.discard(self)
            os.close(self.fd)
        elif not self._is_finished:
            self._is_spilled = self._spill.write(data, self._stream)
            self._unsent += data
            if (excess := len(self._unsent) - self._keep_bytes) > 0:
                del self._unsent[:excess]
                self._skipped += excess

    def _send_when_due(self) -> None:
        self._has_timer = False
        self._send()

    def _send(self) -> None:
        if self._unsent:
            self._host.send(
                {
                    "type": "command-output",
                    "command": self._command,
                    "stream": self._stream,
                    "skipped": self._skipped,
                    "data": b2a_base64(self._unsent, newline=False).decode(),
                    "spilled": self._is_spilled,
                }
            )
            self._unsent, self._skipped = bytearray(), 0
