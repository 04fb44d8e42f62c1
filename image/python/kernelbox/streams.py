"""`sys.stdout` and `sys.stderr`, which write straight to the pipes of the cell that is printing."""

import io
import os
from typing import TYPE_CHECKING, TextIO

from .cell import CURRENT, current

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class _Routed(io.RawIOBase):
    """Unbuffered, so that `print` stays in order with child processes and C code, and survives a crash."""

    def __init__(self, fd: int, name: str) -> None:
        self._fd = fd
        self.name = name

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._fd

    def close(self) -> None:
        """Stays open: wrapping `sys.stdout.buffer` and dropping the wrapper would close it for every later cell."""

    def write(self, data: "ReadableBuffer", /) -> int:
        cell = CURRENT.get() or current()
        if cell is None:
            fd = self._fd
        elif cell.finished:
            fd = cell.pipes.background
        else:
            if cell.last_stream != self._fd:
                cell.switch_stream(self._fd)
            fd = cell.pipes.stdout if self._fd == 1 else cell.pipes.stderr
        if type(data) is not bytes:
            data = bytes(data)
        written = os.write(fd, data)
        while written < len(data):
            written += os.write(fd, memoryview(data)[written:])
        return written


def _text(fd: int, name: str) -> TextIO:
    return io.TextIOWrapper(_Routed(fd, name), "utf-8", "backslashreplace", write_through=True)


STANDARD = _text(1, "<stdout>"), _text(2, "<stderr>")
