"""Installs what a project declares into the venv in the home."""

import json
import shlex
import shutil
import subprocess
from pathlib import Path

from .declaration import Declaration
from .layout import Layout

_SHOWN_ERROR_CHARS = 200


class Interrupted(KeyboardInterrupt):
    """Its argument is a command that finishes the install."""


def install(layout: Layout, declaration: Declaration, unusable: list[str]) -> str | None:
    """Returns a note if anything was installed. Raises RuntimeError with the installer's last words."""
    sources = _sources(layout, declaration, unusable)
    if not sources:
        return None
    options = [word for source in sources for word in ("--requirement", str(source))]
    pip = [str(layout.python), "-m", "pip", "install", "--quiet"]
    # pip also counts the packages of the image and the host, which uv does not see.
    report = layout.venv / "report.json"
    check = [*pip, "--dry-run", "--no-index", "--report", str(report), *options]
    if all(source.suffix == ".txt" for source in sources) and _run(check, declaration).returncode == 0:
        if not json.loads(report.read_bytes())["install"]:
            return None
    uv = ["uv", "pip", "install", "--quiet", "--compile-bytecode", "--python", str(layout.python)]
    try:
        done = _run([*(uv if shutil.which("uv") else pip), *options], declaration)
    except KeyboardInterrupt:
        raise Interrupted(f"%pip install {shlex.join(options)}") from None
    if done.returncode:
        raise RuntimeError(" ".join(done.stdout.split())[:_SHOWN_ERROR_CHARS])
    return f"The project's dependencies were installed in {layout.venv}, which only the container uses."


def _sources(layout: Layout, declaration: Declaration, unusable: list[str]) -> list[Path]:
    listed = layout.venv / "requirements.txt"
    if declaration.is_locked and shutil.which("uv"):
        # Versions only: the lock's own URLs would go past a configured mirror.
        export = ["uv", "export", "--frozen", "--no-emit-project", "--no-hashes", "--output-file", str(listed)]
        if _run([*export, *(f"--extra={name}" for name in declaration.test_extras)], declaration).returncode == 0:
            return [listed]
    files = [*declaration.requirement_files, *filter(None, [declaration.dynamic_source])]
    # Where nothing is declared, the host's venv is the only list.
    requirements = declaration.requirements or ([] if files else unusable)
    listed.write_text("\n".join(requirements))
    return [listed, *files] if requirements else files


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
