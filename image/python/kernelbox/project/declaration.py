"""What a project's files say that it is and needs."""

import hashlib
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from .files import put

_FOR_TESTS = ("dev", "test", "tests", "testing")
_REQUIREMENTS = (
    "requirements.txt",
    *(form.format(name) for name in _FOR_TESTS for form in ("requirements-{}.txt", "requirements_{}.txt")),
    *(f"{name}-requirements.txt" for name in _FOR_TESTS),
)
FILES = ("pyproject.toml", "uv.lock", "setup.py", "setup.cfg", *_REQUIREMENTS)


def canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()


def fingerprint(root: Path) -> str:
    digest = hashlib.sha256()
    for name in FILES:
        with suppress(OSError):
            status = (root / name).stat()
            digest.update(f"{name} {status.st_size} {status.st_mtime_ns}".encode())
    return digest.hexdigest()


class Declaration:
    """Raises ValueError for a pyproject.toml that is not TOML."""

    def __init__(self, root: Path) -> None:
        self._pyproject: dict[str, Any] = {}
        if sys.version_info >= (3, 11) and (root / "pyproject.toml").is_file():
            import tomllib

            self._pyproject = tomllib.loads((root / "pyproject.toml").read_text("utf-8-sig"))
        self._project: dict[str, Any] = self._pyproject.get("project", {})
        self.root = root
        self.requirement_files = [root / name for name in _REQUIREMENTS if (root / name).is_file()]
        self.is_locked = (root / "uv.lock").is_file()
        self.test_extras = [name for name in self._project.get("optional-dependencies", {}) if name in _FOR_TESTS]

    @property
    def requirements(self) -> list[str]:
        """Those that pyproject.toml lists for the project and its tests."""
        found = list(self._project.get("dependencies", []))
        groups = self._pyproject.get("dependency-groups", {})
        extras = self._project.get("optional-dependencies", {})
        pending = [each for name in _FOR_TESTS for each in (*groups.get(name, ()), *extras.get(name, ()))]
        seen = []
        while pending:
            each = pending.pop()
            if each in seen:
                continue
            seen.append(each)
            if isinstance(each, dict):
                pending += groups.get(each.get("include-group"), ())
            elif (own := re.match(r"([\w.-]+)\s*\[(.*?)\]", each)) and canonical(own[1]) == canonical(self.name):
                pending += [other for extra in own[2].split(",") for other in extras.get(extra.strip(), ())]
            else:
                found.append(each)
        return found

    @property
    def dynamic_source(self) -> Path | None:
        """The file of a project whose dependencies only its build backend can tell."""
        if "dependencies" in self._project.get("dynamic", ()) or (
            not self._project and "poetry" in self._pyproject.get("tool", {})
        ):
            return self.root / "pyproject.toml"
        setup = self.root / "setup.py"
        return setup if not self._project and not self.requirement_files and setup.is_file() else None

    @property
    def name(self) -> str:
        return str(self._project.get("name", ""))

    def write_metadata(self, folder: Path) -> Path | None:
        """What an install would record, so that `importlib.metadata.version` and the project's commands work."""
        if not self.name:
            return None
        version = re.sub(r"[^\w.+!]", "_", str(self._project.get("version", "0")))
        info = folder / f"{canonical(self.name).replace('/', '_')}-{version}.dist-info"
        put(info / "METADATA", f"Metadata-Version: 2.1\nName: {self.name}\nVersion: {version}\n")
        groups = {"console_scripts": self._project.get("scripts", {}), **self._project.get("entry-points", {})}
        lines = [
            line
            for group, entries in groups.items()
            for line in (f"[{group}]", *(f"{name} = {target}" for name, target in entries.items()))
        ]
        put(info / "entry_points.txt", "\n".join(lines))
        # pip removes this package before it installs the real one, and refuses to without a list of its files.
        put(info / "RECORD", "".join(f"{info.name}/{name},,\n" for name in ("METADATA", "entry_points.txt", "RECORD")))
        return info
