"""
Drives ipykernel with jupyter_client, and answers one JSON request a line.

It times the work itself, so the peer never pays for the attach stream or for loading its client. It also avoids the
client's slow conveniences: the fixed waits of `wait_for_ready`, and the event loop behind `execute_interactive`.
"""

import json
import sys
import time
from contextlib import suppress
from queue import Empty
from typing import Any

Answer = dict[str, Any]


class Peer:
    def __init__(self) -> None:
        import zmq  # type: ignore[import-not-found]
        from jupyter_client.manager import KernelManager  # type: ignore[import-not-found]

        # Kishu reads the kernel's id from the file's name.
        self._manager = KernelManager(transport="ipc", ip="/tmp/kernel", connection_file="/tmp/kernel-bench.json")
        self._context = zmq.Context()
        # By default a client retries only every 100 ms while the kernel starts.
        self._context.setsockopt(zmq.RECONNECT_IVL, 5)

    def start(self) -> Answer:
        began = time.perf_counter()
        self._manager.start_kernel(stdout=sys.stderr)
        self._client = self._manager.client(context=self._context)
        self._client.start_channels(stdin=False, hb=False, control=False)
        # Output is lost until the subscription has reached the kernel.
        while True:
            self._client.kernel_info()
            self._client.shell_channel.get_msg(timeout=60)
            with suppress(Empty):
                self._client.iopub_channel.get_msg(timeout=0.005)
                return {"ms": _since(began)}

    def run(self, code: str, interrupt_after_ms: float | None = None, silent: bool = False) -> Answer:
        """With `interrupt_after_ms`, it interrupts that long after the first output, and times from there."""
        began = time.perf_counter()
        request = self._client.execute(code, silent=silent, allow_stdin=False, stop_on_error=False)
        answer: Answer = {"value": "", "figures": 0}
        stdout = []
        while True:
            message = self._client.iopub_channel.get_msg(timeout=120)
            kind, content = message["msg_type"], message["content"]
            if message["parent_header"].get("msg_id") != request:
                continue
            if kind == "execute_result":
                answer["value"] = content["data"]["text/plain"]
            elif kind == "display_data":
                answer["figures"] += "image/png" in content["data"]
            elif kind == "error":
                answer["error"] = f"{content['ename']}: {content['evalue']}"
            elif kind == "stream" and content["name"] == "stdout":
                stdout.append(content["text"])
                if interrupt_after_ms is not None:
                    time.sleep(interrupt_after_ms / 1000)
                    interrupt_after_ms, began = None, time.perf_counter()
                    self._manager.interrupt_kernel()
            elif kind == "status" and content["execution_state"] == "idle":
                break
        status = self._client.shell_channel.get_msg(timeout=120)["content"]["status"]
        return {**answer, "status": status, "ms": _since(began), "stdout": "".join(stdout).removesuffix("\n")}

    def memory(self) -> Answer:
        """Of the kernel's process alone."""
        with open(f"/proc/{self._manager.provisioner.pid}/status") as status:
            fields = dict(line.split(":", 1) for line in status)
        return {"bytes": int(fields["RssAnon"].split()[0]) * 1024}


def _since(began: float) -> float:
    return (time.perf_counter() - began) * 1000


def main() -> None:
    print("{}", flush=True)
    peer = Peer()
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps(getattr(peer, request.pop("do"))(**request)), flush=True)


main()
