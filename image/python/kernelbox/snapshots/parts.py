"""
Turns a group of variables into a part of a snapshot. They are pickled together, so that they still share what they
shared. Where a restore could fail, each value is also pickled alone, so that it can fail alone.
"""

import linecache
import pickle
import sys
from typing import Any, NamedTuple

from ..frames import Init, Part
from ..shell import Shell
from . import head
from .chunks import ChunkSink, TooLargeError
from .digests import Namer
from .effort import Effort, NeedsForkError
from .graph import Found
from .kinds import ATOMS, package_of
from .ledger import Failure, UnsavableError
from .places import HIDDEN, OUTPUT, UNDERSCORE, Places

OUT_OF_MEMORY = "too little memory was free to save it"
MAX_OUTPUT_BYTES = 4 << 20
_TOO_LARGE = Failure("it is larger than snapshotMaxEntryBytes", is_costly=True)
_HISTORY = (OUTPUT, UNDERSCORE)
_PYTHON = tuple(sys.version_info[:2])


class _Pickled(NamedTuple):
    entry: head.Entry
    chunk_sizes: dict[str, int]
    source_files: set[str]


class PartWriter:
    def __init__(self, shell: Shell, places: Places, limits: Init, effort: Effort, room: int, namer: Namer) -> None:
        self._shell, self._places, self._effort, self._namer = shell, places, effort, namer
        self._max_value_bytes = limits["snapshotMaxEntryBytes"]
        #: What `snapshotMaxBytes` has left.
        self.room = room
        #: The host takes only so many chunks in vain. So after a value was too large, the next are measured first.
        self._measures_first = False
        self._is_measuring = False

    def write(self, found: Found, references: dict[str, head.Reference]) -> Part | None:
        """Completes `found.group`. Its `failures` say which names the part lacks."""
        group = found.group
        self._found, self._sink = found, ChunkSink(self._send)
        self._has_copied_view = False
        body = head.Body(python=_PYTHON)
        if own := {name: references[name] for name in group.names if name in references}:
            body["references"] = own
        for name in group.names:
            if found.sizes[name] > self._limit([name]):
                group.failures.setdefault(name, self._too_large([name]))
        pickled = self._pickle_group([name for name in group.names if name not in own and name not in group.failures])
        group.digests = self._namer.take_used()
        names = [name for name in group.names if name not in group.failures]
        if not names:
            return None
        if self._has_copied_view or (len(pickled) > 1 and len(pickled[0].entry["names"]) < len(names) - len(own)):
            body["unshared"] = [[name for name in names if not name.startswith(HIDDEN)]]
        body["entries"] = [each.entry for each in pickled]
        files = sorted({file for each in pickled for file in each.source_files if file.startswith("<cell ")})
        # For tracebacks and `inspect.getsource`.
        sources = files and self._pickle({file: "".join(linecache.getlines(file)) for file in files}, self.room)
        if isinstance(sources, _Pickled):
            body["sources"] = [sources.entry]
            pickled.append(sources)
        chunks = dict.fromkeys(digest for each in pickled for digest in each.chunk_sizes)
        group.size = _size(pickled)
        group.memory = max(group.size, sum(found.sizes.values()))
        self.room -= group.size
        if found.is_trusted and not (group.mentions or group.failures or "unshared" in body):
            body["sealed"] = names, group.is_plain, group.size, group.memory
        else:
            body["mentions"] = sorted(group.mentions)
        data = head.encode(body)
        group.fingerprint = hash(data)
        return Part(names=names, data=data, chunks=list(chunks))

    def _pickle_group(self, names: list[str]) -> list[_Pickled]:
        failures = self._found.group.failures
        aliases: dict[int, list[str]] = {}
        for name in names:
            aliases.setdefault(id(self._places.get(name)), []).append(name)
        if len(aliases) > 1 and self._found.is_trusted and isinstance(joint := self._attempt(names), _Pickled):
            return [joint]
        alone: list[_Pickled] = []
        # The smallest first, since those are the ones to keep when there is no room for all.
        for same in sorted(aliases.values(), key=lambda same: self._found.sizes[same[0]]):
            if isinstance(result := self._attempt(same, alone), _Pickled):
                alone.append(result)
            else:
                failures.update(dict.fromkeys(same, result))
        if len(alone) < 2:
            return alone
        joint = self._attempt([name for name in names if name not in failures], alone)
        return [joint, *alone] if isinstance(joint, _Pickled) else alone

    def _attempt(self, names: list[str], beside: list[_Pickled] | None = None) -> _Pickled | Failure:
        label = ", ".join(names)
        if reason := self._effort.fatal.get(label):
            return Failure(reason, is_costly=True)
        self._effort.begin(label)
        self._effort.expect(sum(self._found.sizes[name] for name in names))
        values, limit = {name: self._places.get(name) for name in names}, self._limit(names)
        if self._measures_first:
            self._is_measuring = True
            measured = self._pickle(values, limit)
            self._is_measuring = False
            if not isinstance(measured, _Pickled):
                return measured or self._too_large(names)
        result = self._pickle(values, limit)
        if result is None or (isinstance(result, _Pickled) and _size([result, *(beside or ())]) > self.room):
            self._measures_first = True
            return self._too_large(names) if result is None else self._no_room()
        return result

    def _pickle(self, values: dict[str, Any], max_bytes: int) -> _Pickled | Failure | None:
        """Returns nothing if it is too large."""
        sink = self._sink
        sink.begin(max_bytes)
        source_files: set[str] = set()
        try:
            if self._found.has_bare_identities or not ATOMS.issuperset(map(type, values.values())):
                source_files = self._dump(values)
            else:
                pickle.dump(values, sink, head.PROTOCOL)
            data, chunks = sink.finish(self._effort.inline_room())
        except NeedsForkError:
            raise
        except TooLargeError:
            return None
        except BaseException as error:
            self._effort.failed(error)
            return _failure_of(error)
        self._effort.inlined(len(data))
        entry = head.Entry(names=list(values), has_code=bool(source_files), data=data, chunks=chunks)
        return _Pickled(entry, sink.sizes, source_files)

    def _dump(self, values: dict[str, Any]) -> set[str]:
        # Not at the top: cloudpickle takes time and memory to import, and numbers and strings do not need it.
        from .pickling import IdentityPickler, Pickler

        is_history = all(name.startswith(_HISTORY) for name in values)

        def check(value: object) -> None:
            # Every cell that plots ends in one, and each would take as long to restore as to draw.
            if is_history and package_of(type(value)) in ("matplotlib", "seaborn", "mpl_toolkits"):
                raise UnsavableError("it is part of a figure")
            self._effort.check(value)

        kind = IdentityPickler if self._found.has_bare_identities else Pickler
        pickler = kind(self._sink, self._shell.namespace, self._found.shared_ids, check)
        try:
            pickler.dump(values)
        finally:
            pickler.leave_no_trace()
        self._has_copied_view |= pickler.arrays.has_copied_view
        return pickler.source_files

    def _send(self, chunk: memoryview) -> str:
        digest = self._namer.name(chunk)
        if self._is_measuring:
            self._effort.follow(0)
        else:
            self._effort.send(digest, chunk)
        return digest

    def _own_limit(self, names: list[str]) -> int:
        if len(self._found.group.names) == len(names) and all(name.startswith(_HISTORY) for name in names):
            return MAX_OUTPUT_BYTES
        return self._max_value_bytes * len({id(self._places.get(name)) for name in names})

    def _limit(self, names: list[str]) -> int:
        return min(self._own_limit(names), self.room)

    def _too_large(self, names: list[str]) -> Failure:
        is_too_large = self._own_limit(names) <= self.room or self._found.sizes[names[0]] > self._own_limit(names)
        return _TOO_LARGE if is_too_large else self._no_room()

    def _no_room(self) -> Failure:
        return Failure("the snapshot would exceed snapshotMaxBytes", is_costly=True, room=self.room)


def _size(pickled: list[_Pickled]) -> int:
    chunks = {digest: size for each in pickled for digest, size in each.chunk_sizes.items()}
    return sum(chunks.values()) + sum(len(each.entry["data"]) for each in pickled)


def _failure_of(error: BaseException) -> Failure:
    if isinstance(error, MemoryError):
        return Failure(OUT_OF_MEMORY, is_costly=True)
    return Failure(str(error) if isinstance(error, UnsavableError) else head.describe(error))
