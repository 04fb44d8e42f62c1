"""Frees the variables of closed shells."""

import gc
import os

# A full collection can take a second, so it runs only when there may be this much to free.
_WORTH_COLLECTING_BYTES = 32 << 20


class ClosedShells:
    """Only the garbage collector frees a namespace. It counts objects, so a few large arrays never start it."""

    def __init__(self) -> None:
        self._pending = False
        self._low_bytes = _resident_bytes() or 0

    def add(self) -> None:
        self._pending = True

    def collect(self) -> None:
        resident = _resident_bytes()
        if self._pending and (resident is None or resident > self._low_bytes + _WORTH_COLLECTING_BYTES):
            gc.unfreeze()  # The first shell was frozen with all that start-up made.
            gc.collect()
            self._low_bytes = _resident_bytes() or 0
        else:
            self._low_bytes = min(self._low_bytes, resident or 0)
        self._pending = False


def _resident_bytes() -> int | None:
    """Nothing on a system without /proc."""
    try:
        with open("/proc/self/statm") as statm:
            return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    except OSError:
        return None
