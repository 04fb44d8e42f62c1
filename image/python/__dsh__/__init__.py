"""The harness, from inside a cell: `tools` to call, and `shared` for objects that all agents of a conversation use."""

from kernelbox.bridge import ToolCallError

from . import shared
from ._views import tools

__all__ = ["ToolCallError", "shared", "tools"]
