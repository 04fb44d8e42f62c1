// The frames of docs/protocol.md. The host validates with the schemas, and the JavaScript kernel imports the types.
import { z } from 'zod'
import type { EmbeddedFile } from './embedded.ts'
import {
  MAX_CELLS_IN_KERNEL,
  MAX_CHUNK_BYTES,
  MAX_CHUNKS,
  MAX_FRAME_BYTES,
  MAX_KEPT_COMMAND_BYTES,
  MAX_LISTED_PORTS,
  MAX_NAMES,
  MAX_NOTES,
  MAX_TUNNEL_PIECE_BYTES,
  PROTOCOL_VERSION,
} from './limits.ts'

/** `z.array(item).max(n)` would first describe every wrong item, which takes seconds and gigabytes for millions. */
function list<Item extends z.ZodType>(item: Item, max: number) {
  return z.transform((value, context) => {
    const items: z.output<Item>[] = []
    if (Array.isArray(value) && value.length <= max) {
      for (const each of value) {
        const parsed = item.safeParse(each)
        if (!parsed.success) break
        items.push(parsed.data)
      }
      if (items.length === value.length) return items
    }
    context.issues.push({ code: 'custom', input: undefined })
    return z.NEVER
  })
}

const id = z.string().max(64)
const count = z.int().min(0)
const port = z.int().min(1).max(65_535)
const hash = z.string().regex(/^[\da-f]{64}$/)
const clipped = (length: number) => z.string().transform(text => text.slice(0, length).toWellFormed())
const base64 = (bytes: number) => z.string().max(Math.ceil(bytes / 3) * 4)
const names = list(clipped(200), MAX_NAMES)
const losses = list(z.object({ name: clipped(200), reason: clipped(200) }), MAX_NAMES)
const frame = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape })

const hashes = list(hash, MAX_CHUNKS)
// A clipped name would be another variable's, or none that the kernel knows.
const exactNames = list(z.string(), 2 * MAX_NAMES)
const part = z.object({ names: exactNames, data: z.string(), chunks: hashes })

export const snapshotFields = {
  count,
  head: z.string(),
  parts: list(part, 2 * MAX_NAMES),
  removed: exactNames,
  skipped: list(z.object({ name: z.string(), reason: clipped(200) }), MAX_NAMES),
}

const supervisorFrames = [
  frame('ready', { version: z.literal(PROTOCOL_VERSION), spillDir: clipped(1024), proxyPort: port.nullish() }),
  frame('exit', {
    kernel: id,
    code: z.int().optional(),
    signal: z.int().optional(),
    outOfMemory: z.boolean(),
    cells: list(id, MAX_CELLS_IN_KERNEL),
    problem: clipped(1000).optional(),
  }),
  frame('output', {
    shell: id,
    stream: z.enum(['stdout', 'stderr', 'background', 'display', 'return', 'traceback']),
    text: z.string(),
    bytes: count.optional(),
    spilled: z.boolean().optional(),
  }),
  frame('not-begun', { cell: id }),
  frame('listening', { ports: list(port, MAX_LISTED_PORTS), firstEphemeral: count }),
  frame('command-output', {
    command: id,
    stream: z.enum(['stdout', 'stderr']),
    skipped: count.max(2 ** 40),
    data: base64(MAX_KEPT_COMMAND_BYTES),
    spilled: z.boolean(),
  }),
  frame('command-end', {
    command: id,
    code: count.max(255).optional(),
    signal: count.max(255).optional(),
    problem: clipped(1000).optional(),
    notes: list(clipped(500), MAX_NOTES).optional(),
    processLimit: z.boolean().optional(),
    memoryLimit: z.boolean().optional(),
  }),
  frame('tunnel-open', { tunnel: count }),
  frame('tunnel-data', { tunnel: count, data: base64(MAX_TUNNEL_PIECE_BYTES) }),
  frame('tunnel-ack', { tunnel: count }),
  frame('tunnel-close', { tunnel: count }),
] as const

const displayHandle = { id: id.optional(), update: z.boolean().optional() }

const kernelFrames = [
  frame('opened', { shell: id }),
  frame('figure', {
    cell: id,
    mediaType: z.enum(['image/png', 'image/jpeg']),
    data: z.string(),
    smaller: z.string().optional(),
    ofDisplay: z.boolean().optional(),
    ...displayHandle,
  }),
  frame('withdraw', { cell: id, figure: count }),
  frame('display', {
    cell: id,
    rich: z
      .object({ mediaType: z.enum(['text/html', 'text/markdown', 'image/svg+xml']), source: clipped(MAX_FRAME_BYTES) })
      .optional(),
    text: clipped(2 ** 16),
    isValue: z.boolean().optional(),
    ...displayHandle,
  }),
  frame('clear', { cell: id, wait: z.boolean() }),
  frame('call', { cell: id, call: z.int(), name: z.string().max(1024), arguments: z.unknown() }),
  frame('cancel', { cell: id, call: z.int() }),
  frame('restoring', { cell: id, name: clipped(200) }),
  frame('done', {
    cell: id,
    outcome: z.enum(['ok', 'exception', 'interrupted', 'invalid-output']),
    names: names.optional(),
    missing: clipped(200).optional(),
    notes: list(clipped(500), MAX_NOTES).optional(),
    lost: losses.optional(),
    leftAlone: names.optional(),
    blocked: z.object({ by: z.enum(['cell', 'save']), began: z.boolean() }).optional(),
    processLimit: z.boolean().optional(),
    memoryLimit: z.boolean().optional(),
  }),
  frame('snapshot', { transfer: id.optional(), shell: id, base: count.optional(), ...snapshotFields }),
  frame('unsaved', { shell: id, count, reason: clipped(200) }),
  frame('offer', { transfer: id, shell: id, count }),
  frame('chunk', { transfer: id, bytes: count.max(MAX_CHUNK_BYTES) }),
  frame('transfer-open', { transfer: id }),
  frame('transfer-close', { transfer: id }),
  frame('fetch', { transfer: id, cell: id, hash }),
] as const

export const containerFrameSchema = z.discriminatedUnion('type', [...supervisorFrames, ...kernelFrames])

type ContainerLine = z.output<typeof containerFrameSchema>

/** What the host reads. A chunk's `payload` is the bytes that follow its line. */
export type ContainerFrame =
  Exclude<ContainerLine, { type: 'chunk' }> | (Extract<ContainerLine, { type: 'chunk' }> & { payload: Buffer })

/** What a kernel writes. The supervisor merges a kernel's `output` with what the shell printed. */
export type KernelFrame =
  | z.output<(typeof kernelFrames)[number]>
  | { type: 'output'; cell: string; stream: 'return' | 'traceback'; text: string }

/** A variable that is not in a snapshot, or that did not come back from one. */
export type Loss = z.output<typeof losses>[number]

/** Variables that are saved together. Names that begin with `#` are the kernel's own. */
export type Part = z.output<typeof part>

/** A tool as a kernel binds it. Types are Python source text. */
export interface BoundTool {
  name: string
  /** The description, the parameters' descriptions, and the definitions of the types that the signature names. */
  doc: string
  /** The parameters that Python can name, all keyword-only. */
  parameters: { name: string; type: string; required: boolean }[]
  /** Whether the signature ends in `**kwargs`. */
  open: boolean
  returns: string
  /**
   * Its place under `mcp`: the names that the prompt and `dir()` show, and the server's own spelling,
   * which `getattr` accepts too. A tool with a place leaves the flat `dir()`.
   */
  mcp?: { server: string; tool: string; rawServer: string; rawTool: string }
}

/** The supervisor runs `program ...options entry`. */
export interface KernelCommand {
  /** Without one, the supervisor's own Python. */
  program?: string
  options: string[]
  /** Variables for the kernel, where the sandbox does not have them already. */
  environment?: Record<string, string>
  /** A path in the `image` folder. */
  entry: string
  /** What to do when the program is missing. */
  remedy: string
  /** It gives way to the other kernels, for CPU time and when memory runs out. */
  background?: boolean
}

export interface SnapshotLimits {
  /** Absent where memory has no limit. */
  memoryBytes?: number
  snapshotMaxBytes: number
  snapshotMaxEntryBytes: number
}

/** The variables that a background cell has bound or changed, for the shell that started it. */
export interface Merge {
  head: string
  parts: Part[]
  /** The names that the shell may have changed too. Where it has, the incoming value is bound to `spare`. */
  clashes: { name: string; spare: string }[]
  /** Those names as the background cell found them, if that is known. */
  earlier: Part[]
}

export interface Run {
  type: 'run'
  code: string
  count: number
  value: 'repr' | 'json'
  directory?: string
  saveAll?: boolean
  /** Keeps the value out of the history, where it would change the saved form of the variables that it holds. */
  forgetValue?: boolean
  /** In place of code. */
  merge?: Merge
}

interface Restore {
  type: 'restore'
  head: string
  parts: Part[]
  count: number
  skip: string[]
  undo?: { leave: string[] }
  /** The only code that will run. Large variables that it cannot reach are left out. */
  onlyFor?: string
}

/** What a kernel can be asked to run. */
export type JobSpec = Run | Restore

export type TransferAnswer =
  | { type: 'accept'; transfer: string; known: string[] }
  | { type: 'ack'; transfer: string }
  | { type: 'drop'; transfer: string }
  | { type: 'data'; transfer: string; bytes?: number; error?: string }

/** What a kernel reads: the frames of the host that the supervisor passes on. */
export type KernelRequest =
  | (SnapshotLimits & { type: 'init'; pythonImpl: string })
  | { type: 'open'; shell: string; save: boolean; shared: boolean }
  | { type: 'close'; shell: string; kill: boolean }
  | { type: 'tools'; shell: string; tools: BoundTool[] }
  | (JobSpec & { shell: string; cell: string })
  | { type: 'interrupt'; shell: string; cell: string }
  | {
      type: 'reply'
      shell: string
      call: number
      value?: unknown
      error?: string
      summary?: string
      embedded?: EmbeddedFile[]
    }
  | TransferAnswer

export type Request<Type extends KernelRequest['type']> = Extract<KernelRequest, { type: Type }>

interface SupervisorSettings {
  version: number
  proxy?: { bypass: string }
  /** `certificates` are to be trusted. The variables in `keep` are the user's, and stay as they are. */
  environment?: { contained: boolean; certificates?: string; keep: string[] }
  /** Asks for `listening` frames. */
  watchPorts?: boolean
  maxOutputBytes: number
  spillAfterBytes: number
}

/** The supervisor runs `bash -c script`. */
interface CommandFrame {
  type: 'command'
  command: string
  script: string
  directory: string
  stdin?: string
  /** Variables, where the sandbox does not have them already. */
  defaults: Record<string, string>
  environment: Record<string, string>
  /** How much of the end of each stream the host keeps. */
  keepBytes: number
  /** Between SIGTERM and SIGKILL, and between the exit of bash and giving up on its pipes. */
  graceMs: number
}

/** What the host writes. */
export type HostFrame =
  | Exclude<KernelRequest, { type: 'init' | 'open' }>
  | (Request<'init'> & SupervisorSettings)
  | (Request<'open'> & { kernel: string; command: KernelCommand; sharesProcess: boolean })
  | CommandFrame
  | { type: 'command-stop'; command: string }
  | { type: 'tunnel-dial'; tunnel: number; port: number }
  | { type: 'tunnel-data'; tunnel: number; data: string }
  | { type: 'tunnel-ack' | 'tunnel-close'; tunnel: number }

export type Frame<Type extends ContainerFrame['type']> = Extract<ContainerFrame, { type: Type }>
