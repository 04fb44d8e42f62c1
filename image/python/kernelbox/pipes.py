"""The descriptors that take one shell's output."""

import os

_NOWHERE = os.open(os.devnull, os.O_WRONLY)


class Pipes:
    def __init__(self, stdout: int, stderr: int, background: int) -> None:
        self.stdout, self.stderr, self.background = stdout, stderr, background

    def close(self) -> None:
        """Code of a closed shell may print on. It writes to nowhere, never to a reused descriptor."""
        old = self.stdout, self.stderr, self.background
        self.stdout = self.stderr = self.background = _NOWHERE
        for fd in old:
            os.close(fd)
