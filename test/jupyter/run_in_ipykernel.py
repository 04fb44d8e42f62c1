"""Runs the cells of one JSON file in a real ipykernel, and writes to another what a notebook would then hold."""

import json
import os
import sys

from jupyter_client.manager import start_new_kernel


def run(client, code):
    outputs = []
    clears_at_next = False

    def collect(message):
        nonlocal clears_at_next
        kind, content = message["msg_type"], message["content"]
        if kind == "clear_output":
            clears_at_next = content["wait"]
            if not clears_at_next:
                outputs.clear()
        elif kind == "update_display_data":
            for output in outputs:
                if output.get("transient") == content["transient"]:
                    output["data"] = content["data"]
        elif kind in ("stream", "display_data", "execute_result", "error"):
            if clears_at_next:
                outputs.clear()
                clears_at_next = False
            outputs.append({"kind": kind, **content})

    reply = client.execute_interactive(code, output_hook=collect, allow_stdin=False, stop_on_error=False, timeout=150)
    pages = [each["data"]["text/plain"] for each in reply["content"].get("payload", ()) if each["source"] == "page"]
    return outputs + [{"kind": "stream", "name": "stdout", "text": page} for page in pages]


# What our own kernel puts in the environment must not change the one that it is compared with.
kept = ("HOME", "PATH", "LANG", "TMPDIR", "PYTHONHASHSEED", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")
manager, client = start_new_kernel(env={name: os.environ[name] for name in kept if name in os.environ})
with open(sys.argv[1]) as cells, open(sys.argv[2], "w") as results:
    json.dump([run(client, code) for code in json.load(cells)], results)
manager.shutdown_kernel(now=True)
