"""Starts a kernel with the descriptors that docs/protocol.md promises it."""

import os
import signal
import socket
import sys
from contextlib import suppress
from typing import NamedTuple

from .capture import Capture
from .frames import Command
from .processes import OWNER
from .streams import BufferedSocket
from .turns import Turns

PAYLOAD = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


class KernelStartError(Exception):
    pass


def reserve_descriptors() -> None:
    """Occupies fds 3 to 6, so that nothing we hand to a kernel is overwritten on the way."""
    for _ in range(4):
        os.open(os.devnull, os.O_RDONLY)


class Process(NamedTuple):
    pid: int
    # The mark in its environment, which its children inherit.
    owner: str
    socket: socket.socket
    interrupts_fd: int
    is_background: bool


def start_process(command: Command, capture: Capture, turns: Turns) -> Process:
    argv = [command.get("program", sys.executable), *command["options"], f"{PAYLOAD}/{command['entry']}"]
    owner = os.urandom(6).hex()
    near_socket, far_socket = socket.socketpair()
    far_interrupts, near_interrupts = os.pipe()
    os.set_blocking(near_interrupts, False)
    stdout, stderr, background = (pipe.write_fd for pipe in capture.pipes)
    descriptors = [stdout, stderr, far_socket.fileno(), far_interrupts, background, turns.write_fd]
    try:
        pid = os.posix_spawnp(
            argv[0],
            argv,
            {**command.get("environment", {}), **os.environ, OWNER: owner},
            file_actions=[
                (os.POSIX_SPAWN_OPEN, 0, os.devnull, os.O_RDONLY, 0),
                *((os.POSIX_SPAWN_DUP2, fd, target) for target, fd in enumerate(descriptors, 1)),
            ],
            setsigdef=[signal.SIGPIPE],
        )
    except OSError as error:
        near_socket.close()
        os.close(near_interrupts)
        remedy = "Stop some processes, or raise pidsLimit." if isinstance(error, BlockingIOError) else command["remedy"]
        raise KernelStartError(f"{argv[0]} could not be started: {error.strerror}. {remedy}") from error
    finally:
        far_socket.close()
        os.close(far_interrupts)
    return Process(pid, owner, near_socket, near_interrupts, command.get("background", False))


class Kernel:
    def __init__(
        self, name: str, process: Process, connected: BufferedSocket, turns: Turns, shares_process: bool
    ) -> None:
        self.name = name
        self.pid = process.pid
        self.owner = process.owner
        self.is_background = process.is_background
        self.socket = connected
        self.shares_process = shares_process
        self.memory_kills_seen = 0
        self.turns = turns
        self._interrupts = process.interrupts_fd

    def mark_interrupted(self, cell: str) -> None:
        with suppress(OSError):
            os.write(self._interrupts, cell.encode() + b"\n")

    def signal(self, number: int) -> None:
        with suppress(ProcessLookupError):
            os.kill(self.pid, number)

    def close(self) -> None:
        self.socket.close()
        self.turns.close()
        os.close(self._interrupts)
