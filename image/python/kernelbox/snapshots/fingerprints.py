"""Tells whether a value and a loaded copy of it are still alike."""

import hashlib
import sys
from typing import Any

from ..shell import Shell
from .arrays import is_pandas_internal
from .chunks import ChunkSink
from .kinds import ATOMS
from .pickling import Pickler
from .reducers import rebuild


class _ByValue(Pickler):
    def reducer_override(self, value: Any) -> Any:
        kind, arrow = type(value), sys.modules.get("pyarrow")
        if is_pandas_internal(kind):
            return NotImplemented  # Without the tables that share its memory.
        if arrow and issubclass(kind, arrow.Array):
            return arrow.concat_arrays([value]).__reduce__()  # Without a list of missing values that has none.
        reduction = super().reducer_override(value)
        if reduction is not NotImplemented and reduction[0] is rebuild.skeleton:
            members, _ = reduction[2][2]  # A loaded class has them in another order.
            members.pop("__slotnames__", None)
            return *reduction[:2], sorted(members.items(), key=lambda member: member[0])
        return reduction

    def persistent_id(self, value: object) -> int | None:
        """A copy may differ in which of these are one object, and in the order of a set."""
        kind = type(value)
        if kind is str or kind is bytes:
            return hash(value) + (kind is bytes)
        if isinstance(value, set | frozenset) and kind in (set, frozenset) and ATOMS.issuperset(map(type, value)):
            return hash((kind.__name__, *sorted(map(repr, value))))
        return hash(("dtype", repr(value))) if kind.__module__ == "numpy.dtypes" else None


def fingerprint(shell: Shell, value: object) -> object:
    """That of a value which cannot be saved equals no other."""
    sink = ChunkSink(lambda chunk: hashlib.sha256(chunk).hexdigest())
    sink.begin(sys.maxsize)
    pickler = _ByValue(sink, shell.namespace, set(), lambda _: None)
    try:
        pickler.dump(value)
        return sink.finish(0)[1]
    except Exception:
        return object()
    finally:
        pickler.leave_no_trace()
