"""Makes a fork let go of what the kernel has open, so that a cell can close a port, a lock or a pipe for good."""

import os
import stat
from contextlib import suppress


def release_all_but(keep: set[int]) -> None:
    """The numbers stay taken, since objects still refer to them."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for fd in {int(name) for name in os.listdir("/dev/fd")} - keep - {nowhere}:
        with suppress(OSError):
            if stat.S_ISREG(os.fstat(fd).st_mode):
                _open_again(fd)
            else:
                os.dup2(nowhere, fd)


def _open_again(fd: int) -> None:
    """A picture, for one, reads its file when it is pickled. That must not move the kernel's position in it."""
    position = os.lseek(fd, 0, os.SEEK_CUR)
    own = os.open(f"/dev/fd/{fd}", os.O_RDONLY)
    os.lseek(own, position, os.SEEK_SET)
    os.dup2(own, fd)
    os.close(own)
