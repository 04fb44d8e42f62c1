"""Which kernel or command gives way when CPU time or memory runs out."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from .kernels import Kernel

# Linux kills the process with the highest sum of this and its share of the memory, in thousandths.
_BACKGROUND_SCORE = 1000
# A kernel goes before the supervisor, which can then say so.
_KERNEL_SCORE = 300
# With the score above, a kernel that holds most of the memory would go before a background cell or a command that
# wants the rest.
_BESIDE_BACKGROUND_SCORE = 1
_BACKGROUND_NICENESS = 10


def _own_score() -> int:
    with suppress(OSError, ValueError), open("/proc/self/oom_score_adj") as score:
        return max(0, int(score.read()))
    return 0


# Kubernetes starts a pod that requests little memory with nearly 1000, and no process may go below that.
_LOWEST_SCORE = _own_score()


def _set_score(pid: int, thousandths: int) -> None:
    """Of the range between the supervisor's score and the highest, rounded up."""
    value = 1000 - (1000 - _LOWEST_SCORE) * (1000 - thousandths) // 1000
    with suppress(OSError), open(f"/proc/{pid}/oom_score_adj", "w") as score:
        score.write(str(value))


@contextmanager
def for_command() -> Iterator[None]:
    """The processes that start meanwhile go first. This one must outlive them, to say how they ended."""
    _set_score(os.getpid(), _BACKGROUND_SCORE)
    try:
        yield
    finally:
        _set_score(os.getpid(), _BESIDE_BACKGROUND_SCORE)


def rank(kernels: Collection[Kernel], has_commands: bool) -> None:
    """Called whenever a kernel or a command has started or ended."""
    has_background = has_commands or any(kernel.is_background for kernel in kernels)
    ordinary = _BESIDE_BACKGROUND_SCORE if has_background else _KERNEL_SCORE
    for kernel in kernels:
        _set_score(kernel.pid, _BACKGROUND_SCORE if kernel.is_background else ordinary)
        if kernel.is_background:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, kernel.pid, _BACKGROUND_NICENESS)
