"""Turns pictures into PNG. The default image has the converters; another may not."""

import io
import re
import struct
import subprocess
from typing import NamedTuple

MAX_SIDE_PIXELS = 1600
_SVG_SECONDS = 20
_SVG_LENGTH = re.compile(r"([\d.]+)(px|pt)?")
# What the oldest dsh stores.
_SMALLER_SIDE_PIXELS = 2000
_SMALLER_BYTES = 3 << 20
_MAX_PIXELS_TO_SCALE = 25_000_000


class Picture(NamedTuple):
    media_type: str
    data: bytes


def to_png(media_type: str, data: bytes) -> Picture | None:
    try:
        return Picture("image/png", _draw_svg(data) if media_type == "image/svg+xml" else _first_frame(data))
    except (ImportError, OSError, SyntaxError, ValueError, subprocess.SubprocessError):
        return None


def smaller_copy(picture: Picture) -> bytes | None:
    """Of a PNG that is so long that dsh may refuse it."""
    try:
        width, height = struct.unpack_from(">II", picture.data, 16) if picture.media_type == "image/png" else (0, 0)
        if max(width, height) <= _SMALLER_SIDE_PIXELS or width * height > _MAX_PIXELS_TO_SCALE:
            return None
        from PIL import Image

        image, png = Image.open(io.BytesIO(picture.data)).convert("RGBA"), io.BytesIO()
        image.thumbnail((_SMALLER_SIDE_PIXELS, _SMALLER_SIDE_PIXELS), Image.LANCZOS)
        image.save(png, "png")
    except (ImportError, OSError, SyntaxError, ValueError, struct.error):
        return None
    return png.getvalue() if png.tell() <= _SMALLER_BYTES else None


def _draw_svg(svg: bytes) -> bytes:
    from xml.etree import ElementTree

    command = ["rsvg-convert", "--background-color=white"]
    root = ElementTree.fromstring(svg)
    sides = [_SVG_LENGTH.fullmatch(root.get(side, "")) for side in ("width", "height")]
    # Given a size, rsvg-convert also enlarges a small picture, which then costs more tokens.
    if not all(side and float(side[1]) <= MAX_SIDE_PIXELS for side in sides):
        command += [f"--width={MAX_SIDE_PIXELS}", f"--height={MAX_SIDE_PIXELS}", "--keep-aspect-ratio"]
    return subprocess.run(command, input=svg, capture_output=True, check=True, timeout=_SVG_SECONDS).stdout


def _first_frame(data: bytes) -> bytes:
    from PIL import Image

    png = io.BytesIO()
    Image.open(io.BytesIO(data)).convert("RGBA").save(png, "png")
    return png.getvalue()
