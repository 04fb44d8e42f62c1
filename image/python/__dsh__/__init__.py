"""
The harness, from inside a cell: `tools` to call, `delegate` to ask a subagent, `expose` to give a server a URL, and
`shared` for all agents.
"""

from kernelbox.bridge import ToolCallError, delegate, expose

from . import shared
from ._views import tools

__all__ = ["ToolCallError", "delegate", "expose", "shared", "tools"]
