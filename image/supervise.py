"""The container's entry point. It runs as `python3 -I -S supervise.py [names in the workspace]`."""

import os
import sys

sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))

from supervisor import preflight

preflight.check(sys.argv[1:])

from supervisor.router import serve  # noqa: E402 (an old Python must be refused before it parses this)

serve()
