"""Holds back what a background cell binds, until the cell that got it in the conversation."""

from collections.abc import Iterator
from contextlib import contextmanager

Namespace = dict[str, object]

_ABSENT = object()


class HeldVariables:
    def __init__(self) -> None:
        self._held: dict[int, tuple[Namespace, Namespace]] = {}

    @contextmanager
    def holding(self, job: int, namespace: Namespace) -> Iterator[None]:
        outside = dict(namespace)
        # One that had ended gave its variables to the next background cell, though only an ordinary cell is told.
        for owner, bound in self._held.values():
            if owner is namespace:
                namespace.update(bound)
        before = dict(namespace)
        try:
            yield
        finally:
            bound = {name: value for name, value in namespace.items() if before.get(name, _ABSENT) is not value}
            self._held[job] = namespace, bound
            namespace.clear()
            namespace.update(outside)

    def arrive(self, job: int, clashes: list[str]) -> None:
        """In a clash, the value from the ordinary cell stays."""
        namespace, bound = self._held.pop(job, ({}, {}))
        for name, value in bound.items():
            spare, number = f"{name}_background", 2
            while spare in namespace:
                spare, number = f"{name}_background{number}", number + 1
            namespace[spare if name in clashes else name] = value
