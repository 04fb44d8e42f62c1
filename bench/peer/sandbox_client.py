"""Drives llm-sandbox's interactive Docker session from the host, and answers one JSON request a line."""

import json
import re
import sys
import time
from contextlib import closing
from typing import Any

from llm_sandbox import InteractiveSandboxSession  # type: ignore[import-not-found]

Answer = dict[str, Any]

# The session returns only text, in which IPython has printed the value after its prompt.
_PROMPT = re.compile(r"Out\[\d+\]: \n?")


class Client:
    _session: Any = None

    def start(self, image: str, limits: dict[str, Any]) -> Answer:
        began = time.perf_counter()
        # The image is ready, so the session need not make a venv and upgrade pip.
        self._session = InteractiveSandboxSession(image=image, runtime_configs=limits, skip_environment_setup=True)
        self._session.open()
        return {"ms": _since(began), "id": self._session.container.id}

    def run(self, code: str) -> Answer:
        began = time.perf_counter()
        result = self._session.run(code)
        ms = _since(began)
        if result.exit_code:
            return {"error": result.stdout + result.stderr}
        stdout, value, *_ = [*_PROMPT.split(result.stdout, maxsplit=1), ""]
        return {"ms": ms, "stdout": stdout.removesuffix("\n"), "value": value.removesuffix("\n"), "figures": 0}

    def close(self) -> None:
        if self._session:
            self._session.close()


def _since(began: float) -> float:
    return (time.perf_counter() - began) * 1000


def main() -> None:
    # The container would outlive a benchmark that is interrupted.
    with closing(Client()) as client:
        for line in sys.stdin:
            request = json.loads(line)
            print(json.dumps(getattr(client, request.pop("do"))(**request)), flush=True)


main()
