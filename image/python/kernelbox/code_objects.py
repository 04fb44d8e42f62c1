"""Walks compiled code."""

import dis
import sys
from collections.abc import Iterator
from types import CodeType

_WITH_NAME = frozenset(dis.hasname)
#: How many low bits of an argument are flags, and no part of the name's index.
_FLAG_BITS = {
    "LOAD_GLOBAL": int(sys.version_info >= (3, 11)),
    "LOAD_ATTR": int(sys.version_info >= (3, 12)),
    "LOAD_SUPER_ATTR": 2,
}
_IS_KNOWN_BYTECODE = sys.version_info < (3, 14)


def with_nested(code: CodeType) -> Iterator[CodeType]:
    """The code itself, and that of each function and class in it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from with_nested(constant)


def uses_of_names(code: CodeType) -> list[tuple[str, str]]:
    """Each operation that takes a name, with that name. `dis` takes ten times as long, which a small cell notices."""
    data = code.co_code
    if not _IS_KNOWN_BYTECODE or dis.EXTENDED_ARG in data[::2]:
        return [(each.opname, each.argval) for each in dis.get_instructions(code) if each.opcode in _WITH_NAME]
    pairs = zip(data[::2], data[1::2], strict=True)
    uses = [(dis.opname[opcode], argument) for opcode, argument in pairs if opcode in _WITH_NAME]
    return [(operation, code.co_names[argument >> _FLAG_BITS.get(operation, 0)]) for operation, argument in uses]
