"""The meter's own stream to the host. src/core/disk/meter.ts is the other end."""

import ctypes
import hmac
import json
import os
import select
import sys
import time

_PR_SET_DUMPABLE = 4
_HEARTBEAT_SECONDS = 2


class Link:
    """Cells have this process's uid. They can end or stop it, which the host notices, but cannot speak for it."""

    def __init__(self) -> None:
        if ctypes.CDLL(None).prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0):
            sys.exit("its memory cannot be closed to other processes")
        settings = json.loads(sys.stdin.buffer.readline())
        self._key: bytes = settings.pop("key").encode()
        self.settings: dict[str, int] = settings
        self._lines = 0
        self._sent_at = time.monotonic()

    def send(self, message: object) -> None:
        """Each line is signed, since under gVisor a cell may be able to open this process's descriptors."""
        self._lines += 1
        text = json.dumps(message)
        signature = hmac.new(self._key, f"{self._lines} {text}".encode(), "sha256").hexdigest()
        print(signature, text, flush=True)
        self._sent_at = time.monotonic()

    def keep_alive(self) -> None:
        if time.monotonic() - self._sent_at >= _HEARTBEAT_SECONDS:
            self.send({})

    def wait_for_questions(self, seconds: float) -> int:
        """Each byte from the host asks for a reading."""
        return len(os.read(0, 4096) or sys.exit()) if select.select([0], [], [], seconds)[0] else 0
