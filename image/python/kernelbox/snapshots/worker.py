"""
Turns a namespace into entries. Each value is pickled alone, so that it can fail alone. Values that share an object are
also pickled together, and a restore prefers that entry.
"""

import linecache
import marshal
import resource
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

from ..frames import Init
from ..shell import Shell
from . import head
from .chunks import ChunkWriter
from .pickling import Pickler, UnsavableError

_HEAD_BYTES = 256 << 10
_MEMORY_MARGIN_BYTES = 24 << 20

_Limit = Literal["snapshotMaxBytes", "snapshotMaxEntryBytes"]


class _Measured:
    def __init__(self, values: dict[str, Any], entry: head.Entry, sizes: dict[str, int]) -> None:
        self.values, self.entry, self.sizes = values, entry, sizes
        self.size = len(entry["data"]) + sum(sizes.values())


class Worker:
    def __init__(self, shell: Shell, settings: Init, known: set[str], fatal: dict[str, str], pipe: int) -> None:
        self._shell = shell
        self._settings = settings
        self._known = known
        self._fatal = fatal
        self._pipe = open(pipe, "wb")  # noqa: SIM115 (the process ends with it)
        self._skipped: dict[str, str] = {}
        self._source_files: set[str] = set()
        self._head_room = _HEAD_BYTES
        self._room = settings["snapshotMaxBytes"]
        self._counted: set[str] = set()
        self._first_holder: dict[int, int] = {}
        self._kept_alive: list[object] = []  # Or the id of a temporary would turn up again.
        self._sharing: set[tuple[int, int]] = set()

    def run(self, count: int) -> None:
        sys.modules["__main__"] = self._shell.module
        _limit_memory(self._settings.get("memoryBytes"))
        bindings = self._shell.bindings()
        references = head.references(self._shell, bindings)
        aliases: dict[int, dict[str, Any]] = {}
        for name, value in bindings.items():
            if name not in references:
                aliases.setdefault(id(value), {})[name] = value
        measured = {index: self._measure(values, index) for index, values in enumerate(aliases.values())}
        self._first_holder.clear()
        self._kept_alive.clear()
        by_size = sorted(((index, each) for index, each in measured.items() if each), key=lambda pair: pair[1].size)
        stored = {index: each for index, each in by_size if self._store(each)}
        skipped = dict(self._skipped)
        joint, unshared = self._store_groups(stored)
        entries = [*joint, *(stored[index].entry for index in sorted(stored))]
        contents = {"entries": entries, "references": references, "sources": self._sources(), "unshared": unshared}
        self._tell("snapshot", head.snapshot_frame(self._shell, count, skipped, **contents))

    def _store_groups(self, stored: dict[int, _Measured]) -> tuple[list[head.Entry], list[list[str]]]:
        groups = {index: {index} for index in stored}
        for first, second in self._sharing:
            merged = groups.setdefault(first, {first}) | groups.setdefault(second, {second})
            groups.update(dict.fromkeys(merged, merged))
        joint, unshared = [], []
        for members in sorted({tuple(sorted(group & stored.keys())) for group in groups.values()}):
            if len(members) > 1:
                values = {name: value for index in members for name, value in stored[index].values.items()}
                together = self._measure(values, None)
                if together and self._store(together):
                    joint.append(together.entry)
                else:
                    unshared.append(list(values))
        return joint, unshared

    def _sources(self) -> list[head.Entry]:
        """The cells that defined the saved functions, for tracebacks and `inspect.getsource`."""
        files = sorted(name for name in self._source_files if name.startswith("<cell "))
        measured = self._measure({name: "".join(linecache.getlines(name)) for name in files}, None) if files else None
        return [measured.entry] if measured and self._store(measured) else []

    def _measure(self, values: dict[str, Any], holder: int | None) -> _Measured | None:
        """Pickles without sending, to learn the size, the hashes and what is shared."""

        def on_mutable(value: object) -> None:
            if holder is not None:
                first = self._first_holder.get(id(value))
                if first is None:
                    self._first_holder[id(value)] = holder
                    self._kept_alive.append(value)
                elif first != holder:
                    self._sharing.add((first, holder))

        limit: _Limit = "snapshotMaxBytes" if holder is None else "snapshotMaxEntryBytes"
        writer = ChunkWriter(self._settings[limit], limit, lambda *_: self._tell("alive"))
        entry = self._pickle(values, writer, on_mutable, may_inline=self._head_room > 0)
        if entry is None:
            return None
        self._head_room -= len(entry["data"])
        return _Measured(values, entry, writer.sizes)

    def _store(self, measured: _Measured) -> bool:
        """Sends the chunks that the host lacks. That takes a second pickling, whose result is the one that counts."""
        cost = len(measured.entry["data"])
        cost += sum(size for digest, size in measured.sizes.items() if digest not in self._counted)
        if cost > self._room:
            self._skipped.update(dict.fromkeys(measured.values, "the snapshot would exceed snapshotMaxBytes"))
            return False
        if not self._known.issuperset(measured.sizes):
            writer = ChunkWriter(self._settings["snapshotMaxBytes"], "snapshotMaxBytes", self._send_chunk)
            entry = self._pickle(measured.values, writer, lambda _: None, may_inline=False)
            if entry is None:
                return False
            measured.entry = entry
        self._room -= cost
        self._counted.update(measured.entry["chunks"])
        return True

    def _pickle(
        self, values: dict[str, Any], writer: ChunkWriter, on_mutable: Callable[[object], None], may_inline: bool
    ) -> head.Entry | None:
        label = ", ".join(values)
        reason = self._fatal.get(label)
        if reason is None:
            self._tell("at", label)
            try:
                pickler = Pickler(writer, self._shell.namespace, on_mutable)
                pickler.dump(values)
                data = writer.finish(may_inline)
                self._source_files |= pickler.source_files
                has_code = bool(pickler.source_files)
                return head.Entry(names=list(values), has_code=has_code, data=data, chunks=writer.hashes)
            except UnsavableError as error:
                reason = str(error)
            except MemoryError:
                reason = "too little memory was free to save it"
            except BaseException as error:
                reason = head.describe(error)
        self._skipped.update(dict.fromkeys(values, reason))
        return None

    def _send_chunk(self, digest: str, chunk: bytes) -> None:
        if digest in self._known:
            self._tell("alive")
        else:
            self._known.add(digest)
            self._tell("chunk", digest, chunk)

    def _tell(self, *message: Any) -> None:
        body = marshal.dumps(message)
        self._pipe.write(len(body).to_bytes(4, "big") + body)
        self._pipe.flush()


def _limit_memory(container_bytes: int | None) -> None:
    """Makes a copy that would not fit raise MemoryError, before the out-of-memory killer has to choose."""
    if container_bytes:
        with suppress(OSError, ValueError), open("/proc/self/statm") as statm:
            address_space, resident, shared = (int(n) * resource.getpagesize() for n in statm.read().split()[:3])
            free = container_bytes - (resident - shared) - _MEMORY_MARGIN_BYTES
            limit = address_space + max(free, _MEMORY_MARGIN_BYTES // 2)
            resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
