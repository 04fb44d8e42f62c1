"""Lets a cell wait for a coroutine with `asyncio.run` or under `%time`, as it could in the conversation."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from kernelbox.awaiting import RunInsteadOfAwait


@contextmanager
def _outside_task(loop: asyncio.AbstractEventLoop) -> Iterator[None]:
    task = asyncio.current_task(loop)
    if task:
        asyncio.tasks._leave_task(loop, task)
    try:
        yield
    finally:
        if task:
            asyncio.tasks._enter_task(loop, task)


def wait_for(awaitable: Awaitable[Any]) -> Any:
    """Enters Jupyter's running loop again."""
    loop: Any = asyncio.get_running_loop()
    counted = len(loop._ready)
    future = asyncio.ensure_future(awaitable)
    future.add_done_callback(lambda _: None)  # Keeps the last turn from blocking in select.
    try:
        with _outside_task(loop):
            while not future.done():
                loop._run_once()
    finally:
        future.cancel()
        # The outer turn has counted the callbacks that these turns took, and fails if it finds fewer.
        for _ in range(counted):
            loop.call_soon(int)
    return future.result()


def _allow_await(shell: Any, magic: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(magic)
    def run(*args: Any, **kwargs: Any) -> Any:
        shell.ast_transformers.append(transformer := RunInsteadOfAwait())
        try:
            return magic(*args, **kwargs)
        finally:
            shell.ast_transformers.remove(transformer)

    return run


def install(shell: Any) -> None:
    run_in_new_loop, run_until_complete = asyncio.run, asyncio.BaseEventLoop.run_until_complete

    @wraps(run_in_new_loop)
    def run(main: Any, **options: Any) -> Any:
        return wait_for(main) if asyncio._get_running_loop() else run_in_new_loop(main, **options)

    @wraps(run_until_complete)
    def run_any_loop(loop: asyncio.BaseEventLoop, future: Any) -> Any:
        running: asyncio.AbstractEventLoop | None = asyncio._get_running_loop()
        if running is None:
            return run_until_complete(loop, future)
        if running is loop:
            return wait_for(future)
        with _outside_task(running):
            asyncio._set_running_loop(None)
            try:
                return run_until_complete(loop, future)
            finally:
                asyncio._set_running_loop(running)

    # The mark makes nest_asyncio leave these as they are.
    vars(asyncio).update(run=run, _nest_patched=True)
    for name, value in {"run_until_complete": run_any_loop, "_nest_patched": True}.items():
        setattr(asyncio.BaseEventLoop, name, value)
    for magics in shell.magics_manager.magics.values():
        magics.update({name: _allow_await(shell, magics[name]) for name in ("time", "timeit")})
