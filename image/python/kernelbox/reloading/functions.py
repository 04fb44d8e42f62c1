"""Gives the new code to the functions that an earlier version of a module made, wherever they are held."""

from collections import defaultdict
from collections.abc import Iterator
from functools import _lru_cache_wrapper
from types import CodeType, FunctionType
from typing import Any


def upgrade(objects: list[Any], module: str, old_code: CodeType, new_code: CodeType) -> None:
    successors = {id(old): new for old, new in _pairs(old_code, new_code)}
    functions = [each for each in objects if type(each) is FunctionType]
    made_anew = {id(each.__code__): each for each in functions}
    for function in functions:
        if code := successors.get(id(function.__code__)):
            function.__code__ = code
            # An inner function has defaults of its own for each time that it was made.
            if (new := made_anew.get(id(code))) and "<" not in function.__qualname__:
                function.__defaults__, function.__kwdefaults__ = new.__defaults__, new.__kwdefaults__
    for each in objects:
        if type(each) is _lru_cache_wrapper and each.__module__ == module:
            each.cache_clear()


def _pairs(old: CodeType, new: CodeType) -> Iterator[tuple[CodeType, CodeType]]:
    """Several can have one name, as lambdas do. They pair in order, unless their number has changed."""
    new_children = _children(new)
    for name, children in _children(old).items():
        if len(children) == len(new_children[name]):
            for before, after in zip(children, new_children[name], strict=True):
                if before.co_freevars == after.co_freevars:
                    yield before, after
                yield from _pairs(before, after)


def _children(code: CodeType) -> defaultdict[str, list[CodeType]]:
    children = defaultdict(list)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            children[constant.co_name].append(constant)
    return children
