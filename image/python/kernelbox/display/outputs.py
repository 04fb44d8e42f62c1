"""What one cell has displayed, and what it takes back or replaces."""

from binascii import b2a_base64
from collections.abc import Callable
from typing import NamedTuple

from ..frames import CellFrame

MAX_PICTURES = 8
_MAX_BASE64_BYTES = 8 << 20


class Picture(NamedTuple):
    media_type: str
    data: bytes


class Displays:
    def __init__(self, cell: str, send: Callable[[CellFrame], None], notes: list[str]) -> None:
        self._cell = cell
        self._send = send
        self._notes = notes
        # The display id and the hash of each picture that the host has.
        self._pictures: list[tuple[str | None, int]] = []
        self._left_out = False
        self._clears_at_next = False
        self._updates: dict[str | None, str] = {}

    def has(self, picture: Picture) -> bool:
        return not self._clears_at_next and any(sent == hash(picture) for _, sent in self._pictures)

    def add(self, picture: Picture, display_id: str | None = None) -> None:
        if self._clears_at_next:
            self.clear()
        encoded = b2a_base64(picture.data, newline=False).decode()
        if len(encoded) > _MAX_BASE64_BYTES:
            self._notes.append("A picture over 6 MiB was not shown; scale it down first.")
        elif len(self._pictures) == MAX_PICTURES:
            self._left_out = True
        else:
            self._pictures.append((display_id, hash(picture)))
            self._send({"type": "figure", "cell": self._cell, "mediaType": picture.media_type, "data": encoded})

    def replace(self, display_id: str | None, text: str) -> None:
        """Takes a display's pictures back. Printed text cannot be taken back, so only its last update is printed."""
        self._withdraw(lambda each: each == display_id)
        self._updates[display_id] = text

    def clear(self, wait: bool = False) -> None:
        self._clears_at_next = wait
        if not wait:
            self._left_out = False
            self._withdraw(lambda _: True)

    def finish(self) -> None:
        for text in filter(None, self._updates.values()):
            print(text)
        if self._left_out:
            self._notes.append(f"Only the first {MAX_PICTURES} figures of a cell are shown.")

    def _withdraw(self, is_meant: Callable[[str | None], bool]) -> None:
        for index in reversed(range(len(self._pictures))):
            if is_meant(self._pictures[index][0]):
                del self._pictures[index]
                self._send({"type": "withdraw", "cell": self._cell, "figure": index})
