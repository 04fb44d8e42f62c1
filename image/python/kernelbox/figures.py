"""Sends pictures to the host: matplotlib's figures, and whatever has a PNG or JPEG representation."""

import io
import sys
from binascii import b2a_base64
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from .cell import current, in_fork

MEDIA_TYPES = ("image/png", "image/jpeg")
MAX_PER_CELL = 8
_MAX_BASE64_BYTES = 8 << 20
_MAX_SIDE_PIXELS = 1600

OpenFigures = OrderedDict[int, Any]
_open: OpenFigures = OrderedDict()


def use(figures: OpenFigures) -> None:
    """Gives pyplot the open figures of one shell."""
    global _open
    _open = figures
    if helpers := sys.modules.get("matplotlib._pylab_helpers"):
        helpers.Gcf.figs = figures


def publish(data: Mapping[str, Any]) -> bool:
    """Sends the picture in a MIME bundle, and says whether there was one."""
    media_type = next((each for each in MEDIA_TYPES if data.get(each)), None)
    cell = current()
    if media_type is None or cell is None or cell.finished or in_fork():
        return False
    picture = data[media_type]
    encoded = picture.strip() if isinstance(picture, str) else b2a_base64(picture, newline=False).decode()
    cell.figures += 1
    if cell.figures == MAX_PER_CELL + 1:
        cell.notes.append(f"Only the first {MAX_PER_CELL} figures of a cell are shown.")
    elif len(encoded) > _MAX_BASE64_BYTES:
        cell.notes.append("A picture over 6 MiB was not shown; scale it down first.")
    elif cell.figures <= MAX_PER_CELL:
        cell.send({"type": "figure", "cell": cell.id, "mediaType": media_type, "data": encoded})
    return True


def render(figure: Any) -> bytes:
    """Draws a figure and closes it, so that it is shown once."""
    image = io.BytesIO()
    dpi = min(figure.dpi, _MAX_SIDE_PIXELS / max(figure.get_size_inches()))
    try:
        # dsh turns a picture with metadata into a lossy WebP, which blurs text and which many notebooks cannot show.
        figure.savefig(image, format="png", dpi=dpi, bbox_inches="tight", metadata={"Software": None})
    finally:
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close(figure)
    return image.getvalue()


def show(*_: object, **__: object) -> None:
    """Show all open figures, and close them."""
    for number in sorted(_open):
        figure = _open[number].canvas.figure
        drawn = len(figure.get_children()) > 1  # Its background is always there.
        picture = render(figure)
        if drawn:
            publish({"image/png": picture})


class _PyplotHook:
    """Takes over `plt.show` once pyplot is imported. A backend named in the environment would break child Pythons."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "matplotlib.pyplot" else None
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_adapt(module: ModuleType) -> None:
                execute(module)
                vars(module)["show"] = show
                module.Figure.show = lambda figure, *_, **__: publish({"image/png": render(figure)}) and None
                use(_open)

            spec.loader.exec_module = execute_and_adapt  # type: ignore[method-assign]
        return spec


def install() -> None:
    sys.meta_path.insert(0, _PyplotHook())
