"""
Reads values that were saved with pandas 2.2, dateutil 2.9 and matplotlib 3.10, as in the first release's image.

Each step applies only where the installed library has changed, so an image with the old ones is not affected.
"""

import importlib
import pickle
import sys
from collections.abc import Callable, Iterable
from typing import Any

_PLOTTING = ("matplotlib.", "mpl_toolkits.", "pandas.plotting._matplotlib.")


class UpgradingUnpickler(pickle.Unpickler):
    _has_plots = False

    def find_class(self, module: str, name: str) -> Any:
        self._has_plots |= module.startswith(_PLOTTING)
        replace = _REPLACEMENTS.get((module, name))
        return (replace and replace(importlib.import_module(module))) or super().find_class(module, name)

    def load(self) -> Any:
        value = super().load()
        if self._has_plots and sys.modules["matplotlib"].__version_info__ >= (3, 11):
            # The memo holds every object that was made.
            _upgrade_plots(self.memo.copy().values())
        return value


def _named_agg(module: Any) -> type | None:
    if issubclass(module.NamedAgg, tuple):
        return None
    return type("NamedAgg", (), {"__new__": lambda _, *fields: module.NamedAgg(*fields)})


def _zone(module: Any) -> type | None:
    """The saved transitions have another form now, so the zone is read from its file again."""
    if hasattr(module, "_ttinfo"):
        return None

    def read_again(zone: Any, state: dict[str, Any]) -> None:
        zone.__class__ = module.tzfile
        zone.__init__(state["_filename"])

    return type("tzfile", (module.tzfile,), {"__setstate__": read_again})


_REPLACEMENTS: dict[tuple[str, str], Callable[[Any], object]] = {
    ("pandas._libs.tslibs.nattype", "__nat_unpickle"): lambda module: getattr(module, "_nat_unpickle", None),
    ("pandas.core.groupby.generic", "NamedAgg"): _named_agg,
    ("dateutil.tz.tz", "tzfile"): _zone,
    ("dateutil.tz.tz", "_ttinfo"): lambda module: getattr(module, "_ttinfo", type("_ttinfo", (), {})),
}

#: By class name, the attributes that matplotlib 3.11 and pandas 3 added. Each is made from the object.
_ADDED: dict[str, dict[str, Callable[[Any], object]]] = {
    "Artist": {"_in_autoscale": lambda artist: artist in getattr(getattr(artist, "axes", None), "_children", ())},
    "Text": {"_features": lambda _: None, "_language": lambda _: None},
    "Patch": {"_gapcolor": lambda _: None, "_original_hatchcolor": lambda _: None},
    "Collection": {"_hatchcolors": lambda _: "edge", "_original_hatchcolor": lambda _: None},
    "_AxesBase": {"_axis_map": lambda axes: {name: getattr(axes, f"{name}axis") for name in axes._axis_names}},
    "_process_plot_var_args": {"_prop_cycle": lambda lines: _property_cycle(lines._cycler_items, lines._idx)},
    "Colorbar": {"_ax_remove": lambda bar: bar.ax._remove_method},
    "Formatter": {"_locs": lambda formatter: vars(formatter).get("locs", [])},
    "ScalarFormatter": {"_format": lambda _: "", "_orderOfMagnitude": lambda _: 0},
    "LogTransform": {"_log_funcs": lambda transform: type(transform)(transform.base)._log_funcs},
    "Path3DCollection": {"_depthshade_minalpha": lambda _: 0.3},
    "Poly3DCollection": {"_faces": lambda polygons: _faces(polygons)},
    "TimeSeries_DateLocator": {"anchor": lambda _: None},
    "TimeSeries_DateFormatter": {"anchor": lambda _: None},
    "TimeSeries_TimedeltaFormatter": {"unit": lambda _: "ns"},
}


def _property_cycle(items: list[dict[str, object]], position: int) -> object:
    cycle = sys.modules["matplotlib.axes._base"]._PropCycle(items)
    cycle._idx = position
    return cycle


def _faces(polygons: Any) -> object:
    polygons._get_vector([polygons._vec[:3, each].T for each in polygons._segslices])
    return polygons._faces


def _upgrade_plots(objects: Iterable[Any]) -> None:
    old_figures = []
    for value in objects:
        for kind in [each.__name__ for each in type(value).__mro__ if each.__module__.startswith(_PLOTTING)]:
            if kind == "Figure" and not hasattr(value, "_in_autoscale"):
                old_figures.append(value)
            if kind == "FontProperties":
                value._family = tuple(value._family)
            for name, make in _ADDED.get(kind, {}).items():
                if not hasattr(value, name):
                    setattr(value, name, make(value))
    for figure in old_figures:
        # Otherwise it would be called restored, and fail when it is used.
        try:
            figure.draw_without_rendering()
        except Exception as error:
            raise pickle.UnpicklingError(f"it holds a figure that this matplotlib cannot draw: {error}") from error
