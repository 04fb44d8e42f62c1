"""The event loop that all shells share. It can be entered again, because cells call `asyncio.run`."""

import asyncio
import threading
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from typing import Any, TypeVar

from . import failed_tasks
from .cell import CURRENT, Cell

T = TypeVar("T")
OnTurn = Callable[[Cell | None], None]


class _ReadyQueue(deque[asyncio.Handle]):
    """Says whose turn it is, as the loop takes each callback."""

    nothing: asyncio.Handle
    on_turn: OnTurn

    def popleft(self) -> asyncio.Handle:
        # An inner run may have taken callbacks that the outer one had counted.
        if not self:
            return self.nothing
        handle = super().popleft()
        self.on_turn(handle._context.get(CURRENT))  # type: ignore[attr-defined]
        return handle


class Loop(asyncio.SelectorEventLoop):
    _nest_patched = True  # So that nest_asyncio leaves it as it is.

    def __init__(self, on_turn: OnTurn) -> None:
        super().__init__()
        self._ready = _ReadyQueue()
        self._ready.on_turn = on_turn
        self._ready.nothing = asyncio.Handle(print, (), self)
        self._ready.nothing.cancel()
        self.inner_runs: list[tuple[Cell | None, asyncio.Future[Any]]] = []

    def serve_forever(self) -> None:
        while True:
            # asyncio lets these two escape from any task. The task has recorded them already.
            with suppress(KeyboardInterrupt, SystemExit):
                self.run_forever()

    def create_task(self, coro: Any, **options: Any) -> asyncio.Task[Any]:
        task = super().create_task(coro, **options)
        failed_tasks.watch(task)
        return task

    def run_until_complete(self, future: Awaitable[T]) -> T:  # type: ignore[override]
        if threading.current_thread() is not threading.main_thread():
            raise RuntimeError("this event loop belongs to the main thread; use asyncio.run in other threads")
        cell = CURRENT.get()
        inner = asyncio.ensure_future(future, loop=self)
        inner.add_done_callback(lambda _: None)  # Keeps the last turn from blocking in select.
        self.inner_runs.append((cell, inner))
        try:
            with self.outside_task():
                while not inner.done():
                    with suppress(KeyboardInterrupt, SystemExit):
                        self._run_once()
        finally:
            self.inner_runs.pop()
            self._ready.on_turn(cell)
        return inner.result()

    @contextmanager
    def outside_task(self) -> Iterator[None]:
        task = asyncio.current_task(self)
        if task:
            asyncio.tasks._leave_task(self, task)
        try:
            yield
        finally:
            if task:
                asyncio.tasks._enter_task(self, task)

    def _run_once(self) -> None:
        """Puts a frame of this file under the loop's own code, where an interrupt must not strike."""
        super()._run_once()  # type: ignore[misc]

    def close(self) -> None:
        """Stays open: cells that manage a loop by hand close it when they are done."""


def install(on_turn: OnTurn) -> Loop:
    loop = Loop(on_turn)
    asyncio.set_event_loop(loop)
    run_in_new_loop = asyncio.run

    def run(main: Coroutine[Any, Any, T], **options: Any) -> T:
        if asyncio._get_running_loop() is loop:
            return loop.run_until_complete(main)
        return run_in_new_loop(main, **options)

    run.__doc__ = run_in_new_loop.__doc__
    vars(asyncio).update(run=run, _nest_patched=True)
    _make_way(loop, asyncio.BaseEventLoop, "run_until_complete")
    if runner := getattr(asyncio, "Runner", None):
        _make_way(loop, runner, "run")
    return loop


def _make_way(loop: Loop, owner: type, method: str) -> None:
    """Lets a cell run a loop of its own, which holds up the shared one as any blocking call does."""
    original = getattr(owner, method)

    @wraps(original)
    def run_aside(*args: Any, **kwargs: Any) -> Any:
        if asyncio._get_running_loop() is not loop:
            return original(*args, **kwargs)
        with loop.outside_task():
            asyncio._set_running_loop(None)
            try:
                return original(*args, **kwargs)
            finally:
                asyncio._set_running_loop(loop)

    setattr(owner, method, run_aside)
