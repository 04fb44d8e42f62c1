"""The tools that one agent can see, as Python functions."""

import inspect
from collections.abc import Callable, Coroutine
from typing import Any

from . import bridge
from .frames import BoundTool

Tool = Callable[..., Coroutine[Any, Any, Any]]


class _Source:
    """Shows in a signature as the text that the prompt shows."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __repr__(self) -> str:
        return self._text


class Catalogue:
    def __init__(self) -> None:
        self.entries: dict[str, BoundTool] = {}
        self.servers: dict[str, dict[str, str]] = {}
        self._spellings: dict[tuple[str, ...], str] = {}
        self._functions: dict[str, Tool] = {}

    def replace(self, entries: list[BoundTool]) -> None:
        self.entries = {entry["name"]: entry for entry in entries}
        self.servers, self._spellings = {}, {}
        for entry in entries:
            if place := entry.get("mcp"):
                self.servers.setdefault(place["server"], {})[place["tool"]] = entry["name"]
                self._spellings[place["rawServer"],] = place["server"]
                self._spellings[place["server"], place["rawTool"]] = entry["name"]
        # A function that a cell has imported stays the same object, and follows its tool.
        for name, function in self._functions.items():
            if name in self.entries:
                _describe(function, self.entries[name])

    def server(self, name: str) -> str | None:
        return name if name in self.servers else self._spellings.get((name,))

    def flat_name(self, server: str, tool: str) -> str | None:
        return self.servers.get(server, {}).get(tool) or self._spellings.get((server, tool))

    def function(self, name: str) -> Tool:
        if name not in self._functions:
            self._functions[name] = self._bind(name)
            if name in self.entries:
                _describe(self._functions[name], self.entries[name])
        return self._functions[name]

    def _bind(self, name: str) -> Tool:
        async def tool(*positional: Any, **arguments: Any) -> Any:
            if entry := self.entries.get(name):
                arguments = _checked(tool, entry, positional, arguments)
            return await bridge.call(name, arguments)

        tool.__name__ = tool.__qualname__ = name
        tool.__module__ = "__dsh__.tools"
        vars(tool)["kernelbox_tool"] = name
        return tool


def _describe(function: Tool, entry: BoundTool) -> None:
    keyword, empty = inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.empty
    parameters = [
        inspect.Parameter(
            each["name"],
            keyword,
            annotation=_Source(each["type"]),
            default=empty if each["required"] else _Source("..."),
        )
        for each in entry["parameters"]
    ]
    if entry["open"]:
        rest = "kwargs"
        while any(each.name == rest for each in parameters):
            rest += "_"
        parameters.append(inspect.Parameter(rest, inspect.Parameter.VAR_KEYWORD, annotation=_Source("Any")))
    function.__doc__ = entry["doc"]
    vars(function)["__signature__"] = inspect.Signature(parameters, return_annotation=_Source(entry["returns"]))


def _checked(
    function: Tool, entry: BoundTool, positional: tuple[Any, ...], arguments: dict[str, Any]
) -> dict[str, Any]:
    known = {each["name"]: each for each in entry["parameters"]}
    unknown = [] if entry["open"] else [name for name in arguments if name not in known]
    if positional or unknown:
        problem = "takes keyword arguments only" if positional else f"has no parameter {unknown[0]!r}"
        raise TypeError(f"{entry['name']}() {problem}: {entry['name']}{inspect.signature(function)}")

    def means_absent(name: str) -> bool:
        return name in known and not known[name]["required"] and "None" not in known[name]["type"].split(" | ")

    return {name: value for name, value in arguments.items() if value is not None or not means_absent(name)}
