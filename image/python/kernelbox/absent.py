"""One marker for a missing value, since `None` may be a value."""

from typing import Any

ABSENT: Any = object()
