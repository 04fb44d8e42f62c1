"""Prepares the project's environment for the bash command on stdin. supervisor/project.py reads the answer."""

import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from kernelbox.project.declaration import FILES
from kernelbox.project.detection import WANTS_A_VENV, project
from kernelbox.project.layout import RUNS_THE_PROJECT


def times_of(paths: Iterable[Path]) -> dict[str, int | None]:
    return {str(path): path.stat().st_mtime_ns if os.path.exists(path) else None for path in paths}


def main() -> None:
    layout = project.layout
    assert layout
    script = sys.stdin.buffer.read().decode()
    declared = [folder / name for folder in (layout.workspace, layout.root) if folder for name in FILES]
    host_sites = layout.host_venv.glob("[Ll]ib/python*/site-packages") if layout.host_venv else []
    # Taken first, so that an edit during a long install is not missed.
    times = times_of([*declared, *host_sites])
    before = dict(os.environ)
    notes = project.prepare(script)
    variables = dict(os.environ.items() - before.items())
    times |= times_of([layout.site, *(cover / "pyvenv.cfg" for cover in layout.covers)])
    unless = None
    if not variables:
        unless = WANTS_A_VENV.pattern
    elif not RUNS_THE_PROJECT.search(script):
        unless = RUNS_THE_PROJECT.pattern
    print("\n" + json.dumps({"variables": variables, "notes": notes, "times": times, "unless": unless}))


main()
