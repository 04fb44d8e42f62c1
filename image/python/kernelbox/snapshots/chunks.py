"""Cuts a pickle into chunks as it is written, so that no value is ever held twice."""

import hashlib
import pickle
from collections.abc import Callable

from .head import CHUNK_BYTES
from .pickling import UnsavableError

INLINE_BYTES = 4 << 10
# The pickler hands over a buffer of this size on its own. Starting a chunk there lets it keep its hashes.
_OWN_CHUNK_BYTES = 128 << 10


class ChunkWriter:
    def __init__(self, max_bytes: int, limit_name: str, on_chunk: Callable[[str, bytes], None]) -> None:
        self.size = 0
        self.hashes: list[str] = []
        self.sizes: dict[str, int] = {}
        self._max_bytes = max_bytes
        self._limit_name = limit_name
        self._on_chunk = on_chunk
        self._pending = bytearray()

    def write(self, data: bytes | pickle.PickleBuffer) -> None:
        view = pickle.PickleBuffer(data).raw()
        self.size += len(view)
        if self.size > self._max_bytes:
            raise UnsavableError(f"it is larger than {self._limit_name}")
        stands_alone = len(view) >= _OWN_CHUNK_BYTES
        if stands_alone or len(self._pending) + len(view) > CHUNK_BYTES:
            self._cut()
        if stands_alone:
            for start in range(0, len(view), CHUNK_BYTES):
                self._emit(bytes(view[start : start + CHUNK_BYTES]))
        else:
            self._pending += view

    def finish(self, may_inline: bool) -> bytes:
        """Returns the whole pickle if it is small enough to go in the head, and otherwise nothing."""
        if may_inline and self.size <= INLINE_BYTES:
            return bytes(self._pending)
        self._cut()
        return b""

    def _cut(self) -> None:
        if self._pending:
            self._emit(bytes(self._pending))
            self._pending.clear()

    def _emit(self, chunk: bytes) -> None:
        digest = hashlib.sha256(chunk).hexdigest()
        self.hashes.append(digest)
        self.sizes[digest] = len(chunk)
        self._on_chunk(digest, chunk)
