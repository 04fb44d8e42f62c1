"""What one cell has displayed, and what it takes back or replaces."""

import threading
from binascii import b2a_base64
from collections.abc import Callable
from typing import cast

from ..frames import CellFrame, Display, DisplayHandle, Figure, Rich
from .conversions import Picture, smaller_copy

# The host has the same limits, in src/output/ordered-outputs.ts.
MAX_PICTURES = 50
_MAX_ALL_PICTURES_BYTES = 48 << 20
_MAX_RICH = 100
_MAX_PICTURE_BYTES = 6 << 20
_MAX_TEXT_CHARS = 1 << 16


class Displays:
    """
    The model and a person see different things. The model gets pictures, and text that is never taken back.
    A person gets rich displays too, and `clear_output` or an update removes what came before.
    """

    def __init__(
        self,
        cell: str,
        send: Callable[[CellFrame], None],
        flush: Callable[[], None],
        tell_model: Callable[[str], None],
        notes: list[str],
    ) -> None:
        self._cell = cell
        self._send = send
        self._flush = flush
        self._tell_model = tell_model
        self._notes = notes
        # Threads take turns, because a picture is withdrawn by its index.
        self._lock = threading.RLock()
        # The ids of the displays that a person sees.
        self._placed: set[str | None] = set()
        # The display id, the hash and the size of each picture that the host has.
        self._pictures: list[tuple[str | None, int, int]] = []
        self._rich_count = 0
        self._left_out = False
        self._clears_at_next = False
        self._updates: dict[str | None, str] = {}

    @property
    def takes_rich(self) -> bool:
        """Past the host's limit, HTML need not be made."""
        return self._rich_count < _MAX_RICH

    def has(self, picture: Picture) -> bool:
        return not self._clears_at_next and any(sent == hash(picture) for _, sent, _ in self._pictures)

    def show(
        self,
        text: str,
        pictures: list[Picture],
        rich: Rich | None,
        display_id: str | None = None,
        is_update: bool = False,
    ) -> None:
        handle: DisplayHandle = {} if display_id is None else {"id": f"{hash(display_id):x}", "update": is_update}
        with self._lock:
            if is_update:
                self._withdraw(lambda each: each == display_id)
                self._updates[display_id] = text
            if rich or text or (handle and not pictures):
                self._send_display(cast(Display, {"type": "display", "cell": self._cell, "text": text, **handle}), rich)
                handle.pop("update", None)
            if text and not is_update:
                self._tell_model(f"{text}\n")
            self._send_pictures(pictures, bool(rich), display_id, handle)
        # An update has its place already, so later text may overtake it.
        if not (is_update and display_id in self._placed):
            self._placed.add(display_id)
            self._flush()

    def show_value(self, text: str, pictures: list[Picture], rich: Rich | None) -> None:
        with self._lock:
            if rich:
                self._send_display({"type": "display", "cell": self._cell, "text": text, "isValue": True}, rich)
            self._send_pictures(pictures, bool(rich), None, {})

    def clear(self, wait: bool = False) -> None:
        with self._lock:
            self._send({"type": "clear", "cell": self._cell, "wait": wait})
            self._placed.clear()
            self._rich_count = 0
            self._clears_at_next = wait
            if not wait:
                self._withdraw_all()
        self._flush()

    def finish(self) -> None:
        """Of a display's updates, the model reads only the last."""
        for text in filter(None, list(self._updates.values())):
            self._tell_model(f"{text}\n")
        if self._left_out:
            limit = f"{MAX_PICTURES} figures, or {_MAX_ALL_PICTURES_BYTES >> 20} MiB of them,"
            self._notes.append(f"Only the first {limit} are shown.")

    def _send_display(self, frame: Display, rich: Rich | None) -> None:
        frame["text"] = frame["text"][:_MAX_TEXT_CHARS]
        if rich:
            frame["rich"] = rich
            self._rich_count += not frame.get("update")
        self._send(frame)

    def _send_pictures(
        self, pictures: list[Picture], of_display: bool, display_id: str | None, handle: DisplayHandle
    ) -> None:
        for picture in pictures:
            if self._clears_at_next:
                self._withdraw_all()
            if len(picture.data) > _MAX_PICTURE_BYTES:
                self._notes.append("A picture over 6 MiB was not shown; scale it down first.")
                continue
            is_full = len(self._pictures) == MAX_PICTURES
            smaller = None if is_full else smaller_copy(picture)
            size = len(picture.data) + len(smaller or b"")
            if is_full or size + sum(each for _, _, each in self._pictures) > _MAX_ALL_PICTURES_BYTES:
                self._left_out = True
            else:
                self._pictures.append((display_id, hash(picture), size))
                self._send_picture(picture, smaller, of_display, handle)
                handle.pop("update", None)

    def _send_picture(self, picture: Picture, smaller: bytes | None, of_display: bool, handle: DisplayHandle) -> None:
        data = _encode(picture.data)
        frame: Figure = {"type": "figure", "cell": self._cell, "mediaType": picture.media_type, "data": data}
        if of_display:
            frame["ofDisplay"] = True
        if smaller:
            frame["smaller"] = _encode(smaller)
        self._send(cast(Figure, {**frame, **handle}))

    def _withdraw_all(self) -> None:
        self._clears_at_next = self._left_out = False
        self._withdraw(lambda _: True)

    def _withdraw(self, is_meant: Callable[[str | None], bool]) -> None:
        for index in reversed(range(len(self._pictures))):
            if is_meant(self._pictures[index][0]):
                del self._pictures[index]
                self._send({"type": "withdraw", "cell": self._cell, "figure": index})


def _encode(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()
