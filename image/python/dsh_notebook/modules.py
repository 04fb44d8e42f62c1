"""`__dsh__` and its modules. A tool may have gone before the export, so every name is taken for one."""

import keyword
import sys
from collections.abc import Callable, Coroutine, Sequence
from functools import cache
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from dsh_notebook.answers import NoLoggedAnswer, ToolCallError, answers

_TOOLS = "__dsh__.tools"
_MCP = f"{_TOOLS}.mcp"


async def delegate(prompt: str) -> str:
    """Returns what the subagent answered to `prompt` in the conversation."""
    return str(await answers.call("__dsh__.delegate", {"prompt": prompt}))


async def expose(port: int) -> str:
    """The server runs beside Jupyter now, so its URL needs no tunnel."""
    return f"http://127.0.0.1:{port}/"


@cache
def _tool(name: str) -> Callable[..., Coroutine[Any, Any, Any]]:
    async def tool(*positional: Any, **arguments: Any) -> Any:
        """Gives the answer that this call got in the conversation. It does not run the tool."""
        if positional:
            raise TypeError(f"{name}() takes keyword arguments only")
        return await answers.call(name, arguments)

    tool.__name__ = tool.__qualname__ = name
    tool.__module__ = _TOOLS
    return tool


def _spell(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name.replace("-", "_")


def _mcp_tools() -> list[tuple[str, ...]]:
    parts = [tuple(name.split("__", 2)) for name in sorted(answers.tool_names)]
    return [each[1:] for each in parts if len(each) == 3 and each[0] == "mcp"]


class _Module(ModuleType):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        vars(self).update(__path__=[], __spec__=ModuleSpec(name, _Importer(), is_package=True))  # type: ignore[arg-type]

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return dir(self)
        # IPython and others probe for such names.
        if name.startswith("_") and name not in dir(self):
            raise AttributeError(name)
        return self._find(name)

    def _find(self, name: str) -> object:
        raise NotImplementedError


class _Tools(_Module):
    def _find(self, name: str) -> object:
        return {"mcp": _module(_MCP), "ToolCallError": ToolCallError}.get(name) or _tool(name)

    def __dir__(self) -> list[str]:
        return ["mcp", "ToolCallError", *(name for name in answers.tool_names if not name.startswith("__dsh__."))]


class _Servers(_Module):
    def _find(self, name: str) -> object:
        return _module(f"{_MCP}.{name}")

    def __dir__(self) -> list[str]:
        return list({_spell(server) for server, _ in _mcp_tools()})


class _Server(_Module):
    def _find(self, name: str) -> object:
        known = self._tools()
        places = [each for each in known if each[1] == name] or [each for each in known if _spell(each[1]) == name]
        server, tool = places[0] if places else (self._server(), name)
        return _tool(f"mcp__{server}__{tool}")

    def __dir__(self) -> list[str]:
        return [_spell(tool) for _, tool in self._tools()]

    def _server(self) -> str:
        return self.__name__.removeprefix(f"{_MCP}.")

    def _tools(self) -> list[tuple[str, ...]]:
        return [each for each in _mcp_tools() if self._server() in (each[0], _spell(each[0]))]


@cache
def _module(name: str) -> _Module:
    return {_TOOLS: _Tools, _MCP: _Servers}.get(name, _Server)(name)


class _Importer:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        return _module(name).__spec__ if name in (_TOOLS, _MCP) or name.rpartition(".")[0] == _MCP else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _module(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """It has no code to run."""


shared = ModuleType("__dsh__.shared")


def install() -> ModuleType:
    dsh = ModuleType("__dsh__", "The harness, as an exported notebook has it. Tools answer as they did, and never run.")
    public = {"ToolCallError": ToolCallError, "delegate": delegate, "expose": expose, "shared": shared}
    public["tools"] = _module(_TOOLS)
    vars(dsh).update(public, NoLoggedAnswer=NoLoggedAnswer, __all__=list(public), __path__=[])
    sys.modules.update({"__dsh__": dsh, shared.__name__: shared})
    sys.meta_path.insert(0, _Importer())
    return dsh
