"""Keeps the whole of a long output in a file, for a later cell to read."""

import os
from collections import deque
from contextlib import suppress
from io import BufferedWriter

KEPT_FILES = 100
KEPT_BYTES = 256 << 20


class SpillFolder:
    def __init__(self, after_bytes: int, max_bytes: int) -> None:
        self.path = os.path.join(os.path.expanduser("~"), ".kernelbox", "output")
        self.after_bytes = after_bytes
        self.max_bytes = max_bytes
        self._files: deque[tuple[str, int]] = deque()
        with suppress(OSError):
            earlier = sorted(os.scandir(self.path), key=lambda entry: entry.stat().st_mtime)
            self._files.extend((entry.path, entry.stat().st_size) for entry in earlier)

    def keep(self, path: str, size: int) -> None:
        self._files.append((path, size))
        while len(self._files) > KEPT_FILES or (
            len(self._files) > 1 and sum(size for _, size in self._files) > KEPT_BYTES
        ):
            with suppress(OSError):
                os.unlink(self._files.popleft()[0])


class Spill:
    """A cell's or a command's output. It stays in memory until it is long enough that the host might cut it."""

    def __init__(self, folder: SpillFolder, name: str, after_bytes: int | None = None) -> None:
        self._folder = folder
        self._after_bytes = folder.after_bytes if after_bytes is None else after_bytes
        self._path = f"{folder.path}/{name}.txt"
        self._start = bytearray()
        self._file: BufferedWriter | None = None
        self._size = 0
        self._failed = False
        self._last_stream = ""
        self._mid_line = False

    def write(self, data: bytes, stream: str) -> bool:
        """Says whether the file now exists and is complete."""
        if self._mid_line and stream != self._last_stream and stream in ("return", "traceback"):
            data = b"\n" + data
        self._last_stream, self._mid_line = stream, not data.endswith(b"\n")
        room = max(0, self._folder.max_bytes - self._size)
        self._size += len(data)
        if self._size <= self._after_bytes:
            self._start += data
            return False
        if not self._failed:
            try:
                if self._file is None:
                    os.makedirs(self._folder.path, exist_ok=True)
                    self._file = open(self._path, "wb")  # noqa: SIM115 (closed with the cell)
                    self._file.write(self._start)
                self._file.write(data[:room])
                self._file.flush()
            except OSError:
                self._failed = True
        return not self._failed

    def close(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.close()
            self._folder.keep(self._path, min(self._size, self._folder.max_bytes))
