"""Objects that show another object, and must still do so afterwards."""

import gc
import pickle
import sys
import weakref
from collections import OrderedDict
from types import MappingProxyType
from typing import Any, NoReturn

from ...shell import OPEN_SHELLS
from ..kinds import marker_place
from . import rebuild

_STRIDED_BUFFER = 0x11C  # PyBUF_FULL_RO


def _dict_view(view: object) -> Any:
    owner, _, method = type(view).__name__.partition("_")
    return getattr(dict if owner == "dict" else OrderedDict, method), (gc.get_referents(view)[0],)


def _mapping_proxy(proxy: object) -> Any:
    return NotImplemented if marker_place(proxy) else (MappingProxyType, (gc.get_referents(proxy)[0],))


def _memory_view(view: memoryview) -> Any:
    try:
        exporter = view.obj
    except ValueError:
        return rebuild.released_view, ()
    whole, shape, strides = memoryview(exporter), view.shape or (), view.strides or ()
    offset = _address(view) - _address(whole)
    if not offset and (whole.format, whole.shape, whole.strides) == (view.format, shape, strides):
        return rebuild.memory_view, (exporter, None, view.format, shape, 1, view.readonly)
    if not whole.c_contiguous or not (view.c_contiguous or view.ndim == 1):
        raise pickle.PicklingError("it is a memoryview of scattered data")
    span, step = (offset, offset + view.nbytes), 1
    if not view.c_contiguous:
        last = offset + (shape[0] - 1) * strides[0]
        span, step = (min(offset, last), max(offset, last) + view.itemsize), strides[0] // view.itemsize
    return rebuild.memory_view, (exporter, span if view.nbytes else (0, 0), view.format, shape, step, view.readonly)


def _address(view: memoryview) -> int:
    """Python does not say where in its exporter a view begins."""
    import ctypes

    buffer = (ctypes.c_void_p * 16)()  # Room for a `Py_buffer`, whose first field is the address.
    ctypes.pythonapi.PyObject_GetBuffer(ctypes.py_object(view), buffer, _STRIDED_BUFFER)
    address = buffer[0] or 0
    ctypes.pythonapi.PyBuffer_Release(buffer)
    return address


def _weak_reference(reference: Any) -> Any:
    if type(reference) not in (weakref.ref, weakref.WeakMethod):
        return NotImplemented
    if (target := reference()) is None:
        return rebuild.dead_reference, ()
    return type(reference), (target, reference.__callback__ if type(reference) is weakref.ref else None)


def _weak_mapping(mapping: Any) -> Any:
    if type(mapping).__module__ != "weakref":
        return NotImplemented
    return type(mapping), (), None, None, iter(list(mapping.items()))


def _weak_proxy(_: object) -> NoReturn:
    """pickle would take it for its target, and make a copy of that."""
    raise pickle.PicklingError("it holds a weak proxy")


def _decimal_context(context: object) -> Any:
    is_current = any(each is context for shell in list(OPEN_SHELLS) for each in shell.variables.values())
    return (sys.modules["decimal"].getcontext, ()) if is_current else NotImplemented


REDUCERS = {
    **{f"builtins.{kind}_{view}": _dict_view for kind in ("dict", "odict") for view in ("keys", "values", "items")},
    "builtins.mappingproxy": _mapping_proxy,
    "builtins.memoryview": _memory_view,
    "decimal.Context": _decimal_context,
    **dict.fromkeys(["weakref.ReferenceType", "builtins.weakref"], _weak_reference),
    **dict.fromkeys(["weakref.WeakKeyDictionary", "weakref.WeakValueDictionary"], _weak_mapping),
    **dict.fromkeys(["weakref.ProxyType", "weakref.CallableProxyType"], _weak_proxy),
    **dict.fromkeys(["builtins.weakproxy", "builtins.weakcallableproxy"], _weak_proxy),
}
