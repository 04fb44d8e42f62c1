"""The frames that this kernel reads and writes. src/protocol/frames.ts defines them all."""

from typing import Any, Literal, TypedDict

MAX_FRAME_BYTES = 16 << 20
MAX_NAMES = 20_000
MAX_NOTES = 100

Outcome = Literal["ok", "exception", "interrupted"]
ValueFormat = Literal["repr", "json"]
Stream = Literal["display", "return", "traceback"]


class Loss(TypedDict):
    name: str
    reason: str


class Parameter(TypedDict):
    name: str
    type: str
    required: bool


class McpPlace(TypedDict):
    server: str
    tool: str
    rawServer: str
    rawTool: str


class _ToolOptions(TypedDict, total=False):
    mcp: McpPlace


class BoundTool(_ToolOptions):
    name: str
    doc: str
    parameters: list[Parameter]
    open: bool
    returns: str


class _InitOptions(TypedDict, total=False):
    memoryBytes: int


class Init(_InitOptions):
    type: Literal["init"]
    pythonImpl: str
    snapshotMaxBytes: int
    snapshotMaxEntryBytes: int


class Open(TypedDict):
    type: Literal["open"]
    shell: str
    save: bool
    shared: bool


class Close(TypedDict):
    type: Literal["close"]
    shell: str


class Tools(TypedDict):
    type: Literal["tools"]
    shell: str
    tools: list[BoundTool]


class Part(TypedDict):
    names: list[str]
    data: str
    chunks: list[str]


class Clash(TypedDict):
    name: str
    spare: str


class Merge(TypedDict):
    head: str
    parts: list[Part]
    clashes: list[Clash]
    earlier: list[Part]


class _RunOptions(TypedDict, total=False):
    directory: str
    saveAll: bool
    forgetValue: bool
    merge: Merge


class Run(_RunOptions):
    type: Literal["run"]
    shell: str
    cell: str
    code: str
    count: int
    value: ValueFormat


class Undo(TypedDict):
    leave: list[str]


class _RestoreOptions(TypedDict, total=False):
    undo: Undo
    onlyFor: str


class Restore(_RestoreOptions):
    type: Literal["restore"]
    shell: str
    cell: str
    head: str
    parts: list[Part]
    count: int
    skip: list[str]


class Stop(TypedDict):
    type: Literal["interrupt", "released"]
    cell: str


class Answer(TypedDict, total=False):
    value: Any
    summary: str
    embedded: list[dict[str, Any]]
    error: str


class Reply(Answer):
    type: Literal["reply"]
    call: int


class _TransferAnswerOptions(TypedDict, total=False):
    known: list[str]
    bytes: int
    error: str


class TransferAnswer(_TransferAnswerOptions):
    type: Literal["accept", "ack", "drop", "data"]


Request = Init | Open | Close | Tools | Run | Restore | Stop | Reply | TransferAnswer


class Opened(TypedDict):
    type: Literal["opened"]
    shell: str


class Output(TypedDict):
    type: Literal["output"]
    cell: str
    stream: Stream
    text: str


class DisplayHandle(TypedDict, total=False):
    id: str
    update: bool


class _FigureOptions(DisplayHandle, total=False):
    ofDisplay: bool
    smaller: str


class Figure(_FigureOptions):
    type: Literal["figure"]
    cell: str
    mediaType: str
    data: str


class Rich(TypedDict):
    mediaType: str
    source: str


class _DisplayOptions(DisplayHandle, total=False):
    rich: Rich
    isValue: bool


class Display(_DisplayOptions):
    type: Literal["display"]
    cell: str
    text: str


class Clear(TypedDict):
    type: Literal["clear"]
    cell: str
    wait: bool


class Flush(TypedDict):
    type: Literal["flush"]
    cell: str


class Withdraw(TypedDict):
    type: Literal["withdraw"]
    cell: str
    figure: int


class Call(TypedDict):
    type: Literal["call"]
    cell: str
    call: int
    name: str
    arguments: dict[str, Any]


class Cancel(TypedDict):
    type: Literal["cancel"]
    cell: str
    call: int


class Restoring(TypedDict):
    type: Literal["restoring"]
    cell: str
    name: str


class Blocked(TypedDict):
    by: Literal["cell"]
    began: bool


class Report(TypedDict, total=False):
    """The parts of `done` that not every cell has."""

    names: list[str]
    missing: str
    notes: list[str]
    lost: list[Loss]
    leftAlone: list[str]
    blocked: Blocked


class Done(Report):
    type: Literal["done"]
    cell: str
    outcome: Outcome


class _SnapshotOptions(TypedDict, total=False):
    transfer: str
    base: int


class Snapshot(_SnapshotOptions):
    type: Literal["snapshot"]
    shell: str
    count: int
    head: str
    parts: list[Part]
    removed: list[str]
    skipped: list[Loss]


class Unsaved(TypedDict):
    type: Literal["unsaved"]
    shell: str
    count: int
    reason: str


class Offer(TypedDict):
    type: Literal["offer"]
    transfer: str
    shell: str
    count: int


class TransferOpen(TypedDict):
    type: Literal["transfer-open"]
    transfer: str


class Chunk(TypedDict):
    type: Literal["chunk"]
    transfer: str
    bytes: int


class Fetch(TypedDict):
    type: Literal["fetch"]
    transfer: str
    cell: str
    hash: str


CellFrame = Output | Figure | Display | Clear | Flush | Withdraw | Call | Cancel | Restoring | Done
KernelFrame = Opened | CellFrame | Snapshot | Unsaved | Offer | TransferOpen | Chunk | Fetch
