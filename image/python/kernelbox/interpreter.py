"""What a shell needs of IPython, and the same from the standard library alone."""

import ast
from types import ModuleType
from typing import Any

from . import figures
from .display import attributes, rich

_REPRESENTATIONS = {
    "image/png": "_repr_png_",
    "image/svg+xml": "_repr_svg_",
    "text/markdown": "_repr_markdown_",
    "text/html": "_repr_html_",
}


class Interpreter:
    """Plain Python: no magics."""

    def __init__(self, module: ModuleType) -> None:
        self.inputs: list[str] = [""]
        self.outputs: dict[int, object] = {}
        # A name is ours, and no variable of the user's, while it holds the value that is listed here.
        self.hidden: dict[str, object] = {"In": self.inputs, "Out": self.outputs}
        vars(module).update(self.hidden)

    def activate(self) -> None:
        """Called when its shell takes the main thread."""

    def parse(self, code: str, filename: str) -> tuple[str, ast.Module]:
        """The Python source of a cell, and its tree."""
        return code, ast.parse(code, filename)

    def begin(self, code: str, count: int) -> None:
        """Called before a cell runs. Count 0 leaves no history."""
        if count:
            self.set_input(count, code)

    def set_input(self, count: int, code: str) -> None:
        self.inputs.extend([""] * (count + 1 - len(self.inputs)))
        self.inputs[count] = code

    def has_hooks(self) -> bool:
        """Whether a cell has asked for code to run with every cell."""
        return False

    def end(self) -> None:
        """Called after a cell, however it ended."""

    def close(self) -> None:
        """Lets go of whatever would keep the shell's values alive."""

    def represent(self, value: object) -> dict[str, Any]:
        """A MIME bundle for a cell's value."""
        if figures.is_figure(value):
            return figures.bundle_of(value)
        bundle: dict[str, Any] = {"text/plain": attributes.describe(value) or repr(value)}
        for media_type, method in _REPRESENTATIONS.items():
            if hasattr(type(value), method) and (media_type != "text/html" or type(value).__repr__ is object.__repr__):
                found = getattr(value, method)()
                bundle[media_type] = found[0] if isinstance(found, tuple) else found  # The second item is metadata.
        if len(bundle) == 1:
            bundle.update(rich.html_beside(value, bundle["text/plain"]))
        return bundle
