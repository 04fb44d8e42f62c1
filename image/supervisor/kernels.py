"""Starts a kernel with the descriptors that docs/protocol.md promises it."""

import os
import signal
import socket
import sys
from contextlib import suppress

from .capture import Capture
from .ports import Frame, Port
from .processes import OWNER

_PAYLOAD = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
# When memory runs out, a kernel goes before the supervisor, which can then say so.
_OOM_SCORE = "300"
# While V8 optimises a function in the background, a loop in it can run a billion rounds before it sees an interrupt.
_PROMPT_INTERRUPTS = "--no-concurrent-recompilation"


class KernelStartError(Exception):
    pass


def reserve_descriptors() -> None:
    """Occupies fds 3 to 5, so that nothing we hand to a kernel is overwritten on the way."""
    for _ in range(3):
        os.open(os.devnull, os.O_RDONLY)


class Kernel:
    port: Port

    def __init__(self, name: str, language: str, settings: Frame, capture: Capture) -> None:
        self.name = name
        self.shares_process = language == "python"
        self.owner = os.urandom(6).hex()
        self.memory_kills_seen = 0
        if language == "python":
            command = [sys.executable, "-u", f"{_PAYLOAD}/python"]
        else:
            # V8 would abort at half of the container's memory, and nothing would say which limit that was.
            heap = [f"--max-old-space-size={settings['memoryBytes'] >> 20}"] if "memoryBytes" in settings else []
            command = [settings["nodePath"], _PROMPT_INTERRUPTS, *heap, f"{_PAYLOAD}/javascript/dist/kernel.cjs"]
        self.socket, far_socket = socket.socketpair()
        far_interrupts, self._interrupts = os.pipe()
        os.set_blocking(self._interrupts, False)
        stdout, stderr, background = (pipe.write_fd for pipe in capture.pipes)
        descriptors = [stdout, stderr, far_socket.fileno(), far_interrupts, background]
        try:
            self.pid = os.posix_spawnp(
                command[0],
                command,
                {**os.environ, OWNER: self.owner},
                file_actions=[
                    (os.POSIX_SPAWN_OPEN, 0, os.devnull, os.O_RDONLY, 0),
                    *((os.POSIX_SPAWN_DUP2, fd, target) for target, fd in enumerate(descriptors, 1)),
                ],
                setsigdef=[signal.SIGPIPE],
            )
        except OSError as error:
            self.socket.close()
            os.close(self._interrupts)
            remedy = (
                "Stop some processes, or raise pidsLimit."
                if isinstance(error, BlockingIOError)
                else "Use an image that has it, or set nodePath to where it is."
            )
            raise KernelStartError(f"{command[0]} could not be started: {error.strerror}. {remedy}") from error
        finally:
            far_socket.close()
            os.close(far_interrupts)
        with suppress(OSError), open(f"/proc/{self.pid}/oom_score_adj", "w") as score:
            score.write(_OOM_SCORE)

    def mark_interrupted(self, cell: str) -> None:
        with suppress(OSError):
            os.write(self._interrupts, cell.encode() + b"\n")

    def signal(self, number: int) -> None:
        with suppress(ProcessLookupError):
            os.kill(self.pid, number)

    def close(self) -> None:
        self.port.close()
        os.close(self._interrupts)
