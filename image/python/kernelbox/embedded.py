"""The files that come with an MCP tool's result. The result stays the `str` or `dict` that its signature promises."""

import base64
from typing import Any

File = dict[str, Any]


class TextWithFiles(str):
    embedded: list[File]


class DataWithFiles(dict[str, Any]):
    embedded: list[File]


def with_files(value: Any, files: Any) -> Any:
    if not files or not isinstance(value, str | dict):
        return value
    result = TextWithFiles(value) if isinstance(value, str) else DataWithFiles(value)
    result.embedded = [{**file, "blob": base64.b64decode(file["blob"])} if "blob" in file else file for file in files]
    return result
