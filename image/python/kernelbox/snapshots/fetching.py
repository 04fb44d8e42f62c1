"""Reads chunks from the host, a few ahead."""

import io
import signal
from collections import deque
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from ..channel import WINDOW, Transfer

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

SILENCE_SECONDS = 30


class UnrestorableError(Exception):
    """Its message is the reason that the model reads."""


class Fetcher:
    """A pickle and the arrays in it are read at once, so an answer may be for another reader."""

    def __init__(self, transfer: Transfer, cell: str) -> None:
        self._transfer, self._cell = transfer, cell
        #: Each gets the data of one request, or the error.
        self._unanswered: deque[list[bytes | str]] = deque()

    def read(self, hashes: list[str]) -> Iterator[bytes]:
        ahead: deque[tuple[list[bytes | str], int]] = deque()
        for digest, repeats in groupby(hashes):
            ahead.append((self._request(digest), len(list(repeats))))
            if len(ahead) == WINDOW:
                yield from self._take(*ahead.popleft())
        while ahead:
            yield from self._take(*ahead.popleft())

    def open(self, hashes: list[str]) -> io.BufferedReader:
        return io.BufferedReader(_Stream(self.read(hashes)))

    def _request(self, digest: str) -> list[bytes | str]:
        if len(self._unanswered) == WINDOW:
            self._receive()
        self._transfer.send({"type": "fetch", "transfer": self._transfer.name, "cell": self._cell, "hash": digest})
        self._unanswered.append([])
        return self._unanswered[-1]

    def _take(self, answer: list[bytes | str], repeats: int) -> list[bytes]:
        while not answer:
            self._receive()
        if isinstance(data := answer.pop(), str):
            raise UnrestorableError(data)
        return [data] * repeats

    def _receive(self) -> None:
        signal.alarm(0)  # A timeout in the middle of an answer would leave the transfer out of step.
        answer = self._transfer.answer()
        self._unanswered.popleft().append(answer.get("error") or self._transfer.payload(answer["bytes"]))
        signal.alarm(SILENCE_SECONDS)


class _Stream(io.RawIOBase):
    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks = chunks
        self._rest = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer", /) -> int:
        self._rest = self._rest or memoryview(next(self._chunks, b""))
        target = memoryview(buffer)
        size = min(len(target), len(self._rest))
        target[:size], self._rest = self._rest[:size], self._rest[size:]
        return size
