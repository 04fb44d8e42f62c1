"""TCP connections over the host's stream: out to its proxy, and in to a cell's server. This end only moves bytes."""

import errno
import os
import select
import socket
from binascii import a2b_base64, b2a_base64
from typing import Literal

from .frames import TunnelData, TunnelDial, TunnelSignal
from .reactor import Reactor, Source
from .streams import BufferedSocket, HostOutput

MAX_PROXY_CLIENTS = 64
LOOPBACK = ((socket.AF_INET, "127.0.0.1"), (socket.AF_INET6, "::1"))


class Tunnels:
    def __init__(self, reactor: Reactor, host: HostOutput) -> None:
        self.reactor = reactor
        self.host = host
        self.open: dict[int, Tunnel | Dial] = {}

    def receive(self, frame: TunnelData | TunnelSignal | TunnelDial) -> None:
        if frame["type"] == "tunnel-dial":
            Dial(self, frame["tunnel"], frame["port"])
        elif tunnel := self.open.get(frame["tunnel"]):
            tunnel.receive(frame)

    def tell(self, kind: Literal["tunnel-open", "tunnel-ack", "tunnel-close"], number: int) -> None:
        self.host.send({"type": kind, "tunnel": number})

    def end(self, number: int) -> None:
        del self.open[number]
        self.tell("tunnel-close", number)


class Tunnel:
    def __init__(self, tunnels: Tunnels, number: int, connected: socket.socket) -> None:
        self._tunnels = tunnels
        self._number = number
        self._waiting = tunnels.host.waiting_tunnels
        connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket = BufferedSocket(
            tunnels.reactor, connected, lambda: number not in self._waiting, self._on_data, lambda: tunnels.end(number)
        )
        tunnels.open[number] = self
        tunnels.tell("tunnel-open", number)

    def receive(self, frame: TunnelData | TunnelSignal) -> None:
        if frame["type"] == "tunnel-ack":
            self._waiting.discard(self._number)
        elif frame["type"] == "tunnel-data":
            self._socket.on_drained = lambda: self._tunnels.tell("tunnel-ack", self._number)
            self._socket.write(a2b_base64(frame["data"]))
        else:
            self._socket.close()
            self._waiting.discard(self._number)
            del self._tunnels.open[self._number]

    def _on_data(self, data: bytes) -> None:
        self._waiting.add(self._number)
        self._tunnels.host.send(
            {"type": "tunnel-data", "tunnel": self._number, "data": b2a_base64(data, newline=False).decode()}
        )


class Dial(Source):
    """A connection that the host has asked for, until it is made. A server whose backlog is full makes it wait."""

    def __init__(self, tunnels: Tunnels, number: int, port: int) -> None:
        self._tunnels = tunnels
        self._number = number
        self._port = port
        self._addresses = iter(LOOPBACK)
        tunnels.open[number] = self
        self._try_next_address()

    def receive(self, frame: TunnelData | TunnelSignal) -> None:
        """The host sends nothing before `tunnel-open`, except that it gives up."""
        self._tunnels.reactor.sources.discard(self)
        self._socket.close()
        del self._tunnels.open[self._number]

    def interest(self) -> int:
        return select.POLLOUT

    def ready(self, events: int) -> None:
        self._tunnels.reactor.sources.discard(self)
        if self._socket.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
            self._socket.close()
            self._try_next_address()
        else:
            Tunnel(self._tunnels, self._number, self._socket)

    def _try_next_address(self) -> None:
        for family, address in self._addresses:
            try:
                self._socket = socket.socket(family)
            except OSError:
                continue
            self._socket.setblocking(False)
            if self._socket.connect_ex((address, self._port)) in (0, errno.EINPROGRESS):
                self.fd = self._socket.fileno()
                self._tunnels.reactor.sources.add(self)
                return
            self._socket.close()
        self._tunnels.end(self._number)


class Proxy(Source):
    """The port that `HTTP_PROXY` names. The host decides where its connections go."""

    def __init__(self, tunnels: Tunnels, bypass: str) -> None:
        self._tunnels = tunnels
        self._opened = 0
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=256)
        self._listener.setblocking(False)
        self.fd = self._listener.fileno()
        self.port: int = self._listener.getsockname()[1]
        address = f"http://127.0.0.1:{self.port}"
        for name, value in {"http_proxy": address, "https_proxy": address, "no_proxy": bypass}.items():
            os.environ[name] = os.environ[name.upper()] = value
        tunnels.reactor.sources.add(self)

    def interest(self) -> int:
        numbers = self._tunnels.open
        # The tunnels that the host has dialled have far higher numbers.
        is_full = len(numbers) >= MAX_PROXY_CLIENTS and sum(n <= self._opened for n in numbers) >= MAX_PROXY_CLIENTS
        return 0 if is_full else select.POLLIN

    def ready(self, events: int) -> None:
        try:
            client, _ = self._listener.accept()
        except OSError:
            return
        self._opened += 1
        Tunnel(self._tunnels, self._opened, client)
