"""Finds the variables that code can reach by name."""

import dis
import re
from functools import lru_cache
from types import CodeType
from typing import NamedTuple

from ..code_objects import uses_of_names, with_nested

#: Stands for every variable, where code can look up names that it does not spell out.
EVERYTHING = "*"
#: Stands for every attribute of `__dsh__.shared`.
SHARED = "#shared"

_DYNAMIC_FUNCTIONS = {"eval", "exec", "globals"}
# Inside a function, these give only its own variables.
_DYNAMIC_AT_TOP_LEVEL = {"locals", "vars"}
_WAYS_IN = {"__subclasses__", "f_globals", "f_locals", "user_ns", "user_global_ns", "user_module"}
_DYNAMIC_ATTRIBUTES = {
    *_WAYS_IN,
    *("__globals__", "__main__", "builtins", "__builtins__", "exec", "globals", "modules", "getmodule"),
    *("get_objects", "get_referrers", "from_address", "py_object", "run_cell", "run_code", "ev", "ex", "runctx"),
}
#: These run text as code in `__main__`, or look for its tests.
RUNNERS = {"cProfile", "profile", "timeit", "unittest", "doctest", "ipytest", "pdb", "bdb"}
_IMPORTERS = {"import_module", "__import__", "modules"}
_BY_NAME = ("_NAME", "_GLOBAL", "_GLOBALS")
_MAY_RUN_CODE = {opcode for name, opcode in dis.opmap.items() if re.search("CALL|IMPORT|ATTR|METHOD", name)}
_WORD = re.compile(r"[^\W\d]\w*")
# pandas' `query` and the formulas of statsmodels look up names in the caller's variables.
_LOOKED_UP = re.compile(r"@([^\W\d]\w*)")


class Mentions(NamedTuple):
    names: frozenset[str]
    #: False for code such as `x = y + 1`, which runs no other code unless its variables do.
    calls: bool
    defines_functions: bool


@lru_cache(maxsize=4096)
def in_function(code: CodeType) -> frozenset[str]:
    return in_code(code).names


def in_code(code: CodeType) -> Mentions:
    names: set[str] = set()
    calls = False
    bodies = list(with_nested(code))
    for body in bodies:
        variables, others = set(), set()
        calls = calls or not _MAY_RUN_CODE.isdisjoint(body.co_code[::2])
        for operation, name in uses_of_names(body):
            if operation == "IMPORT_NAME" and name in RUNNERS:
                names.add(EVERYTHING)
            elif not operation.endswith(_BY_NAME) or operation == "IMPORT_NAME":
                others.add(name)
            elif name != "_" or operation.startswith("LOAD"):  # `for _ in …` leaves the last value alone.
                variables.add(name)
        texts = [each for each in body.co_consts if type(each) is str]
        for text in texts:
            names.update((_WORD if "~" in text or "eval" in others else _LOOKED_UP).findall(text))
        names |= variables
        if "shared" in others:
            names.add(SHARED)
        if _is_dynamic(body, variables, others, texts):
            names.add(EVERYTHING)
    return Mentions(frozenset(names), calls, len(bodies) > 1)


def in_text(text: str) -> set[str]:
    """For a magic or a shell command, in which any word may be code."""
    words = set(_WORD.findall(text))
    if words & (_DYNAMIC_FUNCTIONS | _DYNAMIC_AT_TOP_LEVEL | _DYNAMIC_ATTRIBUTES):
        words.add(EVERYTHING)
    return words | {SHARED} if "shared" in words else words


def in_module(code: CodeType) -> frozenset[str]:
    """What a module of the project can reach of a shell, though no cell gave it anything."""
    names = set()
    for body in with_nested(code):
        words = set(body.co_names)
        if words & _WAYS_IN or "__main__" in words or ("__main__" in body.co_consts and words & _IMPORTERS):
            names.add(EVERYTHING)
        if words & {"__dsh__", "__dsh__.shared"}:
            names.add(SHARED)
    return frozenset(names)


def _is_dynamic(code: CodeType, variables: set[str], others: set[str], texts: list[str]) -> bool:
    return bool(
        variables & (_DYNAMIC_FUNCTIONS | {"builtins", "__builtins__"})
        or (code.co_name == "<module>" and variables & _DYNAMIC_AT_TOP_LEVEL)
        or others & _DYNAMIC_ATTRIBUTES
        or any("__main__" in text and text != "__main__" for text in texts)
        or ("getattr" in variables and _DYNAMIC_ATTRIBUTES.intersection(texts))
        or ((variables | others) & _IMPORTERS and ("__main__" in texts or "__name__" in variables))
    )
