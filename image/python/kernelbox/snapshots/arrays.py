"""Pickles numpy's and Arrow's data without a copy, and keeps what arrays and tables share."""

import pickle
import sys
from array import array as TypedArray
from collections.abc import Iterator
from typing import Any

from . import rebuild_arrays
from .chunks import CHUNK_BYTES, OWN_CHUNK_BYTES, ChunkSink
from .kinds import ATOMS, package_of
from .reducers.rebuild import set_attributes

_OBJECT_BATCH = 20_000
_MISSING_VALUES = {"NAType", "NaTType"}


def as_plain(array: Any) -> Any:
    """Without the methods of a subclass."""
    ndarray = sys.modules["numpy"].ndarray
    return array if type(array) is ndarray else ndarray.view(array, ndarray)


def holds_only_atoms(array: Any) -> bool:
    return all(kind in ATOMS or kind.__name__ in _MISSING_VALUES for kind in set(map(type, array.flat)))


def is_array(value: object) -> bool:
    return issubclass(type(value), getattr(sys.modules.get("numpy"), "ndarray", ()))


def is_constant(value: Any) -> bool:
    return is_array(value) and value.base is None and not value.flags.writeable and not value.dtype.hasobject


def arrow_bytes(objects: list[Any]) -> int:
    kind = type(objects[0])
    return sum(each.nbytes for each in objects) if package_of(kind) == "pyarrow" and hasattr(kind, "nbytes") else 0


def is_pandas_internal(kind: type) -> bool:
    """pandas has weak references to these, by which it only decides whether to copy."""
    return kind.__module__.startswith(("pandas.core.internals", "pandas.core.indexes")) or (
        package_of(kind) == "pandas" and kind.__name__.endswith("Index")
    )


def has_objects_as_labels(index: Any) -> bool:
    levels = vars(index).get("_levels") or [index]
    arrays = [vars(level).get("_data") for level in levels]
    return any(getattr(each, "dtype", None) == "O" and not holds_only_atoms(each) for each in arrays)


def have_objects_as_categories(objects: list[Any]) -> bool:
    dtypes = objects if type(objects[0]).__name__ == "CategoricalDtype" else []
    labels = [getattr(each, "_categories", None) for each in dtypes]
    return any(each is not None and has_objects_as_labels(each) for each in labels)


def views_under(index: Any) -> Iterator[tuple[int, int]]:
    """For each reference on the way to an index's labels, a number for its holder and the id of what it holds."""
    data = vars(index).get("_data")
    yield -id(index), id(data)
    view = getattr(data, "_ndarray", data)
    while (base := getattr(view, "base", None)) is not None and package_of(type(view)) == "numpy":
        yield id(view), id(base)
        view = base


def _bases(array: Any) -> Iterator[Any]:
    """What holds an array's memory, the nearest first."""
    while (array := array.obj if type(array) is memoryview else getattr(array, "base", None)) is not None:
        yield array


def memory_owner(array: Any) -> Any:
    return [array, *_bases(array)][-1]


def _address(array: Any) -> int:
    return int(array.__array_interface__["data"][0])


class ArrayReducer:
    def __init__(self, sink: ChunkSink, shared_ids: set[int]) -> None:
        self._sink = sink
        self._shared_ids = shared_ids
        self._labels: set[int] = set()
        #: It has met a view of a shared array that can only be saved as a copy.
        self.has_copied_view = False

    def reduce(self, value: Any) -> Any:
        kind = type(value)
        if (numpy := sys.modules.get("numpy")) is None:
            return NotImplemented
        if issubclass(kind, numpy.ndarray):
            return self._reduce_array(numpy, value)
        if issubclass(kind, numpy.void):
            self._note_copy(value)
        package = package_of(kind)
        if package == "pandas":
            return self._reduce_pandas(value)
        return self._reduce_arrow(value) if package == "pyarrow" else NotImplemented

    def _reduce_array(self, numpy: Any, array: Any) -> Any:
        kind = type(array)
        if kind is not numpy.ndarray:
            is_masked = kind is getattr(sys.modules.get("numpy.ma"), "MaskedArray", None)
            hooks = ("__reduce__", "__reduce_ex__", "__setstate__")
            if not is_masked and any(getattr(kind, name) is not getattr(numpy.ndarray, name) for name in hooks):
                return NotImplemented
            state = getattr(array, "__dict__", None)
            return rebuild_arrays.of_class, (as_plain(array), kind), state, None, None, set_attributes
        holds_labels = id(array) in self._labels
        if not holds_labels and (view := self._as_view(numpy, array)):
            return view
        self._note_copy(array)
        is_fortran = array.flags.f_contiguous and not array.flags.c_contiguous
        layout = array.dtype, array.shape, is_fortran, array.flags.writeable
        ordered = array.T if is_fortran else array
        items = ordered.reshape(-1) if ordered.flags.c_contiguous else ordered.flat
        if array.dtype.kind == "O" and array.size > _OBJECT_BATCH and holds_only_atoms(array):
            return rebuild_arrays.objects, (self._sink.once(array, lambda: self._store_objects(items)), *layout)
        if array.dtype.hasobject or array.dtype.kind not in "biufcmMSUV" or not array.nbytes:
            return NotImplemented
        if array.nbytes < OWN_CHUNK_BYTES:
            return rebuild_arrays.array, (ordered.tobytes(), *layout)
        rebuild = rebuild_arrays.labels if holds_labels else rebuild_arrays.array
        return rebuild, (self._sink.once(array, lambda: self._store_items(numpy, items)), *layout)

    def _note_copy(self, view: Any) -> None:
        arrays = [base for base in _bases(view) if type(base) is sys.modules["numpy"].ndarray]
        self.has_copied_view |= bool(view.size and self._shared_ids.intersection(map(id, arrays)))

    def _as_view(self, numpy: Any, array: Any) -> Any:
        bases = list(_bases(array))
        owners = [each for each in bases if isinstance(each, numpy.ndarray | bytearray | TypedArray)]
        if not owners or type(owner := owners[-1]).__name__ == "memmap":
            return None
        memory = as_plain(owner) if isinstance(owner, numpy.ndarray) else numpy.frombuffer(owner, "u1")
        if (
            not memory.flags.forc
            or memory.dtype.kind == "T"
            or (memory.dtype.hasobject and memory.dtype != array.dtype)
        ):
            return None
        if memory is not owner and isinstance(owner, numpy.ndarray) and array.base is owner:
            if _address(array) == _address(memory) and array.shape == memory.shape and array is not owner:
                return None  # The plain form of a subclass's own data.
        if not self._shared_ids.intersection(map(id, bases)) and array.nbytes * 2 <= memory.nbytes:
            return None  # A small piece of an array that nothing else needs.
        offset = _address(array) - _address(memory)
        if not array.size or not 0 <= offset < memory.nbytes:
            return None
        return rebuild_arrays.view, (owner, offset, array.dtype, array.shape, array.strides, array.flags.writeable)

    def _store_items(self, numpy: Any, items: Any) -> list[rebuild_arrays.Piece]:
        pieces = []
        step = max(1, CHUNK_BYTES // items[:1].itemsize)
        for start in range(0, len(items), step):
            block, narrowed = items[start : start + step], None
            if block.dtype == "int64":  # Most such numbers are small, and to narrow them is quicker than to send them.
                narrowed = numpy.min_scalar_type(-max(int(block.max()) + 1, -int(block.min()), 1)).str
                block = block.astype(narrowed, copy=False)
            pieces.append((self._sink.store(memoryview(block.view("u1"))), narrowed))
        return pieces

    def _store_objects(self, items: Any) -> list[list[str]]:
        """In batches, since pickle would otherwise keep a table of all strings."""
        nan, batches = sys.modules["numpy"].nan, []
        for start in range(0, len(items), _OBJECT_BATCH):
            batch = items[start : start + _OBJECT_BATCH].tolist()
            nans = [index for index, each in enumerate(batch) if each is nan] if float in map(type, batch) else []
            batches.append(self._sink.store(memoryview(pickle.dumps((batch, nans), 5))))
        return batches

    def _reduce_pandas(self, value: Any) -> Any:
        """pandas copies shared data before it writes, if it knows who shares it."""
        kind = type(value)
        if kind.__name__ == "BlockValuesRefs":
            return kind, ()
        if kind.__name__ == "SingleBlockManager":  # Its own way would leave out the block.
            return kind, (value.blocks[0], value.axes[0])
        if kind.__name__.startswith("Arrow") and "_pa_array" in getattr(value, "__dict__", ()):
            # Its own way would join the pieces of a column in a copy.
            return object.__new__, (kind,), vars(value), None, None, set_attributes
        if not is_pandas_internal(kind):
            return NotImplemented
        is_block = kind.__name__.endswith("Block")
        if not is_block and (labels := self._own_labels(value)) is not None:
            self._labels.add(id(labels))
            is_plain = kind is sys.modules["pandas"].Index and labels is value._data
            return (rebuild_arrays.index, (labels, value.name)) if is_plain else NotImplemented
        sharers = getattr(value, "refs", None) if is_block else getattr(value, "__dict__", {}).get("_references")
        if type(sharers).__name__ != "BlockValuesRefs" or not sharers.has_reference():  # type: ignore[union-attr]
            return NotImplemented
        share = rebuild_arrays.share_block if is_block else rebuild_arrays.share_index
        return *value.__reduce__()[:2], sharers, None, None, share

    def _own_labels(self, index: Any) -> Any:
        """The array of an index, if it is large and only indexes have it."""
        data = getattr(index, "__dict__", {}).get("_data")
        array: Any = getattr(data, "_ndarray", data)
        if not is_array(array) or array.dtype.hasobject or array.nbytes < OWN_CHUNK_BYTES:
            return None
        return None if self._shared_ids.intersection(map(id, (data, array, *_bases(array)))) else array

    def _reduce_arrow(self, value: Any) -> Any:
        arrow = sys.modules["pyarrow"]
        if isinstance(value, arrow.Buffer) and value.size >= OWN_CHUNK_BYTES:
            return rebuild_arrays.arrow_buffer, (self._sink.store(memoryview(value).cast("B")), value.size)
        if isinstance(value, arrow.Array) and value.get_total_buffer_size() > 2 * value.nbytes + OWN_CHUNK_BYTES:
            return arrow.concat_arrays([value]).__reduce__()  # A slice would bring all that it was cut from.
        return NotImplemented
