"""The frames that the supervisor reads or writes. src/protocol/frames.ts defines them all."""

import json
from typing import Literal, TypedDict


class ProxySettings(TypedDict):
    bypass: str


class _EnvironmentOptions(TypedDict, total=False):
    certificates: str


class EnvironmentSettings(_EnvironmentOptions):
    contained: bool
    keep: list[str]


class _InitOptions(TypedDict, total=False):
    environment: EnvironmentSettings
    proxy: ProxySettings
    watchPorts: bool
    memoryBytes: int


class Init(_InitOptions):
    type: Literal["init"]
    maxOutputBytes: int
    spillAfterBytes: int


class _CommandOptions(TypedDict, total=False):
    background: bool
    program: str
    environment: dict[str, str]


class Command(_CommandOptions):
    options: list[str]
    entry: str
    remedy: str


class Open(TypedDict):
    type: Literal["open"]
    shell: str
    kernel: str
    command: Command
    sharesProcess: bool
    save: bool
    shared: bool


class Close(TypedDict):
    type: Literal["close"]
    shell: str
    kill: bool


class _CellRequestOptions(TypedDict, total=False):
    code: str


class CellRequest(_CellRequestOptions):
    type: Literal["run", "restore", "interrupt"]
    shell: str
    cell: str


class ForShell(TypedDict):
    type: Literal["tools", "reply"]
    shell: str


class _ForTransferOptions(TypedDict, total=False):
    bytes: int


class ForTransfer(_ForTransferOptions):
    type: Literal["accept", "ack", "drop", "data"]
    transfer: str


class TunnelData(TypedDict):
    type: Literal["tunnel-data"]
    tunnel: int
    data: str


class TunnelSignal(TypedDict):
    type: Literal["tunnel-open", "tunnel-ack", "tunnel-close"]
    tunnel: int


class TunnelDial(TypedDict):
    type: Literal["tunnel-dial"]
    tunnel: int
    port: int


class _CommandRequestOptions(TypedDict, total=False):
    stdin: str


class CommandRequest(_CommandRequestOptions):
    type: Literal["command"]
    command: str
    script: str
    directory: str
    defaults: dict[str, str]
    environment: dict[str, str]
    keepBytes: int
    graceMs: int


class CommandStop(TypedDict):
    type: Literal["command-stop"]
    command: str


class CommandData(TypedDict):
    type: Literal["command-output"]
    command: str
    stream: str
    skipped: int
    data: str
    spilled: bool


class _CommandEndOptions(TypedDict, total=False):
    code: int
    signal: int
    problem: str
    notes: list[str]
    processLimit: bool
    memoryLimit: bool


class CommandEnd(_CommandEndOptions):
    type: Literal["command-end"]
    command: str


class Listening(TypedDict):
    type: Literal["listening"]
    ports: list[int]
    firstEphemeral: int


class Blocked(TypedDict):
    by: Literal["cell"]
    began: bool


class _DoneOptions(TypedDict, total=False):
    blocked: Blocked
    processLimit: bool
    memoryLimit: bool


class Done(_DoneOptions):
    type: Literal["done"]
    cell: str
    outcome: str


class KernelOutput(TypedDict):
    type: Literal["output"]
    cell: str
    stream: str
    text: str


class InOrder(TypedDict):
    """A frame that must not pass the text that its cell printed before it."""

    type: Literal["figure", "display", "clear", "flush"]
    cell: str


class TransferEvent(TypedDict):
    type: Literal["offer", "transfer-open", "transfer-close", "snapshot"]
    transfer: str


class Chunk(TypedDict):
    type: Literal["chunk"]
    bytes: int


class Ready(TypedDict):
    type: Literal["ready"]
    version: int
    spillDir: str
    proxyPort: int | None


class _ExitOptions(TypedDict, total=False):
    code: int
    signal: int
    problem: str


class Exit(_ExitOptions):
    type: Literal["exit"]
    kernel: str
    outOfMemory: bool
    cells: list[str]


class Output(TypedDict):
    type: Literal["output"]
    shell: str
    stream: str
    text: str
    bytes: int
    spilled: bool


class NotBegun(TypedDict):
    type: Literal["not-begun"]
    cell: str


class KernelOpen(TypedDict):
    type: Literal["open"]
    shell: str
    save: bool
    shared: bool


class Released(TypedDict):
    type: Literal["released"]
    cell: str


ForTunnel = TunnelData | TunnelSignal | TunnelDial
FromHost = Init | Open | Close | CellRequest | ForShell | ForTransfer | ForTunnel | CommandRequest | CommandStop
# What a kernel claims to send. Any other frame of a kernel goes to the host unread.
FromKernel = Done | KernelOutput | InOrder | TransferEvent | Chunk
OfCommand = CommandData | CommandEnd
ToHost = Ready | Exit | Output | Done | NotBegun | TransferEvent | TunnelData | TunnelSignal | Listening | OfCommand
ToKernel = KernelOpen | Released

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def encode(frame: ToHost | ToKernel) -> bytes:
    return _encode(frame).encode("utf-8", "replace") + b"\n"
