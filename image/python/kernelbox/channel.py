"""Frames to and from the supervisor."""

import fcntl
import json
import os
import socket
import threading
from collections import deque
from collections.abc import Sequence
from typing import Any

Frame = dict[str, Any]

MAX_FRAME_BYTES = 16 << 20
_TEXT_PIECE = 1 << 16

_encode = json.JSONEncoder(separators=(",", ":")).encode


def encode(frame: Frame) -> bytes:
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
        self._lines: deque[bytes] = deque()
        self._partial: list[bytes] = []

    @property
    def buffered(self) -> bool:
        return bool(self._lines)

    def send(self, frame: Frame, fds: Sequence[int] = ()) -> None:
        self.send_encoded(encode(frame), fds)

    def send_encoded(self, data: bytes, fds: Sequence[int] = ()) -> None:
        with self._lock:
            if fds:
                data = data[socket.send_fds(self.socket, [data], fds) :]
            if data:
                self.socket.sendall(data)

    def send_text(self, shell: str, stream: str, text: str) -> None:
        for start in range(0, len(text), _TEXT_PIECE):
            self.send({"type": "output", "shell": shell, "stream": stream, "text": text[start : start + _TEXT_PIECE]})

    def receive(self) -> Frame:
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
        frame: Frame = json.loads(self._lines.popleft())
        return frame

    def open_link(self, frame: Frame) -> "Link":
        near, far = socket.socketpair()
        near.setblocking(True)  # A cell may have set a default timeout.
        link = Link(near)
        with far:
            self.send({**frame, "link": link.name}, [far.fileno()])
        return link


class Link(Channel):
    """A socket of its own for one snapshot transfer."""

    def __init__(self, sock: socket.socket) -> None:
        super().__init__(sock)
        self.name = os.urandom(8).hex()

    def ask(self, frame: Frame) -> Frame:
        self.send({**frame, "link": self.name})
        return self.receive()
