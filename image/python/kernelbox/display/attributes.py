"""A repr that says more than an address, for objects of the user's own classes."""

import reprlib
import sys

from ..libraries import library_of

_MAX_ATTRIBUTES = 20
_MAX_CHARS = 1000


def _public_attributes(value: object) -> dict[str, object]:
    """Nothing for a library's object, whose attributes are the library's business."""
    kind = type(value)
    file = getattr(sys.modules.get(kind.__module__), "__file__", None)
    is_own = kind.__module__ == "__main__" or (isinstance(file, str) and not library_of(file))
    if not is_own or kind.__repr__ is not object.__repr__:
        return {}
    slots = [name for owner in kind.__mro__ for name in vars(owner).get("__slots__", ())]
    found = {name: getattr(value, name) for name in slots if hasattr(value, name)}
    found.update(getattr(value, "__dict__", {}))
    return {name: each for name, each in found.items() if not str(name).startswith("_")}


class _BoundedRepr(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlevel = 4
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = 10
        self.maxstring = self.maxother = 120
        self._enclosing: list[int] = []

    def repr1(self, x: object, level: int) -> str:
        found = list(_public_attributes(x).items())
        if not found:
            return super().repr1(x, level)
        if level <= 0 or id(x) in self._enclosing:
            return f"{type(x).__qualname__}(...)"
        self._enclosing.append(id(x))
        listed: list[str] = []
        for name, each in found:
            if len(listed) == _MAX_ATTRIBUTES or sum(map(len, listed)) > _MAX_CHARS:
                listed.append("...")
                break
            listed.append(f"{name}={self.repr1(each, level - 1)}")
        self._enclosing.pop()
        text = ", ".join(listed)
        return f"{type(x).__qualname__}({text if len(text) <= _MAX_CHARS else text[:_MAX_CHARS] + '...'})"


def are_shown(value: object) -> bool:
    return bool(_public_attributes(value))


def describe(value: object) -> str | None:
    return _BoundedRepr().repr(value) if are_shown(value) else None
