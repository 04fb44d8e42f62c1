"""A plotly figure is drawn by a browser, and the container has none. The model gets its outline."""

from types import ModuleType
from typing import Any

from ..cell import add_note
from ..import_hooks import after_import

_MAX_TRACES = 10


def _outline(trace: Any) -> str:
    series = [trace[axis] for axis in ("x", "y", "z", "values") if axis in trace and trace[axis] is not None]
    points = max(map(len, series), default=0)
    return " ".join(filter(None, [trace.type, trace.name and repr(trace.name), f"({points} points)" if points else ""]))


def _show(figure: Any, *_: object, **__: object) -> None:
    from plotly.graph_objects import Figure

    figure = Figure(figure) if isinstance(figure, dict) else figure
    traces = [_outline(trace) for trace in figure.data[:_MAX_TRACES]] + ["..."] * (len(figure.data) > _MAX_TRACES)
    title = f" {figure.layout.title.text!r}" if figure.layout.title.text else ""
    print(f"<plotly figure{title}: {', '.join(traces) or 'empty'}>")
    add_note("A plotly figure needs a browser. Save it with write_html for the user, or use matplotlib to see it.")


def _adapt(renderers: ModuleType) -> None:
    vars(renderers)["show"] = _show


def install() -> None:
    after_import("plotly.io._renderers", _adapt)
