"""Drains a shell's output pipes into frames."""

import codecs
import os
import select

from .reactor import Reactor, Source
from .spill import Spill
from .streams import READ_BYTES, HostOutput

STREAMS = ("stdout", "stderr", "background")
BACKGROUND_BYTES_PER_CELL = 1 << 20
BATCH_SECONDS = 0.004


class Pipe(Source):
    def __init__(self, capture: "Capture", stream: str) -> None:
        self.fd, self.write_fd = os.pipe()
        os.set_blocking(self.fd, False)
        self._capture = capture
        self._stream = stream
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def interest(self) -> int:
        return 0 if self._capture.host.congested else select.POLLIN

    def ready(self, events: int) -> None:
        # After a trickle, let more gather: one frame per `print` would cost more than the prints.
        if self.read() < READ_BYTES // 2:
            self._capture.reactor.rest(self, BATCH_SECONDS)

    def read(self, size: int = READ_BYTES, final: bool = False) -> int:
        try:
            data = os.read(self.fd, size)
        except BlockingIOError:
            data = b""
        text = self._decoder.decode(data, final)
        if data or text:
            self._capture.emit(self._stream, data, text)
        return len(data)


class Capture:
    """The supervisor keeps the write ends too, so a pipe never reports an end."""

    def __init__(self, reactor: Reactor, host: HostOutput, shell: str) -> None:
        self.reactor = reactor
        self.host = host
        self.pipes = [Pipe(self, stream) for stream in STREAMS]
        self._shell = shell
        self._spill: Spill | None = None
        self._background_bytes = 0
        self._waiting = select.poll()
        for pipe in self.pipes:
            reactor.sources.add(pipe)
            self._waiting.register(pipe.fd, select.POLLIN)

    def begin(self, spill: Spill) -> None:
        self.drain()
        self._spill = spill
        self._background_bytes = 0

    def end(self) -> None:
        self.drain(final=self._spill is not None)
        if self._spill:
            self._spill.close()
            self._spill = None

    def drain(self, final: bool = False) -> None:
        """Takes what the pipes hold now. It does not chase a writer that keeps going."""
        waiting = {fd for fd, _ in self._waiting.poll(0)}
        for pipe in self.pipes:
            if pipe.fd in waiting:
                pipe.read(1 << 20, final)

    def emit(self, stream: str, data: bytes, text: str) -> None:
        spilled = False
        if self._spill is None or stream == "background":
            stream = "background"
            already = self._background_bytes
            self._background_bytes += len(data)
            if already > BACKGROUND_BYTES_PER_CELL:
                return
            if self._background_bytes > BACKGROUND_BYTES_PER_CELL:
                text += "\n[further background output was dropped]\n"
        else:
            spilled = self._spill.write(data, stream)
        text = text.replace("\0", "")
        self.host.send(
            {
                "type": "output",
                "shell": self._shell,
                "stream": stream,
                "text": text,
                "bytes": len(data),
                "spilled": spilled,
            }
        )

    def close(self) -> None:
        self.end()
        for pipe in self.pipes:
            self.reactor.sources.discard(pipe)
            os.close(pipe.fd)
            os.close(pipe.write_fd)
