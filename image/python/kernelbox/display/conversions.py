"""Turns formats for a browser into formats for a model. The default image has the converters; another may not."""

import io
import re
import subprocess
from binascii import a2b_base64

from .outputs import MAX_PICTURES, Picture

MAX_SIDE_PIXELS = 1600
# Parsing takes a few seconds for each megabyte, and a result holds far less.
_MAX_HTML_CHARS = 300_000
_SVG_SECONDS = 20
_SVG_LENGTH = re.compile(r"([\d.]+)(px|pt)?")
_NOT_CONTENT = re.compile(r"<(script|style|audio|video)\b.*?(</\1\s*>|\Z)", re.DOTALL | re.IGNORECASE)
_EMBEDDED_PICTURE = re.compile(r"""<img\b[^<>]*?data:(image/(?:png|jpeg));base64,([\w+/=\s]+)["'][^<>]*>""")
_EMBEDDED_DATA = re.compile(r"data:[\w/+.-]+;base64,[\w+/=\s]+")


def from_html(html: str) -> tuple[str, list[Picture]]:
    html = _NOT_CONTENT.sub("", html)
    pictures = [Picture(kind, a2b_base64(data)) for kind, data in _EMBEDDED_PICTURE.findall(html)[: MAX_PICTURES + 1]]
    html = _EMBEDDED_DATA.sub("", _EMBEDDED_PICTURE.sub("", html))
    rest = "\n[the rest of the HTML is left out]" if len(html) > _MAX_HTML_CHARS else ""
    try:
        from markdownify import markdownify
    except ImportError:
        return html.strip(), pictures
    options = {"escape_underscores": False, "escape_asterisks": False, "table_infer_header": True}
    text = markdownify(html[:_MAX_HTML_CHARS], heading_style="atx", **options)
    return str(text).strip() + rest, pictures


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
