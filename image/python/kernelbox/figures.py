"""Shows matplotlib's figures as Jupyter's inline backend does."""

import io
import math
import sys
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType
from typing import Any

from .cell import Cell, add_note, current
from .display import bundles
from .display.conversions import MAX_SIDE_PIXELS, Picture
from .import_hooks import after_import

# A legend beside the axes widens the picture. A label at a far coordinate would make it gigabytes large.
_MAX_GROWTH = 3
# At MAX_SIDE_PIXELS, the text of a long figure could not be read. Such a figure is limited by its area instead.
_LONG_RATIO = 3
_LONG_PIXELS = 2000 * 2000
_LONG_SIDE_PIXELS = 8000
# Drawing is C code, which no signal ends. After an interrupt, only a figure with few points is safe to draw.
_QUICK_POINTS = 20_000
_QUICK_IMAGE_PIXELS = 1_000_000

OpenFigures = OrderedDict[int, Any]
_open: OpenFigures = OrderedDict()
_display: Callable[[bundles.Bundle], None] = bundles.display


def use(figures: OpenFigures) -> None:
    """Gives pyplot the open figures of one shell."""
    global _open
    _open = figures
    if helpers := sys.modules.get("matplotlib._pylab_helpers"):
        helpers.Gcf.figs = figures


def display_with(display: Callable[[bundles.Bundle], None]) -> None:
    global _display
    _display = display


def is_figure(value: object) -> bool:
    module = sys.modules.get("matplotlib.figure")
    return bool(module and issubclass(type(value), module.Figure))


def bundle_of(figure: Any) -> dict[str, Any]:
    is_drawn = len(figure.get_children()) > 1  # Its background is always there.
    return {bundles.PLAIN: repr(figure), **({"image/png": _render(figure)} if is_drawn else {})}


def _max_dpi(short: float, long: float) -> float:
    if long <= _LONG_RATIO * short or not short:
        return MAX_SIDE_PIXELS / long
    return min(math.sqrt(_LONG_PIXELS / (short * long)), _LONG_SIDE_PIXELS / long)


def _render(figure: Any) -> bytes:
    measure = figure.get_tightbbox

    def measure_within_bounds(*args: Any, **kwargs: Any) -> Any:
        tight, own = measure(*args, **kwargs), figure.bbox_inches
        if max(tight.size) <= _MAX_GROWTH * max(own.size):
            return tight
        add_note("Something lies far outside a figure, and is not shown. Check the coordinates of its texts.")
        return own.frozen()

    image = io.BytesIO()
    dpi = min(figure.dpi, _max_dpi(*sorted(figure.get_size_inches())))
    figure.get_tightbbox = measure_within_bounds
    try:
        # dsh turns a picture with metadata into a lossy WebP, which blurs text and which many notebooks cannot show.
        figure.savefig(image, format="png", dpi=dpi, bbox_inches="tight", metadata={"Software": None})
    finally:
        del figure.get_tightbbox
    return image.getvalue()


def _show_once(figure: Any) -> None:
    bundle, cell = bundle_of(figure), current()
    if "image/png" in bundle and not (cell and cell.displays.has(Picture("image/png", bundle["image/png"]))):
        _display(bundle)


def show(close: bool | None = None, *_: object, **__: object) -> None:
    """Show all open figures, and close them. One that the cell has shown as it is now is not shown again."""
    figures = [manager.canvas.figure for manager in _open.values()]
    if figures and close is not False:
        sys.modules["matplotlib.pyplot"].close("all")
    errors = []
    for figure in figures:
        try:
            _show_once(figure)
        except Exception as error:  # Such as a title with a wrong formula. The other figures can still be drawn.
            errors.append(error)
    if errors:
        raise errors[0]


def show_after_interrupt(cell: Cell) -> None:
    """Uses the time that `finally` blocks get. A figure that is not shown in that time stays open for the next cell."""
    cell.stopped_at = cell.stopped_at or time.monotonic()
    with suppress(Exception, KeyboardInterrupt):
        for figure in [manager.canvas.figure for manager in _open.values()]:
            if _is_quick(figure):
                _show_once(figure)
                sys.modules["matplotlib.pyplot"].close(figure)


def _is_quick(figure: Any) -> bool:
    points = pixels = 0
    for artist in figure.findobj():
        if hasattr(artist, "get_xdata"):
            points += len(artist.get_xdata())
        elif hasattr(artist, "get_coordinates"):  # A mesh, whose paths would have to be computed.
            points += artist.get_coordinates().size
        elif hasattr(artist, "get_offsets"):
            points += len(artist.get_offsets()) + sum(len(path) for path in artist.get_paths())
        elif hasattr(artist, "get_path"):
            points += len(artist.get_path())
        elif hasattr(artist, "get_array"):
            pixels += getattr(artist.get_array(), "size", 0)
    return points <= _QUICK_POINTS and pixels <= _QUICK_IMAGE_PIXELS


def _adapt(pyplot: ModuleType) -> None:
    """Takes over `plt.show`. A backend named in the environment would break child Pythons."""
    vars(pyplot)["show"] = show
    pyplot.Figure.show = lambda figure, *_, **__: _show_once(figure)
    use(_open)


def install() -> None:
    after_import("matplotlib.pyplot", _adapt)
