"""Decides when cells get a project's environment. Most workspaces have none, and must not pay for it."""

import os
import re
from collections.abc import Collection
from typing import TYPE_CHECKING

from .layout import Layout

if TYPE_CHECKING:
    from .activation import Environment

WANTS_A_VENV = re.compile(r"\b(uv|venv)\b")


class Project:
    def __init__(self) -> None:
        # Only a container has it. Under `runtime: process`, `pythonPath` names the environment.
        settings = os.environ.pop("KERNELBOX_VENVS", None)
        self.layout = Layout(settings) if settings else None
        self._environment: Environment | None = None
        # What the project's environment has put in `os.environ`. A snapshot keeps only what cells put there.
        self.variables: dict[bytes, bytes] = {}
        self.path_prefix = b""

    def prepare(self, source: str = "", imports: Collection[str] = ()) -> list[str]:
        """Called at the start, and before a cell that may import or run the project. Returns notes."""
        layout = self.layout
        if not layout or not (self._environment or layout.root or layout.venv.exists() or WANTS_A_VENV.search(source)):
            return []
        from .activation import Environment

        try:
            if not self._environment:
                before = dict(os.environb)
                self._environment = Environment(layout)
                self.variables = dict(os.environb.items() - before.items())
                self.path_prefix = self.variables.pop(b"PATH").removesuffix(before[b"PATH"])
            self._environment.refresh()
            return self._environment.provide(source, imports) if source else []
        except Exception as error:  # A project's files can hold anything, and the cell may not need them.
            return [f"The project's environment could not be prepared: {type(error).__name__}: {error}"]


project = Project()
