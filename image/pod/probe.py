"""Tries what a pod can do: `python -I -S -c <this file> ROLE ...`. src/runtime/kubernetes/guards/agent.ts is the host.

`target NAME PORT SECONDS` is a probe pod's only process. It tells its name to whoever connects, until its time is up.
`agent PORT SECONDS` answers each line of JSON on stdin with one line. It judges nothing.
"""

import _thread
import errno
import json
import os
import select
import signal
import socket
import sys
import time
from contextlib import ExitStack, suppress

# How a packet filter says no. Any other error is a fault of the test itself.
REJECTIONS = (errno.ECONNREFUSED, errno.EHOSTUNREACH, errno.ENETUNREACH, errno.EACCES, errno.EPERM)
# TCP repeats a lost packet only after a second, and one lost packet must not look like a policy.
REPEAT_SECONDS = 0.05
NAME_SECONDS = 5
STACK_BYTES = 64 * 1024


def listen(port: int) -> socket.socket:
    if socket.has_dualstack_ipv6():
        return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True, backlog=1024)
    return socket.create_server(("", port), backlog=1024)


def be_target(name: str, port: int) -> None:
    server = listen(port)
    while True:
        with suppress(OSError), server.accept()[0] as peer:
            peer.send(name.encode())


def dial(address: str, port: int, seconds: float, ask_name: bool) -> dict[str, object]:
    """The system completes a connection by itself, so a busy process at either end cannot make it look dropped."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    began = time.monotonic()
    attempts: list[socket.socket] = []
    with ExitStack() as stack:
        while not attempts or time.monotonic() < began + seconds:
            attempt = stack.enter_context(socket.socket(family))
            attempt.setblocking(False)
            attempts.append(attempt)
            code = attempt.connect_ex((address, port))
            if code == errno.EINPROGRESS:
                settled = select.select([], attempts, [], REPEAT_SECONDS)[1]
                if not settled:
                    continue
                attempt = settled[0]
                code = attempt.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR)
            if code in REJECTIONS:
                return {"outcome": "rejected"}
            if code:
                raise OSError(code, os.strerror(code))
            ms = (time.monotonic() - began) * 1000
            attempt.settimeout(NAME_SECONDS)
            return {"outcome": "reached", "ms": ms, "name": attempt.recv(256).decode("latin-1") if ask_name else ""}
    return {"outcome": "dropped"}


def count_tasks(most: int) -> int:
    """Starts idle threads until the container has `most` tasks, or may have no more. They end with this process."""
    tasks = 0
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError):
            tasks += len(os.listdir(f"/proc/{pid}/task"))
    never = _thread.allocate_lock()
    never.acquire()
    with suppress(ValueError):  # Some systems need a larger stack.
        _thread.stack_size(STACK_BYTES)
    with suppress(RuntimeError):
        while tasks < most:
            _thread.start_new_thread(never.acquire, ())
            tasks += 1
    return tasks


def be_agent(port: int) -> None:
    server = None
    for request in map(json.loads, sys.stdin):
        answer: object = {}
        try:
            if request["do"] == "listen":
                server = server or listen(port)
            elif request["do"] == "dial":
                answer = dial(request["address"], port, request["ms"] / 1000, request["askName"])
            elif request["do"] == "count":
                answer = {"tasks": count_tasks(request["most"])}
            else:
                return
        except OSError as error:
            answer = {"error": str(error)}
        print(json.dumps(answer), flush=True)


def main() -> None:
    role, *names, port, seconds = sys.argv[1:]
    # A container's first process gets only the signals that it handles.
    for number in (signal.SIGTERM, signal.SIGALRM):
        signal.signal(number, lambda *_: os._exit(0))
    signal.alarm(int(seconds))
    if role == "target":
        be_target(names[0], int(port))
    else:
        be_agent(int(port))
    os._exit(0)  # At once, whatever the threads do.


main()
