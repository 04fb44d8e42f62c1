"""Works out, after each cell, what happened in a shell since the last one."""

import _thread
import sys
from collections import deque
from types import CodeType

from ..absent import ABSENT
from ..reloading import sources
from ..shell import Shell, ShellCell
from . import glances, mentions, settings
from .ledger import Activity
from .places import INPUT, OUTPUT, SETTING, UNDERSCORE, Places
from .settings.tracker import are_equal

MAX_INPUTS = 250
#: The thread that reads the kernel's channel.
_OWN_THREADS = 1


class Tracker:
    def __init__(self, shell: Shell, places: Places) -> None:
        self._shell, self._places = shell, places
        self._turns = 0
        self._had_threads = False
        self._modules_read: dict[str, CodeType] = {}
        self._project_mentions: set[str] = set()
        self.forget()

    def forget(self) -> None:
        """All that the shell has will count as new."""
        self._is_all_new = True
        self._underscore = id(ABSENT)
        self._outputs: set[int] = set()
        self._recent_outputs: set[str] = set()
        self._inputs: deque[str] = deque()

    def since_last_call(self, cell: ShellCell, turns: int) -> Activity:
        """`turns` counts the times that the event loop has run code of any cell."""
        is_only_code = cell.tree and cell.outcome == "ok" and len(cell.tree.body) == len(self._shell.code_run)
        activity = self._of_code()
        if cell.tree and is_only_code and (tables := glances.tables_in(cell.tree, self._shell.namespace)):
            activity.glanced, activity.calls = tables, True
            activity.names -= tables
        activity.does_more = not activity.glanced
        if self._others_ran(turns - cell.turns):
            activity.calls = True
            activity.names.add(mentions.SHARED)
        self._turns = turns
        if activity.calls:
            activity.names |= self._of_project()
        if activity.calls or activity.names or cell.saves_all:
            activity.rebound |= self.changed_settings()
        activity.recent_outputs |= self._recent_outputs
        activity.rebound |= self.rebound() | (self.add_input(cell.count) if cell.count else set())
        activity.recent_outputs |= self._recent_outputs
        return activity

    def rebound(self) -> set[str]:
        """The names that hold another object than at the last call."""
        bound = self._shell.bound
        names, bound.rebound = bound.rebound, set()
        if self._is_all_new:
            self._is_all_new = False
            names.update(bound.names, self._places.settings)
        earlier, self._underscore = self._underscore, id(self._places.get(UNDERSCORE))
        if earlier != self._underscore:
            names.add(UNDERSCORE)
        outputs, self._outputs = self._outputs, set(self._shell.interpreter.outputs)
        self._recent_outputs = {f"{OUTPUT}{count}" for count in self._places.recent_outputs().values()}
        return names | {f"{OUTPUT}{count}" for count in outputs ^ self._outputs if type(count) is int}

    def add_input(self, count: int) -> set[str]:
        """Returns its name, and that of an older one which is no longer saved."""
        names = {f"{INPUT}{count}"}
        self._inputs.extend(names)
        self._places.inputs |= names
        if len(self._inputs) > MAX_INPUTS:
            names.add(oldest := self._inputs.popleft())
            self._places.inputs.discard(oldest)
        return names

    def changed_settings(self) -> set[str]:
        saved = self._places.settings
        now = {SETTING + label: value for label, value in settings.capture(self._shell).items()}
        changed = {name for name in now.keys() | saved.keys() if not are_equal(now.get(name), saved.get(name))}
        self._places.settings = now
        return changed

    def _of_code(self) -> Activity:
        shell, activity = self._shell, Activity()
        while shell.code_run:
            code = shell.code_run.pop()
            if isinstance(code, str):
                activity.names |= mentions.in_text(code)
                activity.defines_functions = True
            else:
                found = mentions.in_code(code)
                activity.names |= found.names
                activity.calls |= found.calls
                activity.defines_functions |= found.defines_functions
        return activity

    def _of_project(self) -> set[str]:
        for source in list(sources.imported.values()):
            if self._modules_read.get(source.path) is not source.code:
                self._modules_read[source.path] = source.code
                self._project_mentions |= mentions.in_module(source.code)
        return self._project_mentions

    def _others_ran(self, turns_of_others: int) -> bool:
        had_threads, self._had_threads = self._had_threads, _thread._count() > _OWN_THREADS
        has_hooks = self._shell.interpreter.has_hooks() or sys.gettrace() or sys.getprofile()
        return bool(had_threads or self._had_threads or has_hooks or turns_of_others > self._turns)
