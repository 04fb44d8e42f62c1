"""The agent's own stream to the host. src/runtime/sync/link.ts is the other end."""

import json
import sys
import time
from collections.abc import Iterator
from typing import Any

CHUNK_BYTES = 256 << 10
_DATA = 1 << 31
_PAGE_BYTES = 128 << 10
_HEARTBEAT_SECONDS = 1


def to_text(name: bytes) -> str:
    """A name need not be UTF-8, so each byte travels as one character."""
    return name.decode("latin-1")


def to_bytes(text: str) -> bytes:
    return text.encode("latin-1")


class Link:
    def __init__(self) -> None:
        self._input = open(0, "rb", CHUNK_BYTES)
        self._output = open(1, "wb", CHUNK_BYTES)
        self._heard_at = time.monotonic()

    def receive(self) -> dict[str, Any]:
        request: dict[str, Any] = json.loads(self._frame())
        self._heard_at = time.monotonic()
        return request

    def receive_data(self) -> Iterator[bytes]:
        return iter(self._frame, b"")

    def send(self, message: object) -> None:
        body = json.dumps(message).encode()
        self._output.write(len(body).to_bytes(4, "big") + body)

    def send_data(self, data: bytes) -> None:
        """Empty data ends a file."""
        self._output.write((_DATA | len(data)).to_bytes(4, "big"))
        self._output.write(data)

    def send_pages(self, kind: str, items: list[Any]) -> None:
        page: list[Any] = []
        size = 0
        for item in items:
            page.append(item)
            size += len(repr(item))
            if size > _PAGE_BYTES:
                self.send({"type": kind, "items": page})
                page, size = [], 0
        if page:
            self.send({"type": kind, "items": page})

    def finish(self) -> None:
        self.send({"type": "done"})
        self._output.flush()

    def keep_alive(self) -> None:
        if time.monotonic() - self._heard_at >= _HEARTBEAT_SECONDS:
            self.send({"type": "busy"})
            self._output.flush()
            self._heard_at = time.monotonic()

    def _frame(self) -> bytes:
        return self._read(int.from_bytes(self._read(4), "big") & ~_DATA)

    def _read(self, size: int) -> bytes:
        data = self._input.read(size)
        if len(data) < size:
            sys.exit()
        return data
