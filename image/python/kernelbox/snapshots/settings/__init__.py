"""State that lives inside modules, such as a random seed or pandas' options."""

from ...shell import Shell

#: The labels that are applied before the variables are loaded.
EARLY: set[str] = set()


def note_defaults() -> None:
    """Called once, at the kernel's start."""


def capture(shell: Shell) -> dict[str, object]:
    """What differs from the defaults, by label."""
    return {}


def apply(shell: Shell, label: str, value: object) -> None:
    """`None` stands for the default."""
