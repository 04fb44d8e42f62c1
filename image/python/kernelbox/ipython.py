"""IPython's syntax, magics, help and pretty printing, for one shell."""

import ast
import atexit
import builtins
import importlib
import re
import shlex
import shutil
import subprocess
import sys
import warnings
from types import ModuleType
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.core.interactiveshell import ExecutionInfo, ExecutionResult, InteractiveShell
from IPython.core.profiledir import ProfileDir
from IPython.utils.text import LSString, SList
from traitlets.config import Config

from . import figures, tracebacks
from .awaiting import RunInsteadOfAwait
from .cell import current
from .display.formatter import Formatter, Publisher, print_object
from .interpreter import Interpreter
from .project.detection import project
from .shell import ShellCell

_FIRST_WORD = re.compile(r"\w+")
# A model reads one long line more cheaply than one line per element.
_LINE_WIDTH = 2000
# The first use only the variables that their text names, and the second none.
_MAGICS_OF_CODE = {"time", "timeit", "pinfo", "pinfo2"}
_MAGICS_OF_TEXT = {
    *("pip", "uv", "cd", "pwd", "ls", "cat", "env", "matplotlib", "writefile", "file", "bash", "sh", "history"),
    *("who", "whos", "who_ls", "autoreload", "precision"),
}


class _Shell(InteractiveShell):  # type: ignore[misc]
    exiter = sys.exit

    def init_sys_modules(self) -> None:
        """`active_shell` sets `__main__`."""

    def init_virtualenv(self) -> None:
        """The interpreter is the configured one, whatever VIRTUAL_ENV says."""

    def init_profile_dir(self, profile_dir: object) -> None:
        """Making it takes a tenth of the kernel's start, and only a few magics use it."""

    def _profile_dir_default(self) -> Any:
        return ProfileDir.create_profile_dir_by_name(self.ipython_dir, "default")

    def init_completer(self) -> None:
        """Nobody presses Tab."""

    def init_prompts(self) -> None:
        """`sys.ps1` would make libraries believe that a person is typing."""

    def init_display_formatter(self) -> None:
        self.display_formatter = Formatter(parent=self)
        self.configurables.append(self.display_formatter)

    def transform_ast(self, node: ast.Module) -> Any:
        """Magics such as `%%time` pass their code through here."""
        if isinstance(cell := current(), ShellCell):
            cell.shell.survey(node)
        return RunInsteadOfAwait().visit(super().transform_ast(node))

    def run_line_magic(self, magic_name: str, line: str, _stack_depth: int = 1) -> Any:
        _note_magic(magic_name, line)
        return super().run_line_magic(magic_name, line, _stack_depth + 1)

    def run_cell_magic(self, magic_name: str, line: str, cell: str) -> Any:
        _note_magic(magic_name, line if magic_name in _MAGICS_OF_TEXT else f"{line}\n{cell}")
        return super().run_cell_magic(magic_name, line, cell)

    def var_expand(self, cmd: str, depth: int = 0, **options: Any) -> Any:
        if "{" in cmd or "$" in cmd:
            _note_code(cmd)
        return super().var_expand(cmd, depth + 1, **options)

    def enable_gui(self, gui: str | None = None) -> None:
        """There is no display."""

    def enable_matplotlib(self, gui: str | None = None) -> tuple[str, str]:
        return "inline", "inline"

    def ask_yes_no(self, *_: object, **__: object) -> bool:
        """Nobody could answer, and whoever wrote `%reset` meant it."""
        return True

    def system(self, cmd: str) -> None:
        code = self.user_ns["_exit_code"] = self.user_ns_hidden["_exit_code"] = _sh(self.var_expand(cmd, depth=1))[0]
        if code:
            print(f"[exit code {code}]", file=sys.stderr)

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
        text = _sh(self.var_expand(cmd, depth=depth + 1), capture=True)[1]
        return SList(text.splitlines()) if split else LSString(text)

    def showtraceback(self, exc_tuple: Any = None, *_: object, **__: object) -> None:
        """Magics such as `%run` catch an error and report it here."""
        error, cell = (exc_tuple or sys.exc_info())[1], current()
        if error and cell:
            tracebacks.report(cell, error)

    def showsyntaxerror(self, *_: object, **__: object) -> None:
        self.showtraceback()


def _note_code(text: str) -> None:
    if isinstance(cell := current(), ShellCell):
        cell.shell.note_code(text)


def _note_magic(name: str, text: str) -> None:
    """Any other magic may change any variable, as `globals()` can."""
    if name not in _MAGICS_OF_TEXT:
        _note_code(text if name in _MAGICS_OF_CODE else "globals()")


def _sh(command: str, capture: bool = False) -> tuple[int, str]:
    """Without IPython's pty, which would merge the streams, swallow an interrupt and wait for input."""
    redirected = sys.stdout.__class__.__name__ != "TextIOWrapper"  # As under `%%capture`.
    pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT} if capture or redirected else {}
    bash = shutil.which("bash")  # Models and notebooks write `source`, which sh lacks.
    done = subprocess.run(command, shell=True, executable=bash, text=True, errors="replace", check=False, **pipes)
    if redirected and not capture:
        sys.stdout.write(done.stdout)
    return done.returncode, done.stdout


def _page(shell: object, data: dict[str, str] | str, **_: object) -> None:
    lines = (data if isinstance(data, str) else data["text/plain"]).splitlines()
    print("\n".join(line for line in lines if tracebacks.KERNEL_FOLDER not in line))


def _pip(line: str) -> None:
    """Run pip for this interpreter: `%pip install package`. What it installs can be imported at once."""
    code = _sh(f"{shlex.quote(sys.executable)} -m pip {line}")[0]
    importlib.invalidate_caches()
    project.prepare()
    if code:
        raise RuntimeError(f"pip exited with code {code}")


def _capture_figures() -> None:
    if _Shell._instance.display_pub.__class__ is not Publisher:
        figures.show()


def _config() -> Config:
    config = Config()
    config.HistoryManager.enabled = False
    config.HistoryManager.hist_file = ":memory:"
    config.InteractiveShell.colors = "nocolor"
    config.PlainTextFormatter.max_width = _LINE_WIDTH
    return config


class IPythonInterpreter(Interpreter):
    def __init__(self, module: ModuleType) -> None:
        self._shell = shell = _Shell(config=_config(), user_module=module, display_pub_class=Publisher)
        self.inputs = shell.history_manager.input_hist_parsed
        self.outputs = shell.history_manager.output_hist
        self.hidden = shell.user_ns_hidden
        self.hidden.update({name: shell.user_ns[name] for name in ("_", "__", "___") if name in shell.user_ns})
        self._info: Any = None
        shell.set_hook("show_in_pager", _page)
        shell.register_magic_function(_pip, "line", "pip")
        shell.display_formatter.formatters["text/plain"].for_type(object, print_object)
        # `%%capture` replaces the publisher, and takes the figures that its cell leaves open.
        figures.display_with(lambda bundle: _Shell._instance.display_pub.publish(bundle))
        shell.events.register("post_execute", _capture_figures)
        # A snapshot keeps what cells change in these.
        self.ipython, shell.first_config = shell, _config()
        shell.first_magics = {kind: dict(table) for kind, table in shell.magics_manager.magics.items()}
        self._own_hooks = self._count_hooks()
        vars(builtins)["get_ipython"] = get_ipython
        # Every `%cd` would ask for pickleshare, to keep a history of folders that nobody reads.
        warnings.filterwarnings("ignore", "This is now an optional IPython functionality, setting dhist")
        self.activate()

    def activate(self) -> None:
        InteractiveShell._instance = _Shell._instance = self._shell

    def parse(self, code: str, filename: str) -> tuple[str, ast.Module]:
        # IPython's transformers cost more than all else in a small cell, and most cells are plain Python.
        tree = None
        if not self._starts_with_magic(code):
            try:
                tree = ast.parse(code, filename)
            except SyntaxError:
                tree = None
        if tree is None:
            code = self._shell.transform_cell(code)
            tree = ast.parse(code, filename)
        return code, InteractiveShell.transform_ast(self._shell, tree) if self._shell.ast_transformers else tree

    def _starts_with_magic(self, code: str) -> bool:
        word = _FIRST_WORD.match(code)
        return bool(
            word and word[0] not in self._shell.user_ns and word[0] in self._shell.magics_manager.magics["line"]
        )

    def begin(self, code: str, count: int) -> None:
        super().begin(code, count)
        shell = self._shell
        shell.execution_count = count
        self._info = ExecutionInfo(code, bool(count), False, True, None)
        self._trigger("pre_execute")
        self._trigger("pre_run_cell", self._info)

    def set_input(self, count: int, code: str) -> None:
        super().set_input(count, code)
        raw = self._shell.history_manager.input_hist_raw
        raw.extend(self.inputs[len(raw) :])
        raw[count] = code

    def has_hooks(self) -> bool:
        return self._count_hooks() > self._own_hooks

    def _count_hooks(self) -> int:
        return sum(map(len, self._shell.events.callbacks.values())) + len(self._shell.ast_transformers)

    def end(self) -> None:
        self._trigger("post_execute")
        self._trigger("post_run_cell", ExecutionResult(self._info))

    def _trigger(self, event: str, *arguments: object) -> None:
        """IPython's own would catch an interrupt, and print it as the callback's error."""
        for callback in list(self._shell.events.callbacks[event]):
            try:
                callback(*arguments)
            except Exception:
                print(f"Error in callback {callback} (for {event}):")
                self._shell.showtraceback()

    def close(self) -> None:
        atexit.unregister(self._shell.atexit_operations)
        atexit.unregister(self._shell.magics_manager.registry["ScriptMagics"].kill_bg_processes)

    def represent(self, value: object) -> dict[str, Any]:
        if type(value) in (int, float, str, bool):
            return {"text/plain": repr(value)}
        bundle: dict[str, Any] = self._shell.display_formatter.format(value)[0]
        return bundle
