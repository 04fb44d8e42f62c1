"""Decides when to measure, and keeps the volume under its ceiling. The host decides what to stop."""

import time

from .cut import Cut
from .gauge import Gauge
from .inventory import Inventory
from .link import Link
from .processes import Pause, Pins, activity, held_files
from .usage import Usage, measure
from .walk import Volume

_MIB = 1 << 20
_POLL_SECONDS = 0.2
_POLL_SECONDS_WHILE_GROWING = 0.04
# With so few entries, a walk after each cell costs a few milliseconds.
_SMALL_VOLUME = 200
# A cut leaves room for the cell that deletes files.
_ROOM_AFTER_CUT = 64 * _MIB
_CUT_ROUNDS = 8
# How many times its own duration a walk waits for the next: after growth that was not the volume's, when there is no
# sign of growth, and when no process seems to run.
_REST_AFTER_OTHERS, _REST_WITHOUT_GROWTH, _REST_WHILE_IDLE = 4, 50, 1000
_MIN_REST_WITHOUT_GROWTH_SECONDS = 2
_MAX_REST_WHILE_IDLE_SECONDS = 120


class Watch:
    def __init__(self, root: str) -> None:
        self._link = link = Link()
        self._limit, self._margin, self._slack = (link.settings[key] for key in ("limit", "margin", "slack"))
        self._gauge = Gauge(root)
        self._pause = Pause()
        self._pins = Pins()
        self._volume = Volume(root, self._tick, self._pause.begin)
        self._bytes = self._questions = 0
        self._ticked_at = self._walked_at = self._walk_seconds = 0.0
        self._was_growing = False
        self._activity: object = None
        self._base = self._limit
        # No cell has run yet, so this walk is exact, and these processes are the engine's and ours.
        self._opaque: set[str] = set()
        self._usage = self._walk()
        self._trusted = self._opaque
        self._base = max(self._limit, min(link.settings.get("base", self._usage.bytes), self._usage.bytes))
        self._inventory = Inventory(self._volume, self._base)
        #: What all others had on the file system at the last exact walk.
        self._outside = self._gauge.used - self._usage.bytes

    def run(self) -> None:
        self._report(self._usage)
        rise = was_asked = 0
        while True:
            asked = self._link.wait_for_questions(_POLL_SECONDS_WHILE_GROWING if rise > _MIB else _POLL_SECONDS)
            self._questions += asked
            rise = self._gauge.update()
            if self._is_due_after_cell() if asked else self._is_due():
                self._report(self._walk())
            elif asked:
                self._link.send({"answered": self._questions})
            elif was_asked:
                # The next cell may upgrade a library that this one has loaded.
                held_files(self._volume, self._pins, self._link.keep_alive)
            was_asked = asked
            self._link.keep_alive()

    @property
    def _room(self) -> int:
        return max(self._limit - self._bytes, _MIB) if self._bytes <= self._limit else self._slack

    def _is_due_after_cell(self) -> bool:
        self._activity = None
        is_cheap = self._usage.entries < _SMALL_VOLUME and self._gauge.has_changed
        return is_cheap or self._bytes > self._limit or self._gauge.grown >= self._room

    def _is_due(self) -> bool:
        rested = time.monotonic() - self._walked_at
        if self._gauge.grown >= self._room:
            if not self._was_growing and rested < _REST_AFTER_OTHERS * self._walk_seconds:
                return False
            is_overdue = rested >= min(_REST_WHILE_IDLE * self._walk_seconds, _MAX_REST_WHILE_IDLE_SECONDS)
            return is_overdue or activity() != self._activity
        # What others deleted at the same moment can hide growth from the gauge.
        if rested < max(_REST_WITHOUT_GROWTH * self._walk_seconds, _MIN_REST_WITHOUT_GROWTH_SECONDS):
            return False
        self._walked_at = time.monotonic()
        return activity() != self._activity

    def _tick(self) -> None:
        """Called often during a walk, which a writer must not outrun."""
        if time.monotonic() - self._ticked_at < _POLL_SECONDS_WHILE_GROWING:
            return
        self._ticked_at = time.monotonic()
        self._link.keep_alive()
        self._gauge.update()
        if self._gauge.grown > self._margin // 4:
            self._pause.begin()

    def _walk(self) -> Usage:
        began = time.monotonic()
        self._activity = activity()
        self._gauge.reset()
        deleted, self._opaque = held_files(self._volume, self._pins, self._tick)
        usage = measure(self._volume, deleted)
        self._walked_at = time.monotonic()
        self._walk_seconds = self._walked_at - began
        return usage

    def _walk_paused(self) -> tuple[Usage, bool]:
        """Files that move during a walk can be missed, or counted twice. It also says whether space may be hidden."""
        self._pause.begin()
        usage = self._walk()
        is_opaque = usage.missed or bool(self._opaque - self._trusted)
        return usage, is_opaque and self._unexplained(usage.bytes + usage.held) > self._margin

    def _report(self, usage: Usage) -> None:
        ceiling = self._base + self._margin
        cut = None
        is_hidden = False
        if usage.bytes > ceiling or self._unexplained(usage.bytes + usage.held) > self._margin:
            usage, is_hidden = self._walk_paused()
            if is_hidden and usage.bytes <= ceiling:
                # A process that is ending, or is being sent a descriptor, cannot be inspected for a moment.
                self._pause.end()
                time.sleep(_POLL_SECONDS)
                usage, is_hidden = self._walk_paused()
            self._outside = self._gauge.used - usage.bytes - usage.held
        if not usage.missed:
            self._inventory.update(usage.bytes, usage.costs)
        if usage.bytes > ceiling:
            usage, cut = self._cut(usage, ceiling)
        self._pause.end()
        self._was_growing = usage.bytes + usage.held > self._bytes or bool(cut)
        self._usage, self._bytes = usage, usage.bytes + usage.held
        reading = {"bytes": self._bytes, "held": usage.held, "largest": usage.largest, "base": self._base}
        losses = {"cut": cut} if cut else {}
        self._link.send({"answered": self._questions, "reading": {**reading, **losses, "isHidden": is_hidden}})

    def _cut(self, usage: Usage, ceiling: int) -> tuple[Usage, object]:
        self._link.send({"isCutting": True})  # The container may end before the losses are listed.
        cut = Cut(self._volume, self._inventory.costs())
        for _ in range(_CUT_ROUNDS):
            if usage.bytes > ceiling:
                cut.free(usage.bytes - ceiling + _ROOM_AFTER_CUT)
                usage = self._walk()
        return usage, cut.describe()

    def _unexplained(self, measured: int) -> int:
        """How much more the file system has grown than the volume, since the last exact walk."""
        outside = self._gauge.used - measured
        self._outside = min(self._outside, outside)
        return outside - self._outside


def serve(root: str) -> None:
    Watch(root).run()
