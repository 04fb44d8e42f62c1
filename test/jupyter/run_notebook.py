"""Runs a notebook with nbclient, in place. With `--as-lab` it ignores `skip-execution` and names each cell."""

import os
import sys
from typing import Any

import nbformat
from nbclient import NotebookClient

path, as_lab = sys.argv[1], "--as-lab" in sys.argv
notebook = nbformat.read(path, as_version=4)
client = NotebookClient(notebook, timeout=150, record_timing=False)


def name_cell(cell: Any, cell_index: int) -> None:
    client.kc.session.metadata = {"cellId": cell.metadata.get("copy_of", cell.id)}


if as_lab:
    client.skip_cells_with_tag, client.on_cell_execute = "", name_cell
# Nothing of our own kernel may reach Jupyter's.
client.execute(env={name: os.environ[name] for name in ("HOME", "PATH", "LANG", "TMPDIR") if name in os.environ})
nbformat.write(notebook, path)
