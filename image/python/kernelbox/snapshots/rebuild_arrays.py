"""Stored pickles call these functions. Their names, this module's and their arguments are part of the format."""

import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

ReadChunks = Callable[[list[str]], Iterator[bytes]]
#: The chunks of some items, and the type that those were narrowed to.
Piece = tuple[list[str], str | None]
Shape = tuple[int, ...]

_read: ReadChunks
# Arrow's buffers and the labels of an index never change, so tables that had the same ones get the same ones again.
_constants: dict[str, Any] = {}


@contextmanager
def reading_with(read: ReadChunks) -> Iterator[None]:
    global _read
    _read = read
    try:
        yield
    finally:
        del _read
        _constants.clear()


def _allocate(dtype: Any, shape: Shape, is_fortran: bool) -> tuple[Any, Any]:
    """An array, and its items in the order of its memory."""
    import numpy

    made = numpy.empty(shape, dtype, "F" if is_fortran else "C")
    return made, (made.T if is_fortran else made).reshape(-1)


def array(source: bytes | list[Piece], dtype: Any, shape: Shape, is_fortran: bool, is_writeable: bool) -> Any:
    import numpy

    made, items = _allocate(dtype, shape, is_fortran)
    if isinstance(source, bytes):
        blocks: Any = [(source, None)]
    else:
        hashes = [digest for digests, _ in source for digest in digests]
        blocks = zip(_read(hashes), [narrowed for digests, narrowed in source for _ in digests], strict=True)
    memory, position = items.view("u1"), 0
    for data, narrowed in blocks:
        block = numpy.frombuffer(data, narrowed or "u1")
        target = memory[position:].view("int64") if narrowed else memory[position:]
        target[: len(block)] = block
        position += len(block) * target.itemsize
    made.flags.writeable = is_writeable
    return made


def labels(*arguments: Any) -> Any:
    """Takes the arguments of `array`."""
    if (key := repr(arguments)) not in _constants:
        _constants[key] = array(*arguments)
    return _constants[key]


def index(values: Any, name: object) -> Any:
    import pandas

    return pandas.Index(values, name=name, copy=False)


def objects(batches: list[list[str]], dtype: Any, shape: Shape, is_fortran: bool, is_writeable: bool) -> Any:
    import numpy

    made, items = _allocate(dtype, shape, is_fortran)
    chunks, position = _read([digest for hashes in batches for digest in hashes]), 0
    for hashes in batches:
        batch, nans = pickle.loads(b"".join(next(chunks) for _ in hashes))
        for index in nans:
            batch[index] = numpy.nan
        items[position : position + len(batch)] = batch
        position += len(batch)
    made.flags.writeable = is_writeable
    return made


def view(owner: Any, offset: int, dtype: Any, shape: Shape, strides: Shape, is_writeable: bool) -> Any:
    import numpy

    if dtype.hasobject:
        start = numpy.asarray(owner).ravel("K")[offset // dtype.itemsize :]
        made = numpy.lib.stride_tricks.as_strided(start, shape, strides)
    else:
        made = numpy.ndarray(shape, dtype, owner, offset, strides)
    if not is_writeable:
        made.flags.writeable = False
    return made


def of_class(plain: Any, kind: type) -> Any:
    return plain.view(kind)


def share_block(block: Any, sharers: Any) -> None:
    block.refs = sharers
    sharers.add_reference(block)


def share_index(index: Any, sharers: Any) -> None:
    index._references = sharers
    sharers.add_index_reference(index)


def arrow_buffer(hashes: list[str], size: int) -> Any:
    import pyarrow

    if (key := repr(hashes)) not in _constants:
        made = pyarrow.allocate_buffer(size)
        memory, position = memoryview(made).cast("B"), 0
        for data in _read(hashes):
            memory[position : position + len(data)] = data
            position += len(data)
        _constants[key] = made
    return _constants[key]
