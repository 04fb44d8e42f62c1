"""Calls from a cell to the harness's tools."""

import asyncio
import itertools
import json
from contextlib import suppress
from typing import Any

from .arguments import as_json
from .cell import Cell, Summarized, current, in_fork
from .embedded import with_files
from .frames import MAX_FRAME_BYTES, Answer, Call

_numbers = itertools.count(1)
waiting: dict[int, asyncio.Future[Answer]] = {}


class ToolCallError(Exception):
    """A harness tool failed, or was refused. `tool_name` says which."""

    __module__ = "__dsh__"

    def __init__(self, tool_name: str, message: str) -> None:
        super().__init__(tool_name, message)
        self.tool_name = tool_name

    def __str__(self) -> str:
        return f"{self.args[0]}: {self.args[1]}"


to_json = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=as_json).encode


async def call(name: str, arguments: dict[str, Any]) -> Any:
    cell = current()
    if cell is None or cell.finished:
        raise ToolCallError(name, "the cell that started this code has ended; await tool calls within their cell")
    if in_fork():
        raise ToolCallError(name, "a child process cannot call tools; call them from the cell, or from a thread")
    if cell.interrupted:
        raise asyncio.CancelledError
    number = next(_numbers)
    frame: Call = {"type": "call", "cell": cell.id, "call": number, "name": name, "arguments": arguments}
    try:
        line = to_json(frame)
    except (TypeError, ValueError) as error:
        raise TypeError(f"the arguments of {name}() must be JSON: {error}") from None
    if len(line) >= MAX_FRAME_BYTES:
        raise ToolCallError(name, "the arguments exceed 16 MiB; write the data to a file and pass its path")
    waiting[number] = cell.calls[number] = answer = asyncio.get_running_loop().create_future()
    try:
        if cell.finished:  # It ended on another thread just now, and missed this call.
            abandon_calls(cell)
        cell.channel.send_encoded(line.encode() + b"\n")
        reply = await answer
    except asyncio.CancelledError:
        cell.send({"type": "cancel", "cell": cell.id, "call": number})
        raise
    finally:
        del waiting[number], cell.calls[number]
    if "error" in reply:
        raise ToolCallError(name, reply["error"])
    value, summary = with_files(reply.get("value"), reply.get("embedded")), reply.get("summary")
    if isinstance(summary, str):
        cell.summarized.append(Summarized(value, _fingerprint(value), summary))
    return value


def summary_of(cell: Cell, value: object) -> str | None:
    """The short form of a long result that a tool gave this cell, unless the cell has changed that result."""
    for each in list(cell.summarized):
        if each.value is value and each.fingerprint == _fingerprint(value):
            return each.summary
    return None


def _fingerprint(value: object) -> int | None:
    with suppress(TypeError, ValueError, RecursionError):
        return hash(to_json(value))
    return None


async def delegate(prompt: str) -> str:
    """Runs a subagent on `prompt`, and returns the text of its answer. It does not see this conversation."""
    return str(await call("__dsh__.delegate", {"prompt": prompt}))


async def expose(port: int) -> str:
    """Asks the user for a private URL to the server that listens on `port`, and returns it. Start the server first."""
    return str(await call("__dsh__.expose", {"port": port}))


delegate.__module__ = expose.__module__ = "__dsh__"


def settle(answer: asyncio.Future[Answer], reply: Answer | None) -> None:
    """Answers a call from any thread. No reply cancels it."""

    def deliver() -> None:
        if reply is None:
            answer.cancel()
        elif not answer.done():
            answer.set_result(reply)

    with suppress(RuntimeError):  # Its loop was a thread's own, and has closed.
        answer.get_loop().call_soon_threadsafe(deliver)


def abandon_calls(cell: Cell) -> None:
    cell.summarized.clear()
    ended: Answer = {"error": "its cell ended before the answer came; await tool calls within their cell"}
    for answer in list(cell.calls.values()):
        settle(answer, None if cell.interrupted else ended)
