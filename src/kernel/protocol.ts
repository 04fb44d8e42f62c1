// The frames of docs/protocol.md.
import { z } from 'zod'
import type { Language } from '../config.ts'
import type { BoundTool } from './catalogue/types.ts'

export const PROTOCOL_VERSION = 1
export const MAX_FRAME_BYTES = 16 * 2 ** 20
export const MAX_CHUNK_BYTES = 512 * 2 ** 10
/** The name in a `call` frame that asks for a subagent's answer. */
export const DELEGATE = '__dsh__.delegate'

const id = z.string().max(64)
const count = z.int().min(0)
const hash = z.string().regex(/^[\da-f]{64}$/)
const upTo = (length: number) => z.string().transform(text => text.slice(0, length).toWellFormed())
const base64 = (bytes: number) => z.string().max(Math.ceil(bytes / 3) * 4)
const names = z.array(upTo(200)).max(50_000)
const losses = z.array(z.object({ name: upTo(200), reason: upTo(200) })).max(50_000)
const frame = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape })

export const snapshotFields = { count, head: z.string(), chunks: z.array(hash).max(200_000), names, skipped: losses }

export const boxFrameSchema = z.discriminatedUnion('type', [
  frame('ready', { version: z.literal(PROTOCOL_VERSION), spillDir: upTo(1024) }),
  frame('opened', { shell: id }),
  frame('exit', {
    kernel: id,
    code: z.int().optional(),
    signal: z.int().optional(),
    outOfMemory: z.boolean(),
    cells: z.array(id),
    problem: upTo(1000).optional(),
  }),
  frame('output', {
    shell: id,
    stream: z.enum(['stdout', 'stderr', 'background', 'return', 'traceback']),
    text: z.string(),
    bytes: count.optional(),
    spilled: z.boolean().optional(),
  }),
  frame('figure', { cell: id, mediaType: z.enum(['image/png', 'image/jpeg']), data: z.string() }),
  frame('call', { cell: id, call: z.int(), name: z.string().max(1024), arguments: z.unknown() }),
  frame('cancel', { cell: id, call: z.int() }),
  frame('restoring', { cell: id, name: upTo(200) }),
  frame('done', {
    cell: id,
    outcome: z.enum(['ok', 'exception', 'interrupted', 'invalid-output']),
    names: names.optional(),
    missing: upTo(200).optional(),
    notes: z.array(upTo(500)).optional(),
    lost: losses.optional(),
    processLimit: z.boolean().optional(),
    memoryLimit: z.boolean().optional(),
  }),
  frame('snapshot', { link: id.optional(), shell: id, ...snapshotFields }),
  frame('unsaved', { shell: id, count, reason: upTo(200) }),
  frame('offer', { link: id, shell: id, count }),
  frame('chunk', { link: id, data: base64(MAX_CHUNK_BYTES) }),
  frame('link', { link: id }),
  frame('unlink', { link: id }),
  frame('fetch', { link: id, cell: id, hash }),
  frame('tunnel-open', { tunnel: count }),
  frame('tunnel-data', { tunnel: count, data: base64(2 ** 18) }),
  frame('tunnel-ack', { tunnel: count }),
  frame('tunnel-close', { tunnel: count }),
])

export type BoxFrame = z.output<typeof boxFrameSchema>
export type Frame<Type extends BoxFrame['type']> = Extract<BoxFrame, { type: Type }>
export type Loss = z.output<typeof losses>[number]

export type Job =
  | { type: 'run'; code: string; count: number; value: 'repr' | 'json'; directory?: string }
  | { type: 'restore'; head: string; skip: string[] }

export type HostFrame =
  | {
      type: 'init'
      version: number
      pythonImpl: string
      nodePath: string
      proxy?: { bypass: string }
      memoryBytes?: number
      maxOutputBytes: number
      spillAfterBytes: number
      snapshotMaxBytes: number
      snapshotMaxEntryBytes: number
    }
  | { type: 'open'; shell: string; kernel: string; language: Language; save: boolean; shared: boolean }
  | { type: 'close'; shell: string; kill: boolean }
  | { type: 'tools'; shell: string; tools: BoundTool[] }
  | (Job & { shell: string; cell: string })
  | { type: 'interrupt'; shell: string; cell: string }
  | ({ type: 'reply'; shell: string; call: number } & ({ value: unknown } | { error: string }))
  | { type: 'accept'; link: string; known: string[] }
  | { type: 'ack' | 'drop'; link: string }
  | ({ type: 'data'; link: string } & ({ data: string } | { error: string }))
  | { type: 'tunnel-data'; tunnel: number; data: string }
  | { type: 'tunnel-ack' | 'tunnel-close'; tunnel: number }

export const MAX_JSON_DEPTH = 100

/** Deeper JSON would overflow the stack of whoever serialises it next. */
export function isTooDeep(value: unknown, room = MAX_JSON_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false
  return room === 0 || Object.values(value).some(each => isTooDeep(each, room - 1))
}
