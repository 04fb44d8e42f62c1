"""Cuts a pickle into chunks as it is written, so that no value is ever held twice."""

import pickle
from collections.abc import Callable
from typing import Any, TypeVar

CHUNK_BYTES = 1 << 20
#: A buffer of this size gets chunks of its own, which keep their hashes when something before it changes.
OWN_CHUNK_BYTES = 128 << 10

T = TypeVar("T")
#: Takes a chunk, and returns its hash.
OnChunk = Callable[[memoryview], str]


class TooLargeError(Exception):
    pass


class ChunkSink:
    """Takes the chunks of one group of variables."""

    def __init__(self, on_chunk: OnChunk) -> None:
        self._on_chunk = on_chunk
        self._stored: dict[int, tuple[object, Any, dict[str, int], int]] = {}
        self.begin(0)

    def begin(self, max_bytes: int) -> None:
        """Starts a pickle."""
        #: By hash, the size of each chunk that this pickle needs.
        self.sizes: dict[str, int] = {}
        self._written = 0
        self._max_bytes = max_bytes
        self._stream: list[str] = []
        self._pending = bytearray()

    def write(self, data: bytes | pickle.PickleBuffer) -> None:
        view = pickle.PickleBuffer(data).raw()
        if len(view) >= OWN_CHUNK_BYTES:
            self._cut()
            self._stream += self.store(view)
            return
        self._count(len(view))
        if len(self._pending) + len(view) > CHUNK_BYTES:
            self._cut()
        self._pending += view

    def finish(self, max_inline_bytes: int) -> tuple[bytes, list[str]]:
        """Returns the pickle itself if it is that small, and otherwise its chunks."""
        if not self._stream and len(self._pending) <= max_inline_bytes:
            return bytes(self._pending), []
        self._cut()
        return b"", self._stream

    def store(self, data: memoryview) -> list[str]:
        """Stores data beside the pickle."""
        self._count(len(data))
        return [self._emit(data[start : start + CHUNK_BYTES]) for start in range(0, len(data), CHUNK_BYTES)]

    def once(self, value: object, store: Callable[[], T]) -> T:
        """A value is read only once, however many of the group's pickles hold it."""
        if known := self._stored.get(id(value)):
            self._count(known[3])
        else:
            earlier, written, self.sizes = self.sizes, self._written, {}
            known = self._stored[id(value)] = value, store(), self.sizes, self._written - written
            self.sizes = earlier
        self.sizes.update(known[2])
        return known[1]

    def _count(self, size: int) -> None:
        self._written += size
        if self._written > self._max_bytes:
            raise TooLargeError

    def _cut(self) -> None:
        if self._pending:
            self._stream.append(self._emit(memoryview(self._pending)))
            self._pending = bytearray()

    def _emit(self, chunk: memoryview) -> str:
        digest = self._on_chunk(chunk)
        self.sizes[digest] = len(chunk)
        return digest
