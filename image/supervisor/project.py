"""Gives a command the project's environment that cells have. python/for_command.py prepares it, which is slow."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from typing import TypedDict

from .kernels import PAYLOAD

_LAST_ANSWER = f"{PAYLOAD}/project.json"


class Answer(TypedDict):
    variables: dict[str, str]
    notes: list[str]
    # The answer holds while these paths keep their times, for each command that does not match `unless`.
    times: dict[str, int | None]
    unless: str | None


def enter(script: str) -> list[str]:
    """Changes this process's environment, so it is only for a keeper. Returns notes."""
    if "KERNELBOX_VENVS" not in os.environ:
        return []
    answer = _remembered(script) or _prepare(script)
    del os.environ["KERNELBOX_VENVS"]
    os.environ.update(answer["variables"])
    return answer["notes"]


def _remembered(script: str) -> Answer | None:
    with suppress(OSError, ValueError), open(_LAST_ANSWER, "rb") as file:
        answer: Answer = json.load(file)
        is_current = all(_time_of(path) == time for path, time in answer["times"].items())
        if is_current and not (answer["unless"] and re.search(answer["unless"], script)):
            return {**answer, "notes": []}
    return None


def _time_of(path: str) -> int | None:
    try:
        return os.stat(path).st_mtime_ns
    except OSError:
        return None


def _prepare(script: str) -> Answer:
    command = [sys.executable, f"{PAYLOAD}/python/for_command.py"]
    done = subprocess.run(command, input=script.encode(), capture_output=True, check=False)
    try:
        line = done.stdout.splitlines()[-1]
        answer: Answer = json.loads(line)
    except (IndexError, ValueError):
        why = done.stderr.decode(errors="replace")[-200:].strip() or f"exit status {done.returncode}"
        note = f"The project's environment could not be prepared: {why}"
        return {"variables": {}, "notes": [note], "times": {}, "unless": None}
    # A keeper that reads half of it only prepares again.
    with suppress(OSError), open(_LAST_ANSWER, "wb") as file:
        file.write(line)
    return answer
