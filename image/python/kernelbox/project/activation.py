"""Makes the project's venv the kernel's own, and keeps it in step with the project's files."""

import importlib
import os
import site
import sys
from collections.abc import Collection
from contextlib import suppress
from importlib.metadata import version
from importlib.util import find_spec

from ..cell import add_note
from ..libraries import first_site_index
from . import declaration, dependencies, host_packages, virtual_env
from .files import locked
from .layout import RUNS_THE_PROJECT, Layout


class Environment:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._files_fingerprint = ""
        self._state: tuple[object, ...] | None = None
        self._declaration: declaration.Declaration | None = None
        self._linked = host_packages.Linked([], [])
        self._attempted: str | None = None
        self._problem: str | None = None
        self._own_entries: list[str] = []
        self._installed_at = 0
        # Snapshots must not come to depend on the project's version of it.
        with suppress(ImportError):
            importlib.import_module("cloudpickle")
        os.environ.update(VIRTUAL_ENV=str(layout.venv), UV_PROJECT_ENVIRONMENT=str(layout.venv))
        os.environ["PATH"] = f"{layout.bin}:{os.environ['PATH']}"
        # Otherwise a `.python-version` file makes uv download another Python, and replace this venv.
        os.environ.setdefault("UV_PYTHON", str(layout.python))
        # `uv run` would download what the host's venv or the image has, and fail where it has no network.
        os.environ.setdefault("UV_NO_SYNC", "1")

    def refresh(self) -> None:
        layout = self._layout
        host_site, root = host_packages.site_of(layout.host_venv), layout.root
        self._files_fingerprint = declaration.fingerprint(root) if root else ""
        state = (self._files_fingerprint, host_site and host_site.stat().st_mtime_ns)
        if state != self._state or not (layout.site / virtual_env.PATH_FILE).exists():
            self._state = state
            try:
                self._declaration, self._problem = (declaration.Declaration(root) if root else None), None
            except ValueError as error:
                self._declaration, self._problem = None, f"pyproject.toml cannot be read: {error}"
            with locked(layout.venv / "build.lock"):
                self._linked = virtual_env.build(layout, self._declaration)
            sys.executable = str(layout.python)
            self._installed_at = 0
        else:
            virtual_env.link_covers(layout)
        self._follow_site()

    def provide(self, source: str, imports: Collection[str]) -> list[str]:
        """Installs the project's dependencies, if this cell may need them. Returns notes."""
        project = self._declaration
        if self._problem:
            notes, self._problem = [self._problem], None
            return notes
        if not project:
            return []
        fingerprint = " ".join([self._files_fingerprint, *self._linked.unusable])
        marker = self._layout.venv / "installed"
        if fingerprint == self._attempted or (marker.exists() and marker.read_text() == fingerprint):
            return []
        if not self._are_needed(source, set(imports) - sys.stdlib_module_names - {"__dsh__"}):
            return []
        try:
            with locked(self._layout.venv / "install.lock"):
                note = dependencies.install(self._layout, project, self._linked.unusable)
        except dependencies.Interrupted as interrupted:
            self._attempted = fingerprint
            add_note(f"The cell was still installing the project's dependencies. To finish, run: {interrupted}")
            raise
        except RuntimeError as error:
            self._attempted = fingerprint
            return [self._explain(error)]
        marker.write_text(fingerprint)
        self._follow_site()
        return [note, *self._outdated_imports()] if note else []

    def _explain(self, error: RuntimeError) -> str:
        unusable = self._linked.unusable
        names = ", ".join(unusable[:3]) + (", ..." if len(unusable) > 3 else "")
        cause = f" The host's {names} cannot run here." if unusable else ""
        return f"The project's dependencies could not be installed, so some may differ or be missing.{cause} {error}"

    def _are_needed(self, source: str, modules: set[str]) -> bool:
        if any(name not in sys.modules and not find_spec(name) for name in modules):
            return True
        if self._linked.is_whole:
            return False
        own = {path.stem for folder in self._layout.source_folders for path in folder.iterdir()}
        return bool(RUNS_THE_PROJECT.search(source) or modules & own)

    def _outdated_imports(self) -> list[str]:
        outdated = []
        for name in {entry.name for entry in self._layout.site.iterdir()} & {"numpy", "pandas", "scipy", "matplotlib"}:
            if name in sys.modules and sys.modules[name].__version__ != version(name):
                outdated.append(name)
        listed = ", ".join(sorted(outdated))
        return [f"Imported earlier in another version: {listed}. `!python` uses the new one."] if outdated else []

    def _follow_site(self) -> None:
        """Puts the venv's folders in `sys.path`, in the order that its Python has them."""
        installed_at = self._layout.site.stat().st_mtime_ns
        if installed_at == self._installed_at:
            return
        self._installed_at = installed_at
        kept = [entry for entry in sys.path if entry not in self._own_entries]
        start = first_site_index(kept)
        sys.path[:] = kept[:start]
        site.addsitedir(str(self._layout.site))
        self._own_entries = sys.path[start:]
        sys.path += [entry for entry in kept[start:] if entry not in sys.path]
        importlib.invalidate_caches()
