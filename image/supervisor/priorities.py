"""Which kernel gives way when CPU time or memory runs out."""

import os
from collections.abc import Collection
from contextlib import suppress

from .kernels import Kernel

# Linux kills the process with the highest sum of this and its share of the memory, in thousandths.
_BACKGROUND_SCORE = 1000
# A kernel goes before the supervisor, which can then say so.
_KERNEL_SCORE = 300
# With the score above, a kernel that holds most of the memory would go before a background cell that wants the rest.
_BESIDE_BACKGROUND_SCORE = 1
_BACKGROUND_NICENESS = 10


def rank(kernels: Collection[Kernel]) -> None:
    """Called whenever a kernel has started or ended."""
    ordinary = _BESIDE_BACKGROUND_SCORE if any(kernel.is_background for kernel in kernels) else _KERNEL_SCORE
    for kernel in kernels:
        with suppress(OSError), open(f"/proc/{kernel.pid}/oom_score_adj", "w") as score:
            score.write(str(_BACKGROUND_SCORE if kernel.is_background else ordinary))
        if kernel.is_background:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, kernel.pid, _BACKGROUND_NICENESS)
