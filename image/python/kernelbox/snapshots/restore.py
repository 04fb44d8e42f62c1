"""Makes a shell what a snapshot says: a new one after a restart, or a live one for an undo."""

import gc
import os
import sys
from contextlib import suppress
from functools import partial
from typing import Any

from ..absent import ABSENT
from ..frames import Part, Report, Restore
from ..memory import WORTH_COLLECTING_BYTES
from ..shell import SHARED_PREFIX, ShellCell
from . import head, project_imports, reach, settings
from .ledger import Activity, Group, Ledger
from .loading import Loader, fetching
from .mentions import EVERYTHING
from .places import HIDDEN, INPUT, RECENT, SETTING, label_of, number_of
from .save import ShellSaver

_LISTED_LOSSES = 6


def restore(cell: ShellCell, frame: Restore, saver: ShellSaver, since_last_cell: Activity) -> Report:
    contents = head.decode(frame["head"])
    if contents["format"] > head.FORMAT:
        cell.outcome = "exception"
        cell.emit("traceback", f"it has format {contents['format']}, from a newer dsh-kernelbox")
        return {}
    with fetching(cell) as fetcher:
        loader = Loader(cell, saver.places, fetcher, set(frame["skip"]))
        _Restore(cell, frame, contents, saver, loader).run(since_last_cell)
    lost = loader.lost
    if hidden := [*contents.get("unsaved", ()), *(label_of(name) for name in lost if name.startswith(HIDDEN))]:
        cell.notes.append(_describe_hidden_losses(hidden))
    return {"lost": head.losses({name: reason for name, reason in lost.items() if not name.startswith(HIDDEN)})}


def _describe_hidden_losses(labels: list[str]) -> str:
    outputs = sorted((label for label in labels if label.startswith("Out[")), key=lambda label: -int(label[4:-1]))
    listed = [label for label in labels if label not in outputs] + outputs
    more = f" and {len(listed) - _LISTED_LOSSES} more" if len(listed) > _LISTED_LOSSES else ""
    return f"not kept: {', '.join(listed[:_LISTED_LOSSES])}{more}"


class _Restore:
    def __init__(
        self, cell: ShellCell, frame: Restore, contents: dict[str, Any], saver: ShellSaver, loader: Loader
    ) -> None:
        self._cell, self._frame, self._contents, self._saver, self._loader = cell, frame, contents, saver, loader
        self._shell, self._places = cell.shell, saver.places
        self._left_alone = set(frame["undo"]["leave"]) & self._shell.bindings().keys() if "undo" in frame else set()
        # Version 1 has all that a part has in its head.
        self._is_first_format = contents["format"] == 1
        self._ledger = Ledger(None if self._is_first_format else frame["count"])
        self._unsaved = Activity()

    def run(self, since_last_cell: Activity) -> None:
        loader, backlog = self._loader, self._saver.backlog
        self._shell.interpreter.activate()
        parts = self._make_way(since_last_cell) if "undo" in self._frame else self._frame["parts"]
        # If this is interrupted, nothing is known of the variables.
        backlog.ledger, backlog.unsaved = Ledger(), Activity()
        self._saver.tracker.forget()
        self._apply_head()
        bodies = [(part, head.decode(part["data"]), set(part["names"]) - self._left_alone) for part in parts]
        if self._is_first_format:
            names = {*self._contents["references"], *(n for entry in self._contents["entries"] for n in entry["names"])}
            bodies = [(Part(names=[], data="", chunks=[]), self._contents, names - self._left_alone)]
        of_settings = [each for each in bodies if any(name.startswith(SETTING) for name in each[2])]
        for part, body, names in of_settings:
            self._record(part, body, loader.load_entries(body, names))
        self._apply_settings(early=True)
        for _, body, names in bodies:
            loader.load_references(body, names)
        loader.import_submodules(self._contents["submodules"])
        of_variables = [each for each in bodies if not any(name.startswith(SETTING) for name in each[2])]
        only_for = self._frame.get("onlyFor")
        for part, body, names in reach.needed(of_variables, only_for, self._shell.namespace, self._places):
            self._record(part, body, loader.load_entries(body, names))
        self._follow_edits()
        self._apply_settings(early=False)
        self._restore_history()
        self._track()

    def _make_way(self, since_last_cell: Activity) -> list[Part]:
        """Deletes the variables that differ from the snapshot's, and returns the parts that must be loaded."""
        backlog = self._saver.backlog
        backlog.collect(None)
        backlog.unsaved.add(self._saver.pending)
        # What a thread may have changed since the last cell is no reason to take a value away from that thread.
        backlog.unsaved.rebound |= since_last_cell.rebound
        self._unsaved.calls = since_last_cell.calls
        ledger, changed = backlog.ledger, backlog.ledger.may_have_changed(backlog.unsaved)
        parts = []
        for part in self._frame["parts"]:
            group = ledger.group_of.get(part["names"][0])
            is_same = group and group.fingerprint == hash(part["data"]) and changed.isdisjoint(group.names)
            if group and is_same and {*part["names"]} == {*group.names} - group.failures.keys():
                self._ledger.add(group)
            else:
                parts.append(part)
        wanted = {name for part in parts for name in part["names"]}
        for name in {*ledger.group_of, *backlog.unsaved.rebound} - self._ledger.group_of.keys() - self._left_alone:
            if name.startswith(SETTING) and name not in wanted and name in self._places.settings:
                del self._places.settings[name]
                self._loader.attempt([name], partial(settings.apply, self._shell, label_of(name), None))
            self._places.delete(name)
        for name in self._shell.bindings().keys() - self._ledger.group_of.keys() - self._left_alone:
            self._places.delete(name)
        replaced = ledger.groups(ledger.group_of.keys() - self._ledger.group_of.keys() - self._left_alone)
        self._note_other_holders(replaced)
        self._ledger.unbound = ledger.unbound
        self._shell.future_flags = 0
        self._shell.forget_outputs()
        # cloudpickle would otherwise update the class that it has seen, and leave later attributes on it.
        getattr(sys.modules.get("cloudpickle.cloudpickle"), "_DYNAMIC_CLASS_TRACKER_BY_ID", {}).clear()
        head.renew_class_ids()
        if sum(group.memory for group in replaced) > WORTH_COLLECTING_BYTES:
            gc.collect()  # A value in a cycle would stay in memory while its earlier copy is loaded.
        return parts

    def _note_other_holders(self, replaced: set[Group]) -> None:
        names = [name for group in replaced if group.is_exposed for name in group.names if not name.startswith(HIDDEN)]
        if back := sorted({name for part in self._frame["parts"] for name in part["names"]}.intersection(names)):
            listed = ", ".join(back[:_LISTED_LOSSES])
            self._cell.notes.append(f"a module, thread or task that held {listed} still has the object from before")

    def _apply_head(self) -> None:
        contents, shell = self._contents, self._shell
        try:
            os.chdir(contents["directory"])
        except OSError:
            self._cell.notes.append(f"the working directory {contents['directory']} is gone")
        shell.agent_directory = contents.get("agent_directory", shell.agent_directory)
        shell.future_flags |= contents.get("future_flags", 0)
        head.apply_imports(shell, contents)

    def _apply_settings(self, early: bool) -> None:
        for name, value in list(self._places.settings.items()):
            # One that an undo leaves as it is may hold a variable that has been loaded again.
            is_wanted = name in self._loader.restored or (
                name in self._ledger.group_of and name not in self._loader.lost
            )
            if is_wanted and (label_of(name) in settings.EARLY) == early:
                self._loader.attempt([name], partial(settings.apply, self._shell, label_of(name), value))
                # The next save must see that any code can now change these.
                self._unsaved.names.update(settings.held_variables(value))

    def _follow_edits(self) -> None:
        taken = self._contents.get("project_imports", {})
        for module in taken:
            # The copies stay if the file no longer runs.
            with suppress(Exception), self._loader.guarded(f"import {module}"):
                if names := project_imports.restore(self._shell, module, taken, self._loader.restored):
                    self._unsaved.rebound.update(names)
                    self._cell.notes.append(f"{module} was edited, so {', '.join(names[:10])} came from it again")

    def _restore_history(self) -> None:
        self._shell.restore_outputs({name: self._contents.get("recent_outputs", {}).get(name) for name in RECENT})
        counts = {number_of(name) for name in {*self._places.inputs, *self._loader.restored} if name.startswith(INPUT)}
        for count in sorted(counts):
            self._unsaved.rebound |= self._saver.tracker.add_input(count) - self._ledger.group_of.keys()

    def _record(self, part: Part, body: head.Body, is_whole: bool) -> None:
        names, is_plain, size, memory = body.get("sealed", ([], False, 0, 0))
        is_whole = is_whole and self._loader.restored.issuperset(part["names"])
        # Nobody has recorded what the functions of a setting can reach, or those that an earlier release saved.
        mentions = set(body.get("mentions", () if names and "sources" not in body else [EVERYTHING]))
        self._ledger.add(
            Group(part["names"], mentions, is_plain=is_plain, size=size, memory=memory, fingerprint=hash(part["data"]))
        )
        is_shared = any(name.startswith(SHARED_PREFIX) for name in names)
        if mentions or not is_whole or is_shared or {*names} != {*part["names"]}:
            self._unsaved.names.update(part["names"])

    def _track(self) -> None:
        """The next save covers what the snapshot lacks, such as the variables of `preload`."""
        tracker, backlog = self._saver.tracker, self._saver.backlog
        self._shell.update_names()
        present = {name for name in tracker.rebound() if self._places.get(name) is not ABSENT}
        self._unsaved.rebound |= present - self._ledger.group_of.keys()
        self._unsaved.names.update(name for name in self._ledger.group_of if self._places.get(name) is ABSENT)
        self._unsaved.defines_functions = self._unsaved.does_more = True
        backlog.ledger, backlog.unsaved = self._ledger, self._unsaved
