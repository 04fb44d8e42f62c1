"""The harness, from inside a cell: `tools` to call, `delegate` to ask a subagent, and `shared` for all agents."""

from kernelbox.bridge import ToolCallError, delegate

from . import shared
from ._views import tools

__all__ = ["ToolCallError", "delegate", "shared", "tools"]
