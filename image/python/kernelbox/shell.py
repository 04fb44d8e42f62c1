"""One agent's or session's namespace, history and catalogue."""

import ast
import builtins
import os
import re
import sys
from collections import OrderedDict
from collections.abc import Callable, Iterable
from contextvars import Context
from types import CodeType, ModuleType
from typing import Any
from weakref import WeakSet

from . import streams
from .absent import ABSENT
from .bound_names import BoundNames
from .catalogue import Catalogue
from .cell import CURRENT, Cell
from .channel import Channel
from .figures import OpenFigures
from .frames import Open
from .interpreter import Interpreter
from .output_history import MAX_BYTES, OutputHistory
from .pipes import Pipes

SHARED_PREFIX = "__dsh__.shared."
#: The code of cell 3 as `_i3`, or its value as `_3`.
NUMBERED = re.compile(r"_(i?)(\d+)")
_WORKSPACE = os.getcwd()

OPEN_SHELLS: WeakSet["Shell"] = WeakSet()


class Shell:
    def __init__(self, channel: Channel, frame: Open, make_interpreter: Callable[[ModuleType], Interpreter]) -> None:
        self.channel = channel
        self.id = frame["shell"]
        self.saves = frame["save"]
        self.owns_shared = frame["shared"]
        self.pipes = Pipes(*(channel.received_fds.popleft() for _ in range(3)))
        self.module = ModuleType("__main__")
        self.namespace: dict[str, Any] = vars(self.module)
        self.namespace["__builtins__"] = builtins
        self.catalogue = Catalogue()
        self.variables = Context()
        self.directory = _WORKSPACE
        # The agent's working directory at the last cell. The shell's own follows it only when it moves.
        self.agent_directory = _WORKSPACE
        self.standard_streams = streams.STANDARD
        self.open_figures: OpenFigures = OrderedDict()
        self.future_flags = 0
        # `import a.b` binds only `a`, so a snapshot needs these too.
        self.submodules: set[str] = set()
        # The module and attribute of each `from a import b`, by the name that it binds; and the modules of `import *`.
        self.origins: dict[str, tuple[str, str]] = {}
        self.starred: set[str] = set()
        # By name, the id of each restored copy of what such an import took from a project's module.
        self.copied_imports: dict[str, int] = {}
        # The variables that the host knows of. None when it may have missed the last list.
        self.reported_names: list[str] | None = []
        self.bound = BoundNames()
        # What has run since the last save: compiled cells, and the text of magics.
        self.code_run: list[CodeType | str] = []
        self._own_namespace_references = 0
        self._history = OutputHistory()
        self._has_dropped_outputs = False
        self._make_interpreter = make_interpreter
        self._interpreter: Interpreter | None = None
        OPEN_SHELLS.add(self)

    @property
    def interpreter(self) -> Interpreter:
        """Made on first use, on the main thread."""
        if self._interpreter is None:
            self._interpreter = self._make_interpreter(self.module)
            self._own_namespace_references = sys.getrefcount(self.namespace)
        return self._interpreter

    def activate_interpreter(self) -> None:
        if self._interpreter:
            self._interpreter.activate()

    def note_code(self, *code: CodeType | str) -> None:
        if self.saves:
            self.code_run += code

    def namespace_holders(self) -> int:
        """How many references to the namespace are not the kernel's. Each function of a cell has one."""
        return sys.getrefcount(self.namespace) - self._own_namespace_references

    def bindings(self) -> dict[str, Any]:
        """The user's variables."""
        return {name: value for name, value in self._all_values().items() if self._is_variable(name, value)}

    def update_names(self) -> list[str]:
        """Returns the names of the user's variables: the same list for as long as they are the same."""
        self.bound.update(self._all_values(), self._is_variable)
        return self.bound.names

    def _all_values(self) -> dict[Any, Any]:
        shared = list(vars(vars(builtins)["__dsh__"].shared).items()) if self.owns_shared else []
        return self.namespace | {SHARED_PREFIX + name: value for name, value in shared if not _is_dunder(name)}

    def _is_variable(self, name: Any, value: object) -> bool:
        hidden = self._interpreter.hidden if self._interpreter else {}
        return hidden.get(name, ABSENT) is not value and type(name) is str and name != "_" and not _is_dunder(name)

    def recall(self, names: Iterable[str]) -> None:
        """Binds `_i3` or `_3` when a cell mentions it. Binding them all would slow every later snapshot."""
        inputs, outputs = self.interpreter.inputs, self.interpreter.outputs
        for name in names:
            if name not in self.namespace and (numbered := NUMBERED.fullmatch(name)):
                count = int(numbered[2])
                if numbered[1] and count < len(inputs):
                    self._bind_hidden(name, inputs[count])
                elif not numbered[1] and count in outputs:
                    self._bind_hidden(name, outputs[count])

    def survey(self, tree: ast.Module) -> list[str]:
        """Notes what the cell recalls and imports, and returns the top-level packages that it imports."""
        modules = []
        for node in ast.walk(tree):
            if isinstance(node, ast.Name) and node.id.startswith("_"):
                self.recall([node.id])
            elif isinstance(node, ast.Import):
                modules += [alias.name for alias in node.names]
                self.submodules.update(alias.name for alias in node.names if "." in alias.name and not alias.asname)
            elif isinstance(node, ast.ImportFrom) and node.module:
                modules.append(node.module)
                for alias in node.names:
                    if alias.name == "*":
                        self.starred.add(node.module)
                    else:
                        self.origins[alias.asname or alias.name] = node.module, alias.name
        return [module.partition(".")[0] for module in modules]

    def remember_inputs(self) -> None:
        for name, code in zip(("_i", "_ii", "_iii"), reversed(self.interpreter.inputs[-4:-1]), strict=False):
            self._bind_hidden(name, code)

    def remember_output(self, count: int, value: object) -> list[str]:
        """Returns the notes for the model."""
        hidden, outputs = self.interpreter.hidden, self.interpreter.outputs
        if value is outputs:
            return []
        self._bind_hidden("___", hidden.get("__", ""))
        self._bind_hidden("__", hidden.get("_", ""))
        own = self.namespace.get("_")
        if own is hidden.get("_") or not callable(own):  # gettext's `_` stays; a loop's does not.
            self._bind_hidden("_", value)
        surplus = self._history.add(outputs, count, value, lambda: self.bindings().values())
        for each in surplus:
            dropped = outputs.pop(each)
            for name in (f"_{each}", "__", "___"):
                if hidden.get(name) is dropped and self.namespace.get(name) is dropped:
                    del hidden[name], self.namespace[name]
        if not surplus or self._has_dropped_outputs:
            return []
        self._has_dropped_outputs = True
        return [f"`Out` keeps {MAX_BYTES >> 20} MiB, so it drops old large values. Assign those that you need."]

    def forget_outputs(self) -> None:
        """Unbinds `_`, `_3` and the like."""
        hidden = self.interpreter.hidden
        for name in [name for name in hidden if name in ("_", "__", "___") or NUMBERED.fullmatch(name)]:
            if self.namespace.get(name, ABSENT) is hidden.pop(name):
                del self.namespace[name]

    def restore_outputs(self, recent: dict[str, int | None]) -> None:
        """After `Out` has been filled from a snapshot. `recent` has the cells whose values `_` and the like held."""
        hidden, outputs = self.interpreter.hidden, self.interpreter.outputs
        for count in sorted(outputs):
            outputs[count] = outputs.pop(count)
        for name, cell in recent.items():
            is_own = name in self.namespace and self.namespace[name] is not hidden.get(name, ABSENT)
            hidden[name] = outputs.get(cell or 0, "")
            if not is_own:
                self.namespace[name] = hidden[name]

    def close(self) -> None:
        self.pipes.close()
        self.open_figures.clear()
        # Functions that it gave to other agents still need its globals, so `memory` frees those.
        if self._interpreter:
            self._interpreter.outputs.clear()
            self._interpreter.hidden.clear()
            self._interpreter.close()

    def _bind_hidden(self, name: str, value: object) -> None:
        self.namespace[name] = self.interpreter.hidden[name] = value


class ShellCell(Cell):
    """A cell with its shell. `Cell` itself has no shell, because modules that `Shell` imports need `Cell`."""

    def __init__(self, shell: Shell, name: str, count: int) -> None:
        super().__init__(name, count, shell.channel, shell.pipes)
        self.shell = shell
        #: How often the event loop has run its code.
        self.turns = 0
        #: The host has asked for all values in its snapshot.
        self.saves_all = False
        self.forgets_value = False
        self.tree: ast.Module | None = None

    def context(self) -> Context:
        """The shell's context variables, which its earlier cells may have set, with this cell as the current one."""
        context = self.shell.variables.copy()
        context.run(CURRENT.set, self)
        return context


def _is_dunder(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")
