"""The container's entry point. It runs as `python3 -I -S supervise.py`."""

import os
import sys

sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))

from supervisor import preflight

preflight.check([])

from supervisor.router import serve  # noqa: E402 (an old Python must be refused before it parses this)

serve()
