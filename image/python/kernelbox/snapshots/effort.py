"""How much a save may take: little in the kernel itself, and as much as it needs in a fork."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from . import kinds

_QUICK_REFERENCES = 5000
_QUICK_OBJECTS = 600
_QUICK_BYTES = 64 << 10

T = TypeVar("T")


class Effort(Protocol):
    #: By label, why an earlier attempt ended there.
    fatal: dict[str, str]

    def begin(self, label: str | None) -> None:
        """The work that follows may crash or hang, and is then left out under this label."""

    def follow(self, references: int) -> None:
        """That many references are about to be followed."""

    def check(self, value: object) -> None:
        """This object is about to be pickled."""

    def expect(self, size: int) -> None:
        """At least that many bytes are about to be pickled."""

    def inline_room(self) -> int:
        """The size of the largest pickle that goes in the frame."""

    def inlined(self, size: int) -> None: ...

    def send(self, digest: str, chunk: memoryview) -> None: ...

    def failed(self, error: BaseException) -> None:
        """A value could not be saved."""

    def search(self, search: Callable[[], T]) -> T:
        """Runs a search through much of the process."""


class NeedsForkError(BaseException):
    """Not an `Exception`, which would count as the fault of a value."""


class QuickEffort:
    """Gives up before it would run anyone's code or take noticeable time."""

    def __init__(self) -> None:
        self.fatal: dict[str, str] = {}
        self._references = _QUICK_REFERENCES
        self._objects = _QUICK_OBJECTS
        self._bytes = _QUICK_BYTES

    def begin(self, label: str | None) -> None:
        self.follow(20)

    def follow(self, references: int) -> None:
        self._references -= references + 10
        if self._references < 0:
            raise NeedsForkError

    def check(self, value: object) -> None:
        self._objects -= 1
        if self._objects < 0 or not kinds.pickles_quietly(type(value)):
            raise NeedsForkError

    def expect(self, size: int) -> None:
        if size > self._bytes:
            raise NeedsForkError

    def inline_room(self) -> int:
        return self._bytes

    def inlined(self, size: int) -> None:
        self._bytes -= size

    def send(self, digest: str, chunk: memoryview) -> None:
        raise NeedsForkError

    def failed(self, error: BaseException) -> None:
        # A thread has changed the value meanwhile, or the kernel's own stack or memory was short.
        if isinstance(error, RuntimeError | MemoryError):
            raise NeedsForkError

    def search(self, search: Callable[[], T]) -> T:
        raise NeedsForkError
