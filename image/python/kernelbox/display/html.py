"""Turns HTML into Markdown and pictures."""

import copy
import re
from binascii import a2b_base64
from contextlib import suppress
from typing import Any

from .conversions import Picture, to_png
from .outputs import MAX_PICTURES

# Parsing takes a few seconds for each megabyte, and a result holds far less.
_MAX_CHARS = 300_000
_MAX_SPAN = 10_000
_NOT_CONTENT = re.compile(r"<(script|style|audio|video|form|button)\b.*?(</\1\s*>|\Z)", re.DOTALL | re.IGNORECASE)
_EMBEDDED_PICTURE = re.compile(r"""<img\b[^<>]*?data:(image/(?:png|jpeg));base64,([\w+/=\s]+)["'][^<>]*>""")
_EMBEDDED_DATA = re.compile(r"data:[\w/+.-]+;base64,[\w+/=]+")
_SVG = re.compile(r"<svg\b.*?</svg\s*>", re.DOTALL)


def convert(html: str) -> tuple[str, list[Picture]]:
    html = _NOT_CONTENT.sub("", html)
    pictures = []
    for kind, data in _EMBEDDED_PICTURE.findall(html)[: MAX_PICTURES + 1]:
        with suppress(ValueError):
            pictures.append(Picture(kind, a2b_base64(data)))
    pictures += filter(None, (to_png("image/svg+xml", svg.encode()) for svg in _SVG.findall(html)[: MAX_PICTURES + 1]))
    html = _EMBEDDED_DATA.sub("", _EMBEDDED_PICTURE.sub("", html))
    rest = "\n[the rest of the HTML is left out]" if len(html) > _MAX_CHARS else ""
    try:
        return _to_markdown(html[:_MAX_CHARS]).strip() + rest, pictures
    except (ImportError, RecursionError):
        return html.strip(), pictures


def _to_markdown(html: str) -> str:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    page = BeautifulSoup(html, "html.parser")
    for image in page.select("img:not([src]), svg"):
        image.decompose()
    for table in page.find_all("table"):
        _repeat_spanning_cells(table)
        for text in table.find_all(string=re.compile(r"\|")):
            text.replace_with(text.replace("|", r"\|"))
    options = {"escape_underscores": False, "escape_asterisks": False, "table_infer_header": True}
    return str(MarkdownConverter(heading_style="atx", **options).convert_soup(page))


def _repeat_spanning_cells(table: Any) -> None:
    """Markdown has no spans. Without this, the rows of a grouped table would shift to the left."""
    from_above: dict[int, tuple[Any, int]] = {}
    for row in table.find_all("tr"):
        own = [cell.extract() for cell in row.find_all(["td", "th"], recursive=False)]
        row.clear()
        column = 0
        while own or column in from_above:
            if column in from_above:
                cell, rows = from_above.pop(column)
                columns = 1
            else:
                cell = own.pop(0)
                rows, columns = _take_span(cell, "rowspan"), _take_span(cell, "colspan")
            for _ in range(columns):
                row.append(copy.copy(cell) if cell.parent else cell)
                if rows > 1:
                    from_above[column] = cell, rows - 1
                column += 1


def _take_span(cell: Any, attribute: str) -> int:
    span = cell.attrs.pop(attribute, "")
    return min(max(int(span), 1), _MAX_SPAN) if span.isdecimal() else 1
