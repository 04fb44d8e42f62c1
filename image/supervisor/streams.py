"""Descriptors that never block the supervisor, whatever their other end does."""

import os
import select
import socket
import sys
from collections import deque
from collections.abc import Callable, Sequence

from .frames import ToHost, encode
from .reactor import Callback, Reactor, Source

READ_BYTES = 1 << 16
MAX_PAYLOAD_BYTES = 1 << 20
MAX_LINE_BYTES = 16 << 20
CONGESTED_BYTES = 1 << 18
# One read as base64, with room for the rest of its frame.
TUNNEL_FRAME_BYTES = READ_BYTES * 3 // 2


OnPayload = Callable[[Sequence[memoryview]], None]


class Lines:
    """Cuts bytes into lines. A line past `max_bytes` is passed on in pieces, which the host will refuse."""

    def __init__(self, on_line: Callable[[bytes], None], max_bytes: int = MAX_LINE_BYTES) -> None:
        self._on_line = on_line
        self._max_bytes = max_bytes
        self._partial = bytearray()
        self._payload: list[memoryview] = []
        self._missing_bytes = 0
        self._on_payload: OnPayload = lambda _: None

    def expect_payload(self, size: int, on_payload: OnPayload) -> None:
        """For `on_line` to call: the next `size` bytes go to `on_payload`, in pieces, once they have all come."""
        self._missing_bytes, self._on_payload = size, on_payload
        if size == 0:
            on_payload([])

    def feed(self, data: bytes) -> None:
        start = 0
        while start < len(data):
            start = self._take_payload(data, start) if self._missing_bytes else self._take_line(data, start)

    def _take_payload(self, data: bytes, start: int) -> int:
        piece = memoryview(data)[start : start + self._missing_bytes]
        self._payload.append(piece)
        self._missing_bytes -= len(piece)
        if not self._missing_bytes:
            payload, self._payload = self._payload, []
            self._on_payload(payload)
        return start + len(piece)

    def _take_line(self, data: bytes, start: int) -> int:
        end = data.find(b"\n", start) + 1
        if end and not self._partial:
            self._on_line(data[start:end])
            return end
        self._partial += data[start : end or None]
        if end or len(self._partial) > self._max_bytes:
            line = bytes(self._partial)
            self._partial.clear()
            self._on_line(line if end else line + b"\n")
        return end or len(data)


class HostInput(Source):
    """Always read, so that an interrupt never waits behind output."""

    fd = 0

    def __init__(self, on_line: Callable[[bytes], None], on_end: Callback) -> None:
        self.lines = Lines(on_line, sys.maxsize)  # A tool's result has no limit.
        self._on_end = on_end

    def ready(self, events: int) -> None:
        try:
            data = os.read(self.fd, READ_BYTES)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self.lines.feed(data)
        else:
            self._on_end()


class HostOutput(Source):
    """Gathers a turn's frames into one write."""

    fd = 1

    def __init__(self, on_end: Callback) -> None:
        os.set_blocking(self.fd, False)
        # These have one piece each on its way, and send no other. If those counted, downloads would starve the kernels.
        self.waiting_tunnels: set[int] = set()
        self._pending = bytearray()
        self._on_end = on_end

    @property
    def congested(self) -> bool:
        """While this holds, whatever produces frames goes unread, which keeps memory flat."""
        return len(self._pending) > CONGESTED_BYTES + len(self.waiting_tunnels) * TUNNEL_FRAME_BYTES

    def send(self, frame: ToHost) -> None:
        self._pending += encode(frame)

    def forward(self, line: bytes, payload: Sequence[memoryview] = ()) -> None:
        self._pending += line
        for piece in payload:
            self._pending += piece

    def interest(self) -> int:
        return select.POLLOUT if self._pending else 0

    def ready(self, events: int) -> None:
        self.flush()

    def flush(self) -> None:
        if self._pending:
            try:
                del self._pending[: os.write(self.fd, self._pending)]
            except BlockingIOError:
                pass
            except OSError:
                self._on_end()


class BufferedSocket(Source):
    """A socket to a kernel, a saving process or a proxy client."""

    def __init__(
        self,
        reactor: Reactor,
        sock: socket.socket,
        may_read: Callable[[], bool],
        on_data: Callable[[bytes], None],
        on_end: Callback,
    ) -> None:
        sock.setblocking(False)
        self.fd = sock.fileno()
        self.received_fds: deque[int] = deque()
        self.on_drained: Callback | None = None
        self._reactor = reactor
        self._socket = sock
        self._may_read = may_read
        self._on_data = on_data
        self._on_end = on_end
        self._queue: deque[tuple[memoryview, Sequence[int]]] = deque()
        reactor.sources.add(self)

    @property
    def open(self) -> bool:
        return self in self._reactor.sources

    def write(self, data: bytes | memoryview, fds: Sequence[int] = ()) -> None:
        """Takes over `fds`, and closes them once they are sent."""
        self._queue.append((memoryview(data), fds))
        self._flush()

    def interest(self) -> int:
        return (select.POLLIN if self._may_read() else 0) | (select.POLLOUT if self._queue else 0)

    def ready(self, events: int) -> None:
        if self._queue:
            self._flush()
        if events & ~select.POLLOUT and self._may_read():
            self.read()

    def read(self) -> bool:
        """Reads once, and says whether there may be more."""
        if not self.open:
            return False
        try:
            data, fds, _, _ = socket.recv_fds(self._socket, READ_BYTES, 4)
        except BlockingIOError:
            return False
        except OSError:
            data, fds = b"", []
        for fd in fds:
            os.set_inheritable(fd, False)
            self.received_fds.append(fd)
        if data:
            self._on_data(data)
        else:
            self.close()
            self._on_end()
        return bool(data)

    def close(self) -> None:
        self._reactor.sources.discard(self)
        self._socket.close()
        while self.received_fds:
            os.close(self.received_fds.pop())
        self._flush()

    def _flush(self) -> None:
        while self._queue:
            data, fds = self._queue[0]
            try:
                sent = socket.send_fds(self._socket, [data], fds) if fds else self._socket.send(data)
            except BlockingIOError:
                return
            except OSError:
                sent = len(data)  # The peer is gone, and the next read says so.
            for fd in fds:
                os.close(fd)
            if sent < len(data):
                self._queue[0] = (data[sent:], ())
            else:
                self._queue.popleft()
        if self.on_drained and self.open:
            self.on_drained()
