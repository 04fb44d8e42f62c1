"""The cells that are running: what each has started, and how it is interrupted."""

import signal

from . import processes
from .capture import Capture
from .frames import Done, encode
from .kernels import Kernel
from .limits import Limits
from .reactor import Reactor
from .spill import Spill, SpillFolder
from .streams import HostOutput

INTERRUPT_REPEAT_SECONDS = 0.025
# How long an interrupted cell waits for its turn in a kernel that another cell holds.
BLOCKED_SECONDS = 0.2


class Shell:
    def __init__(self, kernel: Kernel, capture: Capture) -> None:
        self.kernel = kernel
        self.capture = capture


class Cell:
    def __init__(self, name: str, shell: Shell, processes_before: list[str], refused_forks: int) -> None:
        self.name = name
        self.shell = shell
        self.processes_before = processes_before
        self.refused_forks_before = refused_forks
        self.lost_processes = False
        self.began = False
        # Whether its code has had the kernel's main thread since it was interrupted.
        self.could_unwind = False


class RunningCells:
    def __init__(self, reactor: Reactor, host: HostOutput, limits: Limits, spills: SpillFolder) -> None:
        self._reactor = reactor
        self._host = host
        self._limits = limits
        self._spills = spills
        self._processes = processes.ProcessList()
        self._cells: dict[str, Cell] = {}

    def get(self, name: str) -> Cell | None:
        return self._cells.get(name)

    def names_in(self, kernel: Kernel) -> list[str]:
        return [name for name, cell in self._cells.items() if cell.shell.kernel is kernel]

    def begin(self, name: str, shell: Shell) -> None:
        shell.capture.begin(Spill(self._spills, name))
        shell.kernel.memory_kills_seen = self._limits.memory_kills.read()
        self._cells[name] = Cell(name, shell, self._processes.current(), self._limits.refused_forks.read())

    def drain(self, name: str) -> None:
        """Sends what the cell has printed so far."""
        if cell := self._cells.get(name):
            cell.shell.capture.drain()

    def note_turn(self, name: str) -> None:
        if cell := self._cells.get(name):
            cell.began = cell.could_unwind = True

    def finish(self, cell: Cell, done: Done) -> bool:
        """Adds to `done` what only the supervisor knows, and says whether there was anything."""
        del self._cells[cell.name]
        cell.shell.capture.end()
        if self._limits.refused_forks.read() > cell.refused_forks_before:
            done["processLimit"] = True
        if self._limits.memory_kills.read() > cell.shell.kernel.memory_kills_seen:
            done["memoryLimit"] = True
        # `os.system` ignores the signal, and returns as if all were well when its command is killed.
        if cell.lost_processes:
            done["outcome"] = "interrupted"
        return cell.lost_processes or "processLimit" in done or "memoryLimit" in done

    def forget(self, shell: Shell) -> None:
        self._cells = {name: cell for name, cell in self._cells.items() if cell.shell is not shell}

    def interrupt(self, cell: Cell, line: bytes) -> None:
        kernel = cell.shell.kernel
        kernel.mark_interrupted(cell.name)
        kernel.socket.write(line)
        kernel.turns.catch_up()
        cell.could_unwind = kernel.turns.active_cell == cell.name
        self._repeat_interrupt(cell)
        if kernel.shares_process:
            self._reactor.after(BLOCKED_SECONDS, lambda: self._check_blocked(cell, is_first_check=True))

    def _repeat_interrupt(self, cell: Cell) -> None:
        if cell.name not in self._cells:
            return
        kernel = cell.shell.kernel
        alone = self.names_in(kernel) == [cell.name]
        # The signal goes first, or the cell would see its child fail and run on.
        kernel.signal(signal.SIGINT)
        before = cell.processes_before if alone else None
        cell.lost_processes |= processes.kill_cell(kernel.pid, kernel.owner, cell.name, before)
        self._reactor.after(INTERRUPT_REPEAT_SECONDS, lambda: self._repeat_interrupt(cell))

    def _check_blocked(self, cell: Cell, is_first_check: bool = False) -> None:
        """
        Answers for an interrupted cell that cannot answer, because another holds the kernel, perhaps with the GIL.

        A kernel writes a turn and then looks for the mark, before it runs a cell's code. The mark was written
        earlier. So either that turn is in the pipe by now, or the cell is cancelled before its code runs.
        """
        kernel = cell.shell.kernel
        if cell.name not in self._cells:
            return
        kernel.turns.catch_up()
        if cell.could_unwind:
            return
        if kernel.turns.active_cell in self._cells:
            done: Done = {"type": "done", "cell": cell.name, "outcome": "interrupted"}
            done["blocked"] = {"by": "cell", "began": cell.began}
            self.finish(cell, done)
            self._host.send(done)
            kernel.socket.write(encode({"type": "released", "cell": cell.name}))
            return
        # What holds the kernel is no cell, so no timeout would ever end it. The host must stop the container.
        if is_first_check and not cell.began:
            self._host.send({"type": "not-begun", "cell": cell.name})
        self._reactor.after(BLOCKED_SECONDS, lambda: self._check_blocked(cell))
