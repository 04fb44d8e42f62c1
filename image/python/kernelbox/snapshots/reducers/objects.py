"""Objects of the standard library and of pandas that pickle refuses, or of which it drops a part."""

import pickle
from typing import Any

from . import rebuild

_PROTOCOL = 5
_OF_PANDAS = {"_attrs", "_item_cache", "_cacher", "_is_copy"}


def _table(table: Any) -> Any:
    """With the attributes that a cell gave it, as in `frame.name = "sales"`."""
    kind = type(table)
    names = vars(table).keys() - kind._internal_names_set - _OF_PANDAS
    added = (
        {name: value for name, value in vars(table).items() if name in names and not hasattr(kind, name)}
        if names
        else {}
    )
    if not added:
        return NotImplemented
    make, arguments, state, *rest = table.__reduce_ex__(_PROTOCOL)
    return make, arguments, {**added, **state}, *rest


def _match(match: Any) -> Any:
    """It is found again. A later match of `finditer` then has its own start as `pos`."""
    for method, start in (("search", match.pos), ("match", match.start()), ("fullmatch", match.pos)):
        arguments = match.re, method, match.string, start, match.endpos
        if getattr(rebuild.match(*arguments), "regs", None) == match.regs:
            return rebuild.match, arguments
    raise pickle.PicklingError("its pattern does not find the match again")


def _cached_property(descriptor: object) -> Any:
    """Before Python 3.12 it has a lock."""
    if "lock" not in vars(descriptor):
        return NotImplemented
    return object.__new__, (type(descriptor),), {**vars(descriptor), "lock": None}, None, None, rebuild.set_with_lock


def _struct(layout: Any) -> Any:
    return (type(layout), (layout.format,)) if type(layout).__module__ == "_struct" else NotImplemented


REDUCERS = {
    "pandas.NDFrame": _table,
    "re.Match": _match,
    "functools.cached_property": _cached_property,
    "_struct.Struct": _struct,
}
