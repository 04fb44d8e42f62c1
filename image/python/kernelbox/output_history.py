"""Bounds `Out`, which would otherwise keep every large value that a cell ever ended in."""

import sys
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

MAX_VALUES = 1000
MAX_BYTES = 128 << 20
_SMALL_BYTES = 64 << 10
_SAMPLED_ITEMS = 8

Variables = Callable[[], Iterable[object]]


class OutputHistory:
    def __init__(self) -> None:
        self._large: dict[int, int] = {}

    def add(self, outputs: dict[int, object], count: int, value: object, variables: Variables) -> list[int]:
        """Adds a value, and returns the counts of the large values that must make room for it."""
        outputs[count] = value
        if len(outputs) > MAX_VALUES:
            del outputs[next(iter(outputs))]
        try:
            size = _estimate_bytes(value)
        except Exception:  # A class may define its size in any way.
            size = 0
        if size <= _SMALL_BYTES:
            return []
        self._large = {each: held for each, held in self._large.items() if each in outputs} | {count: size}
        # To drop a value that a variable holds would free nothing.
        bound = set(map(id, variables()))
        costs = {each: held for each, held in self._large.items() if each != count and id(outputs[each]) not in bound}
        surplus = []
        while sum(costs.values()) > MAX_BYTES:
            surplus.append(max(costs, key=costs.__getitem__))
            del costs[surplus[-1]]
        return surplus


def _estimate_bytes(value: Any, depth: int = 3) -> int:
    kind = type(value)
    library = str(kind.__module__).partition(".")[0]
    if library == "pandas" and hasattr(kind, "memory_usage") and hasattr(value, "_mgr"):
        # `memory_usage` makes a Series of each column, which takes longer than a small cell.
        return int(value.index.nbytes + sum(block.values.nbytes for block in value._mgr.blocks))
    if library == "pandas" and hasattr(kind, "memory_usage"):
        return int(value.nbytes)
    if library in ("numpy", "pyarrow", "torch", "xarray") and hasattr(kind, "nbytes"):
        return max(int(value.nbytes), getattr(getattr(value, "base", None), "nbytes", 0))  # A view keeps its base.
    if library == "polars" and hasattr(kind, "estimated_size"):
        return int(value.estimated_size())
    if library == "PIL" and hasattr(kind, "getbands"):
        return int(value.width * value.height * len(value.getbands()))
    size = sys.getsizeof(value)
    if depth == 0 or kind in (int, float, str, bytes, bool):
        return size
    if issubclass(kind, list | tuple | set | frozenset):
        items = value
    else:
        items = (value if issubclass(kind, dict) else vars(value) if kind.__dictoffset__ else {}).values()
    sample = [_estimate_bytes(each, depth - 1) for each in islice(items, _SAMPLED_ITEMS)]
    return size + (sum(sample) * len(items) // len(sample) if sample else 0)
