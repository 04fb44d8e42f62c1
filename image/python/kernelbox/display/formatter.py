"""IPython's side of displays: which representations are made, and where `display` sends them."""

from typing import Any

from IPython.core.displaypub import DisplayPublisher
from IPython.core.formatters import DisplayFormatter
from IPython.lib.pretty import _default_pprint

from .. import figures
from ..cell import running
from . import attributes, bundles, rich

_FIRST_TYPES = [bundles.PLAIN, "text/markdown", *bundles.PICTURE_TYPES, *bundles.CONVERTED_TYPES]


class Formatter(DisplayFormatter):  # type: ignore[misc]
    def format(self, obj: object, include: Any = None, exclude: Any = None) -> tuple[dict[str, Any], dict[str, Any]]:
        """Only the types that the model or the user gets are made, since some take long."""
        if figures.is_figure(obj):
            return figures.bundle_of(obj), {}
        bundle, metadata = super().format(obj, include or _FIRST_TYPES, exclude)
        if include or not bundle:
            return bundle, metadata
        if any(media_type.startswith("image/") for media_type in bundle):
            bundle.update(super().format(obj, ["text/latex"], exclude)[0])
        elif len(bundle) == 1 and (attributes.are_shown(obj) or not bundles.is_informative(bundle.get(bundles.PLAIN))):
            if others := super().format(obj, None, [*_FIRST_TYPES, *(exclude or ())])[0]:
                plain = object.__repr__(obj) if attributes.are_shown(obj) else bundle.get(bundles.PLAIN)
                bundle = {bundles.PLAIN: plain, **others}
        elif len(bundle) == 1 and "text/html" not in (exclude or ()):
            bundle.update(rich.html_beside(obj, bundle[bundles.PLAIN]))
        return bundle, metadata


class Publisher(DisplayPublisher):  # type: ignore[misc]
    def publish(self, data: dict[str, Any], *_: object, transient: Any = None, update: bool = False, **__: Any) -> None:
        bundles.display(data, (transient or {}).get("display_id"), update)

    def clear_output(self, wait: bool = False) -> None:
        if cell := running():
            cell.displays.clear(wait)


def print_object(value: object, printer: Any, cycle: bool) -> None:
    """IPython comes to `object`'s printer only when no class of the value has a repr."""
    if text := attributes.describe(value):
        printer.text(text)
    else:
        _default_pprint(value, printer, cycle)
