"""Installs what a project declares into the venv in the home."""

import json
import shutil
import subprocess
from pathlib import Path

from .declaration import Declaration
from .layout import Layout

_SHOWN_ERROR_CHARS = 200


def install(layout: Layout, declaration: Declaration) -> str | None:
    """Returns a note if anything was installed. Raises RuntimeError with the installer's last words."""
    sources = _sources(layout, declaration)
    options = [word for source in sources for word in ("--requirement", str(source))]
    pip = [str(layout.python), "-m", "pip", "install", "--quiet"]
    if not sources:
        return None
    # pip also counts the packages of the image and the host, which uv does not see.
    report = layout.venv / "report.json"
    check = [*pip, "--dry-run", "--no-index", "--report", str(report), *options]
    if all(source.suffix == ".txt" for source in sources) and _run(check, declaration).returncode == 0:
        if not json.loads(report.read_bytes())["install"]:
            return None
    uv = ["uv", "pip", "install", "--quiet", "--compile-bytecode", "--python", str(layout.python)]
    done = _run([*(uv if shutil.which("uv") else pip), *options], declaration)
    if done.returncode:
        raise RuntimeError(" ".join(done.stdout.split())[:_SHOWN_ERROR_CHARS])
    return f"The project's dependencies were installed in {layout.venv}, which only cells use."


def _sources(layout: Layout, declaration: Declaration) -> list[Path]:
    listed = layout.venv / "requirements.txt"
    if declaration.is_locked and shutil.which("uv"):
        # Versions only: the lock's own URLs would go past a configured mirror.
        export = ["uv", "export", "--frozen", "--no-emit-project", "--no-hashes", "--output-file", str(listed)]
        if _run([*export, *(f"--extra={name}" for name in declaration.test_extras)], declaration).returncode == 0:
            return [listed]
    requirements = declaration.requirements
    listed.write_text("\n".join(requirements))
    dynamic = declaration.dynamic_source
    return [*([listed] if requirements else []), *declaration.requirement_files, *([dynamic] if dynamic else [])]


def _run(command: list[str], declaration: Declaration) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=declaration.root,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )
