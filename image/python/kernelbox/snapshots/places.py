"""Where a shell keeps the value of each name in a snapshot. Names that begin with `#` are not shown to anyone."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from __dsh__ import shared

from ..absent import ABSENT
from ..shell import NUMBERED, SHARED_PREFIX, Shell

HIDDEN = "#"
OUTPUT = "#Out "
INPUT = "#In "
SETTING = "#setting "
#: `_` while it holds what a cell assigned, and not the last value.
UNDERSCORE = "#_"
RECENT = ("_", "__", "___")


class Places:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        #: By name, the state of modules at the last save.
        self.settings: dict[str, object] = {}
        #: The names of the cells whose code is saved.
        self.inputs: set[str] = set()

    def get(self, name: str) -> Any:
        shell = self._shell
        if name.startswith(SETTING):
            return self.settings.get(name, ABSENT)
        if name.startswith(INPUT):
            inputs, count = shell.interpreter.inputs, number_of(name)
            return inputs[count] if name in self.inputs and count < len(inputs) else ABSENT
        holder, key = self._holder(name)
        value = holder.get(key, ABSENT)
        return ABSENT if shell.interpreter.hidden.get(key, ABSENT) is value and holder is shell.namespace else value

    def set(self, name: str, value: Any) -> None:
        if name.startswith(SETTING):
            self.settings[name] = value
        elif name.startswith(INPUT):
            self._shell.interpreter.set_input(number_of(name), value)
        else:
            holder, key = self._holder(name)
            holder[key] = value

    def delete(self, name: str) -> None:
        if not name.startswith((SETTING, INPUT)):
            holder, key = self._holder(name)
            holder.pop(key, None)
            if holder is self._shell.namespace and key in self._shell.interpreter.hidden:  # Such as `In`.
                holder[key] = self._shell.interpreter.hidden[key]

    def recent_outputs(self) -> dict[str, int]:
        """The cells whose values `_`, `__` and `___` hold."""
        interpreter = self._shell.interpreter
        counts = {id(interpreter.outputs[count]): count for count in islice(reversed(interpreter.outputs), len(RECENT))}
        held = {name: id(interpreter.hidden.get(name, ABSENT)) for name in RECENT}
        return {name: counts[identity] for name, identity in held.items() if identity in counts}

    def output_aliases(self) -> Iterator[int]:
        """The id of a value in `Out`, once for each further reference that the shell has to it under such a name."""
        namespace, interpreter = self._shell.namespace, self._shell.interpreter
        recent = self.recent_outputs()
        for name, value in list(interpreter.hidden.items()):
            if name in recent or ((count := output_count(name)) and interpreter.outputs.get(count) is value):
                yield from [id(value)] * (2 if namespace.get(name) is value else 1)

    def _holder(self, name: str) -> tuple[dict[Any, Any], Any]:
        if name.startswith(OUTPUT):
            return self._shell.interpreter.outputs, number_of(name)
        if name.startswith(SHARED_PREFIX):
            return vars(shared), name.removeprefix(SHARED_PREFIX)
        return self._shell.namespace, "_" if name == UNDERSCORE else name


def number_of(name: str) -> int:
    return int(name.partition(" ")[2])


def output_count(name: str) -> int | None:
    """3 for `_3`."""
    numbered = NUMBERED.fullmatch(name) if name[:1] == "_" else None
    return int(numbered[2]) if numbered and not numbered[1] else None


def label_of(name: str) -> str:
    """What the model would call a hidden name."""
    if name.startswith((OUTPUT, INPUT)):
        return f"{name[1:].partition(' ')[0]}[{number_of(name)}]"
    return name.removeprefix(SETTING).removeprefix(HIDDEN)
