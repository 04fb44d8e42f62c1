"""Finds the variables that share much text. Saved apart, each would come back with a copy of its own."""

from collections import Counter
from typing import Any

_WORTH_SHARING_BYTES = 1 << 20
_BYTES_PER_TEXT = 50
#: Among many objects, only the long texts and one in this many are looked at.
_SAMPLE = 31
_MANY = 2000
_LONG = 4096


class SharedTexts:
    def __init__(self) -> None:
        self._first_holders: dict[int, int] = {}
        self._shared_bytes: Counter[tuple[int, int]] = Counter()

    def meet(self, objects: list[Any], holder: int) -> int:
        """Returns the size of the texts that it has looked at for the first time."""
        rate = _SAMPLE if len(objects) > _MANY else 1
        size = 0
        # The sample goes by address, so that it has the same texts for every holder.
        for text in [
            each for each in objects if type(each) in (str, bytes) and (len(each) > _LONG or not id(each) % rate)
        ]:
            first = self._first_holders.get(id(text))
            if first is None:
                self._first_holders[id(text)] = holder
                size += len(text)
            elif first != holder and len(text) > 1:
                self._shared_bytes[first, holder] += (len(text) + _BYTES_PER_TEXT) * (1 if len(text) > _LONG else rate)
        return size

    def sharers(self) -> list[tuple[int, int]]:
        return [pair for pair, size in self._shared_bytes.items() if size > _WORTH_SHARING_BYTES]
