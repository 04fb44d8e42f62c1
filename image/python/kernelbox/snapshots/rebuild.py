"""Stored pickles call this function. Its name and this module's are part of the format."""

from typing import Any, NoReturn


def namespace() -> NoReturn:
    """Stands for the shell's variables. The unpickler puts its own function in its place."""
    raise NotImplementedError


class Namespace:
    """Takes the place of a function's globals while it is pickled."""

    def __reduce__(self) -> Any:
        return namespace, ()
