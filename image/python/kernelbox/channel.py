"""Frames to and from the supervisor."""

import fcntl
import json
import os
import socket
import threading
from collections import deque
from collections.abc import Sequence
from typing import cast

from .frames import KernelFrame, Offer, Request, TransferAnswer, TransferOpen

#: How many chunks of a transfer may be on their way at once.
WINDOW = 8

_encode = json.JSONEncoder(separators=(",", ":")).encode


def encode(frame: KernelFrame) -> bytes:
    return _encode(frame).encode() + b"\n"


def relocate(fd: int) -> int:
    """Moves a descriptor away from the low numbers that cells use carelessly, and keeps it from child processes."""
    moved = fcntl.fcntl(fd, fcntl.F_DUPFD_CLOEXEC, 100)
    os.close(fd)
    return moved


class Channel:
    def __init__(self, sock: socket.socket) -> None:
        self.socket = sock
        self.received_fds: deque[int] = deque()
        self._lock = threading.Lock()
        self._senders: set[int] = set()
        self._lines: deque[bytes] = deque()
        self._partial: list[bytes] = []

    @property
    def buffered(self) -> bool:
        return bool(self._lines)

    @property
    def sending(self) -> bool:
        """Whether this thread is in the middle of a frame, as in a signal handler. It must not send another."""
        return threading.get_ident() in self._senders

    def send(self, frame: KernelFrame, fds: Sequence[int] = ()) -> None:
        self.send_encoded(encode(frame), fds)

    def send_encoded(self, data: bytes, fds: Sequence[int] = ()) -> None:
        try:
            self._senders.add(threading.get_ident())
            with self._lock:
                if fds:
                    data = data[socket.send_fds(self.socket, [data], fds) :]
                if data:
                    self.socket.sendall(data)
        finally:
            self._senders.discard(threading.get_ident())

    def receive(self) -> Request:
        """Raises EOFError when the supervisor is gone."""
        while not self._lines:
            data, fds, _, _ = socket.recv_fds(self.socket, 1 << 16, 8)
            if not data:
                raise EOFError
            self.received_fds.extend(map(relocate, fds))
            *lines, rest = data.split(b"\n")
            if lines:
                lines[0] = b"".join([*self._partial, lines[0]])
                self._partial.clear()
            self._partial.append(rest)
            self._lines.extend(lines)
        frame: Request = json.loads(self._lines.popleft().decode())
        return frame


class Transfer(Channel):
    """A socket of its own for one snapshot, so that a fork can send it."""

    def __init__(self) -> None:
        near, self._far = socket.socketpair()
        near.setblocking(True)  # A cell may have set a default timeout.
        super().__init__(near)
        self.name = os.urandom(8).hex()
        self._reader = near.makefile("rb")

    def __enter__(self) -> "Transfer":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._reader.close()
        self.socket.close()

    def announce(self, channel: Channel, frame: Offer | TransferOpen) -> None:
        """Hands the other end to the supervisor."""
        with self._far:
            channel.send(frame, [self._far.fileno()])

    def send_chunk(self, data: bytes) -> None:
        self.send({"type": "chunk", "transfer": self.name, "bytes": len(data)})
        self.socket.sendall(data)

    def answer(self) -> TransferAnswer:
        if not (line := self._reader.readline()):
            raise EOFError
        return cast(TransferAnswer, json.loads(line))

    def payload(self, size: int) -> bytes:
        """The bytes that follow an answer."""
        return self._reader.read(size)
