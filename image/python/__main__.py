"""The Python kernel's entry point."""

import gc

# Nothing that start-up allocates is garbage, and a fork copies fewer pages when the collector leaves it alone.
gc.disable()

from kernelbox.server import serve  # noqa: E402

serve()
