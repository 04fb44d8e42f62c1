"""State that lives inside modules, such as a random seed or pandas' options."""

import importlib
import os
import sys
from contextlib import suppress
from contextvars import Context
from functools import partial
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary

from ...cell import add_note
from ...import_hooks import after_import
from ...shell import OPEN_SHELLS, Shell
from . import attributes, ipython, libraries, logs, standard
from .frozen import Freezer, variables_in
from .tracker import Setting, Stored, Tracker, Values, copy

#: The labels that are applied before the variables are loaded.
EARLY = {standard.ENVIRONMENT.label, standard.LIMITS.label}

_SETTINGS = {
    each.label: each
    for each in (*standard.SETTINGS, *logs.SETTINGS, *libraries.SETTINGS, *attributes.SETTINGS, *ipython.SETTINGS)
}

_shared: dict[str, Tracker] = {}
# The module and the defaults of each setting of which a shell has its own.
_templates: dict[str, tuple[ModuleType, Values]] = {}
_own: WeakKeyDictionary[Shell, dict[str, Tracker]] = WeakKeyDictionary()
# What was restored for a library that has not been imported yet: by label and shell, what `capture` gave.
_waiting: dict[str, dict[str, tuple[str, Stored]]] = {}
_KERNEL_ID = os.urandom(6).hex()


def note_defaults() -> None:
    """Called once, at the kernel's start. A library's defaults are noted when it is imported."""
    for setting in _SETTINGS.values():
        if module := sys.modules.get(setting.module):
            _follow(setting, module)
        elif setting not in ipython.SETTINGS:
            after_import(setting.module, partial(_follow, setting))


def capture(shell: Shell) -> dict[str, object]:
    """By label, the shell's name as an author, and what differs from the defaults."""
    author = _author(shell)
    found: dict[str, object] = {label: waiting[author] for label, waiting in _waiting.items() if author in waiting}
    # In a copy, because reading a context variable may set it.
    shell.variables.copy().run(_capture_into, found, shell)
    return found


def apply(shell: Shell, label: str, value: Any) -> None:
    """`None` stands for the default. It must run in the context of the shell's cell."""
    setting, author = _SETTINGS[label], _author(shell)
    saved_by, stored = value or (author, ())
    cannot_wait = setting.per_shell or any(variables_in(frozen) for _, frozen, *_ in stored)
    if stored and setting.module not in sys.modules and cannot_wait and setting not in ipython.SETTINGS:
        importlib.import_module(setting.module)
    tracker = _shared.get(label) or _trackers_of(shell).get(label)
    if tracker:
        # A change that no capture has seen is that of `preload` or an import, unless another shell has run a cell.
        is_alone = setting.per_shell or not any(each is not shell and _has_run(each) for each in OPEN_SHELLS)
        tracker.observe(author if is_alone else None)
        tracker.apply(stored, saved_by, author, shell.namespace)
    elif stored and (setting.module in sys.modules or setting in ipython.SETTINGS):
        raise LookupError(f"this kernel's {setting.module.partition('.')[0]} does not have it")
    elif stored:
        _waiting.setdefault(label, {})[author] = value
    else:
        _waiting.get(label, {}).pop(author, None)


def held_variables(value: Any) -> list[str]:
    """The variables that a module holds once this value is applied."""
    return [name for _, frozen, *_ in value[1] for name in variables_in(frozen)]


def _author(shell: Shell) -> str:
    return f"{_KERNEL_ID}-{shell.id}"


def _capture_into(found: dict[str, object], shell: Shell) -> None:
    freezer, author = Freezer(shell.namespace), _author(shell)
    for label, tracker in (*_shared.items(), *_trackers_of(shell).items()):
        try:
            tracker.observe(author)
        except Exception:  # A thread is changing it, or a cell has broken its module. What was last seen stands.
            pass
        try:
            if stored := tracker.stored(freezer, author):
                found[label] = author, stored
        except Exception:
            continue


def _follow(setting: Setting, module: ModuleType) -> None:
    try:
        defaults = {} if setting in ipython.SETTINGS else Context().run(setting.read, module)
    except Exception:  # Another version of the library, or a project's module of the same name.
        defaults = None
    if defaults is not None and setting.per_shell:
        _templates.setdefault(setting.label, (module, copy(defaults)))
    elif defaults is not None and setting.label not in _shared:
        _shared[setting.label] = Tracker(setting, module, defaults)
    for author, (saved_by, stored) in _waiting.pop(setting.label, {}).items():
        try:
            _shared[setting.label].apply(stored, saved_by, author, {})
        except Exception as error:
            add_note(f"After the restart, {setting.label} could not be restored: {type(error).__name__}: {error}"[:300])


def _trackers_of(shell: Shell) -> dict[str, Tracker]:
    trackers = _own.setdefault(shell, {})
    if len(trackers) < len(_templates):
        for label, (module, defaults) in list(_templates.items()):
            setting = _SETTINGS[label]
            if label not in trackers:
                with suppress(AttributeError):  # Without IPython, a shell has none of its settings.
                    subject = shell.interpreter.ipython if setting in ipython.SETTINGS else module  # type: ignore[attr-defined]
                    trackers[label] = Tracker(setting, subject, defaults)
    return trackers


def _has_run(shell: Shell) -> bool:
    return shell._interpreter is not None and len(shell.interpreter.inputs) > 1
