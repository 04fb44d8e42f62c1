"""
Names chunks by their SHA-256. A cell that only reads a large table has all of it saved again, so a chunk that an
earlier save has named is recognised by its 128-bit XXH3, which is about ten times as quick.
"""

import hashlib
import sys
from collections.abc import Callable
from functools import cache, cached_property

#: By XXH3, the SHA-256 of each chunk.
Digests = dict[bytes, str]

_WORTH_RECOGNISING_BYTES = 32 << 10


class Namer:
    def __init__(self, earlier: Callable[[], Digests]) -> None:
        self._earlier = earlier
        self._used: Digests = {}

    @cached_property
    def _known(self) -> Digests:
        return self._earlier()

    def name(self, chunk: memoryview) -> str:
        # Without numpy, which also gives a chunk's address, pickling takes most of the time.
        quick_hash = len(chunk) >= _WORTH_RECOGNISING_BYTES and "numpy" in sys.modules and _load_xxh3()
        if not quick_hash:
            return hashlib.sha256(chunk).hexdigest()
        key = quick_hash(chunk)
        if key not in self._known:
            digest = hashlib.sha256(chunk).hexdigest()
            if quick_hash(chunk) != key:  # Shared memory, which another process is writing.
                return digest
            self._known[key] = digest
        self._used[key] = self._known[key]
        return self._known[key]

    def take_used(self) -> Digests:
        """Those of the chunks since the last call."""
        used, self._used = self._used, {}
        return used


@cache
def _load_xxh3() -> Callable[[memoryview], bytes] | None:
    """apt needs this library, so Debian and Ubuntu have it."""
    try:
        import ctypes

        as_array = sys.modules["numpy"].frombuffer
        library = ctypes.CDLL("libxxhash.so.0")
        xxh3 = getattr(library, "XXH3_128bits_dispatch", None) or library.XXH3_128bits
    except (ImportError, OSError, AttributeError):
        return None

    class Hash(ctypes.Structure):
        _fields_ = (("low", ctypes.c_uint64), ("high", ctypes.c_uint64))

    xxh3.argtypes, xxh3.restype = (ctypes.c_void_p, ctypes.c_size_t), Hash
    return lambda chunk: bytes(xxh3(as_array(chunk, "u1").__array_interface__["data"][0], chunk.nbytes))
