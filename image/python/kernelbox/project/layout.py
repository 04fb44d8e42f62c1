"""Where the parts of a project's environment are. docs/projects.md explains them."""

import json
import os
import re
import sys
from pathlib import Path

_SITE = Path("lib", f"python{sys.version_info[0]}.{sys.version_info[1]}", "site-packages")
PROJECT_FILES = ("pyproject.toml", "requirements.txt", "setup.py")
RUNS_THE_PROJECT = re.compile(r"(?m)^[^#\n]*\b(pytest|unittest|python3?|executable|run_line_magic\('run)\b")


class Layout:
    def __init__(self, settings: str) -> None:
        """`settings` comes from src/runtime/environment.ts."""
        parsed = json.loads(settings)
        self.workspace = Path.cwd()
        # The places of the host's venvs, each covered by an empty folder.
        self.covers = [Path(each) for each in parsed["covers"]]
        # The host's first venv, where it can be read.
        self.host_venv = Path(parsed["hostVenv"]) if "hostVenv" in parsed else None
        self._host_project = Path(parsed["hostProject"]) if "hostProject" in parsed else None
        self.venv = Path(os.environ["HOME"], ".project-env")
        self.bin = self.venv / "bin"
        self.python = self.bin / "python"
        self.site = self.venv / _SITE
        self.host_packages = self.venv / "host-packages"
        self.own_metadata = self.venv / "metadata"

    @property
    def root(self) -> Path | None:
        """The project's folder: the workspace, or else the folder that holds the first venv."""
        if any(os.path.isfile(f"{self.workspace}/{name}") for name in PROJECT_FILES):
            return self.workspace
        return self._host_project

    @property
    def source_folders(self) -> list[Path]:
        root = self.root
        if not root:
            return []
        # Without a build, `src` is only a folder, and its modules would hide libraries of the same name.
        is_package = (root / "pyproject.toml").exists() or (root / "setup.py").exists()
        return [root / "src", root] if is_package and (root / "src").is_dir() else [root]
