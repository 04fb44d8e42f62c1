"""Files that hold nothing open, databases in memory, and the handlers of `logging`."""

import io
import pickle
import sys
from typing import Any

from ... import streams
from . import rebuild

_PRAGMAS = ("foreign_keys", "recursive_triggers", "query_only")
_CONNECTION_ATTRIBUTES = ("row_factory", "text_factory", "isolation_level")
# SQLite's own extensions are among these, so they are compared with those of a new connection.
_FUNCTIONS = "SELECT name FROM pragma_function_list WHERE NOT builtin"


def _file(file: Any) -> Any:
    for number, stream in enumerate((sys.__stdin__, *streams.STANDARD)):
        if file is stream:
            return rebuild.standard_stream, (number,)
    is_text = type(file) is io.TextIOWrapper
    binary = file.buffer if is_text else file
    raw = binary.raw if type(binary) in (io.BufferedReader, io.BufferedWriter, io.BufferedRandom) else binary
    if type(raw) is not io.FileIO or not raw.closed:
        return NotImplemented
    options = {"encoding": file.encoding, "errors": file.errors} if is_text else {}
    mode = getattr(file, "mode", raw.mode.replace("b", ""))
    return rebuild.closed_file, (raw.name, mode, 0 if file is raw else -1, options)


def _file_in_memory(file: Any) -> Any:
    return (
        (rebuild.closed, (type(file),)) if type(file) in (io.StringIO, io.BytesIO) and file.closed else NotImplemented
    )


def _temporary_file(wrapper: Any) -> Any:
    """Its `__getattr__` fails while it is empty. The file within is refused if it is open."""
    return object.__new__, (type(wrapper),), vars(wrapper), None, None, rebuild.set_attributes


def _connection(connection: Any) -> Any:
    sqlite3 = sys.modules["sqlite3"]
    if type(connection) is not sqlite3.Connection:
        return NotImplemented
    try:
        _ = connection.total_changes
    except sqlite3.ProgrammingError:
        return rebuild.closed, (sqlite3.Connection, ":memory:")
    attributes = {name: getattr(connection, name) for name in _CONNECTION_ATTRIBUTES}
    databases = _rows(connection, "PRAGMA database_list")
    if any(file for _, _, file in databases) or not hasattr(connection, "serialize"):
        return NotImplemented
    if connection.in_transaction:
        raise pickle.PicklingError("its database has changes that are not committed")
    if any(name not in ("main", "temp") for _, name, _ in databases) or _rows(
        connection, "SELECT 1 FROM temp.sqlite_master"
    ):
        raise pickle.PicklingError("its database has temporary or attached tables")
    fresh = sqlite3.connect(":memory:")
    extras = (_FUNCTIONS, "SELECT name FROM pragma_collation_list")
    has_functions = any({*_rows(connection, query)} != {*_rows(fresh, query)} for query in extras)
    fresh.close()
    if has_functions:
        raise pickle.PicklingError("its database has functions of its own")
    data = connection.serialize() if _rows(connection, "PRAGMA page_count")[0][0] else b""
    pragmas = {name: _rows(connection, f"PRAGMA {name}")[0][0] for name in _PRAGMAS}
    return rebuild.database, (data, pragmas), attributes, None, None, rebuild.set_each


def _rows(connection: Any, query: str) -> list[tuple[Any, ...]]:
    cursor = connection.cursor()
    cursor.row_factory = None
    rows = cursor.execute(query).fetchall()
    return [tuple(each.decode() if type(each) is bytes else each for each in row) for row in rows]


def _handler(handler: Any) -> Any:
    kind: Any = type(handler)
    if kind.__reduce__ is not object.__reduce__ or hasattr(handler, "__setstate__"):
        return NotImplemented
    attributes = {**vars(handler), "lock": None}
    if attributes.get("stream") and "baseFilename" in attributes:
        # It opens the file again at its next record, and must not empty it then.
        attributes.update(stream=None, mode="a")
    return object.__new__, (kind,), attributes, None, None, rebuild.set_handler


REDUCERS = {
    **{
        f"_io.{name}": _file
        for name in ("TextIOWrapper", "BufferedReader", "BufferedWriter", "BufferedRandom", "FileIO")
    },
    **dict.fromkeys(["_io.StringIO", "_io.BytesIO"], _file_in_memory),
    "tempfile._TemporaryFileWrapper": _temporary_file,
    "sqlite3.Connection": _connection,
    "logging.Handler": _handler,
}
