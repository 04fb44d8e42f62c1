"""Finds the answer that a tool call got in the conversation."""

import asyncio
import heapq
import json
from collections import Counter
from typing import Any, TypedDict

from kernelbox.arguments import as_json
from kernelbox.embedded import with_files

_REMEDY = "A notebook runs no tools. Replace this call with the data that it should give."
_NOT_KEPT = (
    "has no kept answer: it was too large, has expired, or is from a release of dsh-kernelbox that kept none. "
    "dsh's own log has only the text of a result, which is not the value that the cell got"
)
_SHOWN_CHARS = 200
_SHOWN_CALLS = 3
#: A task that got its answer needs a few turns of the loop to make its next call.
_TURNS_BETWEEN_ANSWERS = 5


class Call(TypedDict, total=False):
    """src/dsh/commands/notebook/first-cell.ts writes these. One with neither `value` nor `error` was not kept."""

    name: str
    arguments: Any
    value: Any
    embedded: Any
    error: str
    #: Its place among its cell's answers, in the order in which they came.
    rank: int
    #: The cell stopped waiting for it, within so many seconds.
    delay: float


class LoggedCell(TypedDict):
    id: str
    source: str
    calls: list[Call]
    #: Whether the answers of all its calls were kept.
    complete: bool


class ToolCallError(Exception):
    """A harness tool failed, or was refused. `tool_name` says which."""

    __module__ = "__dsh__"

    def __init__(self, tool_name: str, message: str) -> None:
        super().__init__(tool_name, message)
        self.tool_name = tool_name

    def __str__(self) -> str:
        return ": ".join(self.args)


class NoLoggedAnswer(BaseException):
    """Not an `Exception`: a cell that handles failed calls would go on, with other data than it had."""

    __module__ = "__dsh__"


def _key(name: str, arguments: Any) -> str:
    """The log has no `1.0` and no `-0.0`, and the kernel left out optional arguments that were `None`."""
    given = {key: value for key, value in arguments.items() if value is not None}
    text = json.dumps(given, allow_nan=False, default=as_json)
    return json.dumps([name, json.loads(text, parse_int=_number, parse_float=_number)], sort_keys=True)


def _number(text: str) -> float:
    return float(text) + 0


def _by_key(calls: list[Call]) -> dict[str, list[Call]]:
    groups: dict[str, list[Call]] = {}
    for call in calls:
        groups.setdefault(_key(call["name"], call["arguments"]), []).append(call)
    return groups


def _show(name: str, arguments: Any) -> str:
    text = ", ".join(f"{key}={value!r}" for key, value in arguments.items())
    return f"{name}({text[:_SHOWN_CHARS]}{'...' * (len(text) > _SHOWN_CHARS)})"


class Answers:
    def __init__(self) -> None:
        self._waiting: dict[object, list[tuple[int, int, asyncio.Future[None]]]] = {}
        self.load([], [])

    def load(self, cells: list[LoggedCell], tools: list[str]) -> None:
        """`tools` are those that the agent had at the export."""
        self._by_id = {cell["id"]: cell for cell in cells}
        self._by_source = {cell["source"].strip(): cell for cell in cells}
        self._all = _by_key([call for cell in cells for call in cell["calls"]])
        self.tool_names = {*tools, *(call["name"] for cell in cells for call in cell["calls"])}
        self.begin_cell("", None)

    def begin_cell(self, source: str, cell_id: str | None) -> None:
        """JupyterLab says which cell it runs, and nbclient does not."""
        cell = self._by_id.get(cell_id or "") or self._by_source.get(source.strip())
        self._is_as_logged = cell is not None and cell["source"].strip() == source.strip()
        self._is_complete = cell is None or cell["complete"]
        self._own = _by_key(cell["calls"] if cell else [])
        self._made: Counter[str] = Counter()

    async def call(self, name: str, arguments: dict[str, Any]) -> Any:
        call = self._find(name, arguments)
        if "value" not in call and "error" not in call:
            raise NoLoggedAnswer(f"{_show(name, arguments)} {_NOT_KEPT}. {_REMEDY}")
        await (asyncio.sleep(call["delay"]) if "delay" in call else self._in_turn(call.get("rank", 0)))
        if "error" in call:
            raise ToolCallError(name, call["error"])
        # A copy, since the cell may change it and then run again.
        return with_files(json.loads(json.dumps(call["value"])), call.get("embedded"))

    def _find(self, name: str, arguments: dict[str, Any]) -> Call:
        try:
            key = _key(name, arguments)
        except (TypeError, ValueError) as error:
            raise TypeError(f"the arguments of {name}() must be JSON: {error}") from None
        own, made = self._own.get(key, []), self._made[key]
        self._made[key] += 1
        if made < len(own):
            return own[made]
        others = [] if self._is_as_logged or not self._is_complete else self._all.get(key, [])
        if others and all(_outcome(each) == _outcome(others[0]) for each in others):
            return others[0]
        raise NoLoggedAnswer(f"{_show(name, arguments)} {self._explain(name, len(own), len(others))}. {_REMEDY}")

    def _explain(self, name: str, own: int, others: int) -> str:
        if not self._is_complete:
            return _NOT_KEPT
        if own:
            return f"was called only {'once' if own == 1 else f'{own} times'} by this cell in the conversation"
        if others:
            return "had different answers in the conversation, and this cell is not one of those that called it"
        calls = [same[0] for same in self._own.values()]
        similar = [_show(name, call["arguments"]) for call in calls if call["name"] == name][:_SHOWN_CALLS]
        where = "by this cell in the conversation" if self._is_as_logged else "in the conversation"
        return f"was not called {where}" + (f", which called {', '.join(similar)}" if similar else "")

    async def _in_turn(self, rank: int) -> None:
        """Calls that overlap end in the order in which they did then, which `as_completed` and `append` can show."""
        loop = asyncio.get_running_loop()
        turn: asyncio.Future[None] = loop.create_future()
        if loop not in self._waiting:
            self._waiting[loop] = []
            loop.call_soon(self._release, loop, _TURNS_BETWEEN_ANSWERS)
        heapq.heappush(self._waiting[loop], (rank, id(turn), turn))
        await turn

    def _release(self, loop: asyncio.AbstractEventLoop, turns_left: int) -> None:
        waiting = self._waiting[loop]
        if not turns_left and not (turn := heapq.heappop(waiting)[-1]).done():
            turn.set_result(None)
        if waiting:
            loop.call_soon(self._release, loop, turns_left - 1 if turns_left else _TURNS_BETWEEN_ANSWERS)
        else:
            del self._waiting[loop]


def _outcome(call: Call) -> str:
    return json.dumps({part: value for part, value in call.items() if part in ("value", "embedded", "error")})


answers = Answers()
