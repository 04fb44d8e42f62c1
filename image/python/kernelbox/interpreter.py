"""What a shell needs of IPython, and the same from the standard library alone."""

import ast
import sys
from types import ModuleType
from typing import Any

from . import figures


def attributes(value: object) -> dict[str, object]:
    """The public attributes of an object, for a repr that says more than an address."""
    slots = [name for owner in type(value).__mro__ for name in vars(owner).get("__slots__", ())]
    found = {name: getattr(value, name) for name in slots if hasattr(value, name)}
    found.update(getattr(value, "__dict__", {}))
    return {name: each for name, each in found.items() if not name.startswith("_")}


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
            self.inputs[len(self.inputs) :] = [""] * (count - len(self.inputs))
            self.inputs.append(code)

    def end(self) -> None:
        """Called after a cell, however it ended."""

    def close(self) -> None:
        """Lets go of whatever would keep the shell's values alive."""

    def represent(self, value: object) -> dict[str, Any]:
        """A MIME bundle for a cell's value."""
        figure = sys.modules.get("matplotlib.figure")
        if figure and isinstance(value, figure.Figure):
            return {"image/png": figures.render(value), "text/plain": repr(value)}
        bundle: dict[str, Any] = {"text/plain": repr(value)}
        if type(value).__repr__ is object.__repr__ and (found := attributes(value)):
            listed = ", ".join(f"{name}={each!r}" for name, each in found.items())
            bundle["text/plain"] = f"{type(value).__qualname__}({listed})"
        if hasattr(type(value), "_repr_png_"):
            bundle["image/png"] = value._repr_png_()  # type: ignore[attr-defined]
        return bundle
