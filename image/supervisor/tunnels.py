"""The container's end of the proxy: it moves bytes, and the host decides where they go."""

import os
import select
import socket
from binascii import a2b_base64, b2a_base64
from typing import Literal

from .frames import TunnelData, TunnelSignal
from .reactor import Reactor, Source
from .streams import BufferedSocket, HostOutput

MAX_TUNNELS = 64


class Tunnel:
    def __init__(self, proxy: "Proxy", number: int, client: socket.socket) -> None:
        self._proxy = proxy
        self._number = number
        self._acknowledged = True
        self._socket = BufferedSocket(proxy.reactor, client, lambda: self._acknowledged, self._on_data, self._on_end)
        self._tell("tunnel-open")

    def receive(self, frame: TunnelData | TunnelSignal) -> None:
        if frame["type"] == "tunnel-ack":
            self._acknowledged = True
        elif frame["type"] == "tunnel-data":
            self._socket.on_drained = lambda: self._tell("tunnel-ack")
            self._socket.write(a2b_base64(frame["data"]))
        else:
            self._socket.close()
            del self._proxy.tunnels[self._number]

    def _on_data(self, data: bytes) -> None:
        self._acknowledged = False
        self._proxy.host.send(
            {"type": "tunnel-data", "tunnel": self._number, "data": b2a_base64(data, newline=False).decode()}
        )

    def _on_end(self) -> None:
        del self._proxy.tunnels[self._number]
        self._tell("tunnel-close")

    def _tell(self, kind: Literal["tunnel-open", "tunnel-ack", "tunnel-close"]) -> None:
        self._proxy.host.send({"type": kind, "tunnel": self._number})


class Proxy(Source):
    def __init__(self, reactor: Reactor, host: HostOutput, bypass: str) -> None:
        self.reactor = reactor
        self.host = host
        self.tunnels: dict[int, Tunnel] = {}
        self._opened = 0
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=256)
        self._listener.setblocking(False)
        self.fd = self._listener.fileno()
        address = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        for name, value in {"http_proxy": address, "https_proxy": address, "no_proxy": bypass}.items():
            os.environ[name] = os.environ[name.upper()] = value
        reactor.sources.add(self)

    def receive(self, frame: TunnelData | TunnelSignal) -> None:
        if tunnel := self.tunnels.get(frame["tunnel"]):
            tunnel.receive(frame)

    def interest(self) -> int:
        return select.POLLIN if len(self.tunnels) < MAX_TUNNELS else 0

    def ready(self, events: int) -> None:
        try:
            client, _ = self._listener.accept()
        except OSError:
            return
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._opened += 1
        self.tunnels[self._opened] = Tunnel(self, self._opened, client)
