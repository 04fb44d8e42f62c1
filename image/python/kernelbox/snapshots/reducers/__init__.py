"""Pickles the types that pickle refuses, or would bring back changed."""

from typing import Any


def reduce(value: object) -> Any:
    """A pickle reduction, or NotImplemented."""
    return NotImplemented
