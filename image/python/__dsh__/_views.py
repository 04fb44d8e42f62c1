"""`__dsh__.tools` and its `mcp` modules. They hold nothing: each look-up reads the current agent's catalogue."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from kernelbox.bridge import ToolCallError
from kernelbox.catalogue import Catalogue
from kernelbox.cell import current
from kernelbox.shell import ShellCell

_TOOLS = "__dsh__.tools"
_MCP = _TOOLS + ".mcp"
_NO_TOOLS = Catalogue()


def _catalogue() -> Catalogue:
    cell = current()
    return cell.shell.catalogue if isinstance(cell, ShellCell) else _NO_TOOLS


class View(ModuleType):
    def __init__(self, name: str) -> None:
        super().__init__(name, type(self).__doc__)
        vars(self).update(__path__=[], __spec__=ModuleSpec(name, _Importer(), is_package=True))  # type: ignore[arg-type]

    def find(self, name: str) -> object | None:
        raise NotImplementedError

    def exported(self) -> list[str]:
        return list(self.__dir__())

    def __getattribute__(self, name: str) -> Any:
        # Tools come first: a tool may well be called `find` or `exported`.
        if name == "__all__":
            return type(self).exported(self)
        own = name.startswith("__") and name.endswith("__")
        found = type(self).find(self, name) if not own or name not in dir(ModuleType) + _MODULE_NAMES else None
        if found is not None:
            return found
        if own:
            return super().__getattribute__(name)
        raise AttributeError(f"{self.__name__} has no {name!r}; dir() lists what it has now", name=name, obj=self)

    def __setattr__(self, name: str, value: object) -> None:
        # The import system binds a submodule on its parent, which would outlast the server and show to other agents.
        if name.startswith("__"):
            super().__setattr__(name, value)
        elif not isinstance(value, View):
            raise AttributeError(f"{self.__name__} is read-only; keep your own objects in __dsh__.shared")

    def __repr__(self) -> str:
        return f"<{self.__name__}: {', '.join(self.__dir__())}>"


_MODULE_NAMES = ["__name__", "__dict__", "__path__", "__spec__", "__loader__", "__package__", "__file__"]


class Tools(View):
    """The harness's tools, as async functions with keyword arguments. `name?` describes one."""

    def find(self, name: str) -> object | None:
        catalogue = _catalogue()
        if name in catalogue.entries:
            return catalogue.function(name)
        return {"mcp": _view(_MCP), "ToolCallError": ToolCallError}.get(name)

    def __dir__(self) -> list[str]:
        catalogue = _catalogue()
        flat = [name for name, entry in catalogue.entries.items() if "mcp" not in entry]
        return sorted([*flat, "mcp"] if catalogue.servers else flat)

    def exported(self) -> list[str]:
        return sorted({*self.__dir__(), *_catalogue().entries, "ToolCallError"})


class Servers(View):
    """The MCP servers, each a module of its tools."""

    def find(self, name: str) -> object | None:
        server = _catalogue().server(name)
        return None if server is None else _view(f"{_MCP}.{server}")

    def __dir__(self) -> list[str]:
        return sorted(_catalogue().servers)


class Server(View):
    """The tools of one MCP server."""

    def find(self, name: str) -> object | None:
        catalogue = _catalogue()
        flat = catalogue.flat_name(_server_of(self), name)
        return None if flat is None else catalogue.function(flat)

    def __dir__(self) -> list[str]:
        return sorted(_catalogue().servers.get(_server_of(self), ()))


def _server_of(view: Server) -> str:
    name: str = vars(view)["__name__"].removeprefix(_MCP + ".")
    return _catalogue().server(name) or name


_views: dict[str, View] = {}


def _view(name: str) -> View:
    if name not in _views:
        _views[name] = {_TOOLS: Tools, _MCP: Servers}.get(name, Server)(name)
    return _views[name]


class _Importer:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        parent, _, server = name.partition(".mcp.")
        return _view(name).__spec__ if parent == _TOOLS and _catalogue().server(server) else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _view(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """A view has no code to run."""


def forget_servers() -> None:
    """Makes the next import of a server look at the catalogue again."""
    for name in _views:
        if name.startswith(_MCP + "."):
            sys.modules.pop(name, None)


def restore_view(name: str) -> View:
    return _view(name)


tools = sys.modules[_TOOLS] = _view(_TOOLS)
sys.modules[_MCP] = _view(_MCP)
sys.meta_path.append(_Importer())
