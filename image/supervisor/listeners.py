"""Tells the host which TCP ports have a server. Listing them takes milliseconds, so most cells do without."""

import re
import time
from contextlib import suppress

from .streams import HostOutput

MAX_PORTS = 64
# Cells that follow each other faster than this share one look.
PAUSE_SECONDS = 0.1
_MAY_LISTEN = re.compile(r"\b(?:listen|bind|serve)|Server\b")
_LISTENING = re.compile(rb"^ *\d+: \w+:(\w+) \w+:\w+ 0A ", re.MULTILINE)
_SOCKETS_IN_USE = re.compile(rb"^(TCP6?): inuse (\d+)", re.MULTILINE)


def _read(*names: str) -> bytes:
    text = b""
    for name in names:
        with suppress(OSError), open(f"/proc/{name}", "rb") as file:
            text += file.read()
    return text


def _count_sockets() -> dict[str, int] | None:
    """By the name of their table. It takes microseconds. gVisor does not count, and says 0 for everything."""
    text = _read("net/sockstat", "net/sockstat6")
    if not text or text.startswith(b"sockets: used 0"):
        return None
    return {f"net/{table.decode().lower()}": int(count) for table, count in _SOCKETS_IN_USE.findall(text)}


class Listeners:
    def __init__(self, host: HostOutput, proxy_port: int | None) -> None:
        self._host = host
        self._proxy_port = proxy_port
        self._ports: list[int] = []
        self._sockets: dict[str, int] | None = None
        self._expects_change = False
        self._next_look = 0.0

    def cell_begins(self, code: str) -> None:
        self._expects_change = self._expects_change or bool(_MAY_LISTEN.search(code))

    def before_interrupt(self) -> None:
        """The interrupt may end the server that the cell is waiting in."""
        self._look()
        self._expects_change = bool(self._ports)

    def cell_ended(self) -> None:
        if self._expects_change or time.monotonic() >= self._next_look:
            self._look()

    def _look(self) -> None:
        sockets = _count_sockets()
        if sockets is None:
            self._list("net/tcp", "net/tcp6")
        elif self._expects_change or sockets != self._sockets:
            own = {"net/tcp": 1} if self._proxy_port else {}
            self._list(*(table for table, count in sockets.items() if count > own.get(table, 0)))
        self._sockets, self._expects_change = sockets, False
        self._next_look = time.monotonic() + PAUSE_SECONDS

    def _list(self, *tables: str) -> None:
        found = {int(port, 16) for port in _LISTENING.findall(_read(*tables))}
        ports = sorted(port for port in found if port != self._proxy_port)[:MAX_PORTS]
        if ports != self._ports:
            self._ports = ports
            first, *_ = _read("sys/net/ipv4/ip_local_port_range").split() or [b"32768"]
            self._host.send({"type": "listening", "ports": ports, "firstEphemeral": int(first)})
