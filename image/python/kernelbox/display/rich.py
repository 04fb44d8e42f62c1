"""Chooses the form of a display that a person sees in a browser."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..cell import current
from ..frames import Rich

_MAX_SOURCE_BYTES = 512 << 10
# The HTML of a longer text would take seconds to make, and would be over the limit.
_MAX_PLAIN_CHARS = 150_000


def html_beside(value: object, plain: str) -> dict[str, str]:
    """The HTML of a value that has a good text already, such as a DataFrame. It never makes the cell fail."""
    cell = current()
    if not callable(getattr(type(value), "_repr_html_", None)) or len(plain) > _MAX_PLAIN_CHARS:
        return {}
    if cell and cell.displays.takes_rich:
        with suppress(Exception):
            found = value._repr_html_()  # type: ignore[attr-defined]
            page = found[0] if isinstance(found, tuple) else found  # The second item is metadata.
            # No script runs in the card, so the text is more likely to be complete.
            if isinstance(page, str) and "<script" not in page:
                return {"text/html": page}
    return {}


def rich_of(bundle: Mapping[str, Any]) -> Rich | None:
    """Nothing for a bundle that has a picture of pixels, or whose source is too large."""
    if any(data for kind, data in bundle.items() if kind.startswith("image/") and kind != "image/svg+xml"):
        return None
    for media_type in ("image/svg+xml", "text/markdown", "text/html"):
        if data := bundle.get(media_type):
            source = data.decode(errors="replace") if isinstance(data, bytes) else str(data)
            fits = len(source.encode(errors="replace")) <= _MAX_SOURCE_BYTES
            return {"mediaType": media_type, "source": source} if fits else None
    return None
