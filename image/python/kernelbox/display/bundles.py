"""Chooses the best text and pictures of a MIME bundle."""

import json
import re
from binascii import a2b_base64
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..cell import add_note, running
from . import conversions, html
from .conversions import Picture
from .rich import rich_of

Bundle = Mapping[str, Any]

PLAIN = "text/plain"
PICTURE_TYPES = ("image/png", "image/jpeg")
CONVERTED_TYPES = ("image/svg+xml", "image/gif", "image/webp", "image/bmp")
_ONLY_NAMES_THE_CLASS = re.compile(r"<[\w.<>]+( object)?( at 0x[\da-f]+)?>")


class Content(NamedTuple):
    text: str
    pictures: list[Picture]


def is_informative(plain: object) -> bool:
    return isinstance(plain, str) and not _ONLY_NAMES_THE_CLASS.fullmatch(plain)


def content_of(bundle: Bundle) -> Content:
    plain = bundle.get(PLAIN)
    text = str(plain) if is_informative(plain) else ""
    # sympy also draws each formula, which costs far more than its text.
    if text and bundle.get("text/latex"):
        return Content(text, [])
    if picture := _picture_of(bundle):
        return Content(text, [picture])
    if markdown := bundle.get("text/markdown"):
        return Content(str(markdown), [])
    if is_informative(plain):
        return Content(text, [])
    if page := bundle.get("text/html"):
        content = Content(*html.convert(str(page)))
        if "<script" in page and (content.text or content.pictures):
            add_note("The scripts of an HTML output did not run. Save it to a file for the user.")
        if content.text or content.pictures:
            return content
    for media_type, data in bundle.items():
        if media_type not in (PLAIN, "text/html", "text/javascript") and (found := _text_of(media_type, data)):
            return Content(found, [])
    if unshown := [media_type for media_type in bundle if media_type != PLAIN]:
        types = ", ".join(unshown)
        add_note(f"An output of type {types} has no text or picture to show. Save it to a file for the user.")
    return Content("" if unshown else str(plain or ""), [])


def _picture_of(bundle: Bundle) -> Picture | None:
    for media_type in (*PICTURE_TYPES, *CONVERTED_TYPES):
        if data := bundle.get(media_type):
            if isinstance(data, str):
                data = data.encode() if media_type == "image/svg+xml" else a2b_base64(data)
            if media_type in PICTURE_TYPES:
                return Picture(media_type, bytes(data))
            return conversions.to_png(media_type, data)
    return None


def _text_of(media_type: str, data: object) -> str:
    if media_type in ("application/json", "application/geo+json"):
        return json.dumps(data, ensure_ascii=False, default=str)
    return data if isinstance(data, str) and media_type.startswith(("text/", "image/svg")) else ""


def display(bundle: Bundle, display_id: str | None = None, is_update: bool = False) -> None:
    text, pictures = content_of(bundle)
    rich = rich_of(bundle) if text or pictures else None
    if pictures and not bundle.get("text/html"):
        text = ""  # Such as `<Figure size 640x480 with 1 Axes>`.
    cell = running()
    if cell and (rich or display_id is not None):
        cell.displays.show(text, pictures, rich, display_id, is_update)
        return
    if text and not is_update:
        print(text)
    if cell and pictures:
        cell.displays.show("", pictures, None)


def show_value(bundle: Bundle) -> str:
    """Sends the pictures and the rich form of a cell's value, and returns its text."""
    text, pictures = content_of(bundle)
    if cell := running():
        cell.displays.show_value(text, pictures, rich_of(bundle) if text or pictures else None)
    return text
