"""A process has one working directory, stdout and `__main__`. They go to the shell whose code has the main thread."""

import os
import sys
from contextlib import suppress

from . import figures
from .shell import Shell, ShellCell

_OWNER = "KERNELBOX_OWNER"
_KERNEL_OWNER = os.environ.get(_OWNER, "")

cell: ShellCell | None = None
shell: Shell | None = None


def activate(incoming: ShellCell) -> None:
    global cell
    cell = incoming
    os.environ[_OWNER] = f"{_KERNEL_OWNER}/{incoming.id}"
    switch_to(incoming.shell)


def switch_to(incoming: Shell) -> None:
    global shell
    if incoming is shell:
        return
    if shell:
        shell.directory = directory_of(shell)
        shell.standard_streams = sys.stdout, sys.stderr
    shell = incoming
    os.dup2(incoming.pipes.stdout, 1)
    os.dup2(incoming.pipes.stderr, 2)
    sys.stdout, sys.stderr = incoming.standard_streams
    sys.modules["__main__"] = incoming.module
    with suppress(OSError):
        os.chdir(incoming.directory)
    figures.use(incoming.open_figures)
    incoming.activate_interpreter()


def follow_agent(running: ShellCell, directory: str) -> None:
    previous, running.shell.agent_directory = running.shell.agent_directory, directory
    if directory == previous or os.path.realpath(directory) == previous:
        return
    try:
        os.chdir(directory)
    except OSError as error:
        running.notes.append(f"The working directory moved to {directory}, but cells cannot follow it: {error}")


def directory_of(owner: Shell) -> str:
    if owner is shell:
        with suppress(OSError):
            return os.getcwd()
    return owner.directory
