"""Spares a background cell the copies of large variables that it cannot use."""

import gc
import re
from collections.abc import Iterator
from types import FunctionType
from typing import Any

from ..frames import Part
from ..shell import SHARED_PREFIX
from . import head, mentions, settings
from .chunks import CHUNK_BYTES
from .places import OUTPUT, UNDERSCORE, Places

_LARGE_BYTES = 16 << 20
_READS_HISTORY = re.compile(r"(?<!for )\b(_{1,3}|_\d+|_oh|Out)\b")

#: A part, its contents, and the names that are wanted of it.
Loadable = tuple[Part, head.Body, set[str]]


def needed(parts: list[Loadable], code: str | None, namespace: dict[str, Any], places: Places) -> Iterator[Loadable]:
    """Without `code`, all of them. The caller loads each before it takes the next, since its functions count too."""
    yield from (each for each in parts if code is None or not _is_large(each))
    waiting = [each for each in parts if code is not None and _is_large(each)]
    while waiting:
        names = mentions.in_text(code or "") | _mentioned_by_functions(namespace)
        names.update(name for value in places.settings.values() for name in settings.held_variables(value))
        if _READS_HISTORY.search(code or ""):
            names.update(name for each in waiting for name in each[2] if name.startswith((OUTPUT, UNDERSCORE)))
        reached = [each for each in waiting if _is_reached(each[2], names)]
        if not reached:
            return
        yield from reached
        waiting = [each for each in waiting if each not in reached]


def _is_large(loadable: Loadable) -> bool:
    part, body, _ = loadable
    # Equal chunks are listed once, so the part of `np.ones` looks small.
    memory = body["sealed"][3] if "sealed" in body else 0
    return max(memory, len(part["chunks"]) * CHUNK_BYTES) >= _LARGE_BYTES


def _is_reached(own: set[str], mentioned: set[str]) -> bool:
    words = {mentions.SHARED if name.startswith(SHARED_PREFIX) else name for name in own}
    return not mentioned.isdisjoint({mentions.EVERYTHING, *words})


def _mentioned_by_functions(namespace: dict[str, Any]) -> set[str]:
    functions = (each for each in gc.get_referrers(namespace) if type(each) is FunctionType)
    return {name for function in functions for name in mentions.in_function(function.__code__)}
