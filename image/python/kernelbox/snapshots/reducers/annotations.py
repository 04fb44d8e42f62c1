"""Type aliases, type parameters and new types, which pickle would look up by name."""

import sys
import typing
from typing import Any

from . import rebuild

_OPTIONS = ("bound", "covariant", "contravariant", "infer_variance", "default")
_PREFIXES = {"TypeVarTuple": "*", "ParamSpec": "**"}


def _is_of_library(value: Any) -> bool:
    module = sys.modules.get(value.__module__) if value.__module__ != "__main__" else None
    return getattr(module, "__dict__", {}).get(value.__name__) is value


def _parameter(parameter: Any) -> Any:
    if _is_of_library(parameter):
        return NotImplemented
    options = {name: getattr(parameter, f"__{name}__") for name in _OPTIONS if hasattr(parameter, f"__{name}__")}
    options = {name: value for name, value in options.items() if name == "default" or value not in (None, False)}
    if options.get("default") is getattr(typing, "NoDefault", None):
        options.pop("default", None)
    constraints = getattr(parameter, "__constraints__", ())
    return rebuild.type_parameter, (type(parameter), parameter.__name__, constraints, options, parameter.__module__)


def _alias(alias: Any) -> Any:
    if _is_of_library(alias):
        return NotImplemented
    name, parameters = alias.__name__, alias.__type_params__
    if not _leads_to(alias, alias.__value__, set()):
        return rebuild.type_alias, (name, alias.__module__, alias.__value__, parameters)
    listed = ", ".join(_PREFIXES.get(type(each).__name__, "") + each.__name__ for each in parameters)
    scope: dict[str, Any] = {}
    arguments = name, alias.__module__, listed and f"[{listed}]", scope
    return rebuild.recursive_alias, arguments, (scope, alias.__value__), None, None, rebuild.set_alias_value


def _leads_to(alias: Any, annotation: Any, seen: set[int]) -> bool:
    if annotation is alias or id(annotation) in seen:
        return annotation is alias
    seen.add(id(annotation))
    if type(annotation) is type(alias):
        return _leads_to(alias, annotation.__value__, seen)
    if issubclass(type(annotation), type):
        return False
    inner = (getattr(annotation, "__origin__", None), *getattr(annotation, "__args__", ()))
    return any(_leads_to(alias, each, seen) for each in inner)


def _new_type(new_type: object) -> Any:
    return NotImplemented if _is_of_library(new_type) else (object.__new__, (type(new_type),), vars(new_type))


REDUCERS = {
    **dict.fromkeys(["typing.TypeVar", "typing.ParamSpec", "typing.TypeVarTuple"], _parameter),
    "typing.TypeAliasType": _alias,
    "typing.NewType": _new_type,
}
