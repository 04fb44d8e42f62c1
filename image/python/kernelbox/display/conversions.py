"""Turns pictures into PNG. The default image has the converters; another may not."""

import io
import re
import subprocess

from .outputs import Picture

MAX_SIDE_PIXELS = 1600
_SVG_SECONDS = 20
_SVG_LENGTH = re.compile(r"([\d.]+)(px|pt)?")


def to_png(media_type: str, data: bytes) -> Picture | None:
    try:
        return Picture("image/png", _draw_svg(data) if media_type == "image/svg+xml" else _first_frame(data))
    except (ImportError, OSError, SyntaxError, ValueError, subprocess.SubprocessError):
        return None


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
