/** Turns captured entries into the parts of a snapshot and their chunks. */
import { createHash } from 'node:crypto'
import { types } from 'node:util'
import type { Part } from '../../../src/protocol/frames.ts'
import { MAX_CHUNK_BYTES } from '../../../src/protocol/limits.ts'
import { type CapturedPart, sizeOf } from './capture.ts'
import type { Bytes, Entry, PartData } from './format.ts'

/** The most that an entry, and a part's list of entries, may take without going into chunks. */
const INLINE_ENTRY_BYTES = 8 * 1024
const INLINE_PART_BYTES = 16 * 1024
/** A restore gets all parts in one frame. Among very many names, each therefore has less room. */
const INLINE_TOTAL_BYTES = 4 * 2 ** 20
const ALWAYS_INLINE_BYTES = 256
const WITHOUT_TRANSFER_BYTES = 96 * 1024

export interface Chunk {
  hash: string
  data: Buffer
}

export const digestOf = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex')
const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
const { stringify } = JSON
export const toBase64Json = (value: unknown): string => Buffer.from(stringify(value)).toString('base64')

function* store(bytes: Uint8Array, inline: boolean): Generator<Chunk, Bytes> {
  if (inline) return bufferOf(bytes).toString('base64')
  const shared = types.isSharedArrayBuffer(bytes.buffer) || undefined
  const size = bytes.length
  const chunks: string[] = []
  for (let start = 0; start < size; start += MAX_CHUNK_BYTES) {
    // Hashed only now, and copied if a thread could write to it: what is sent must match its name.
    const view = bytes.subarray(start, start + MAX_CHUNK_BYTES)
    const data = shared ? Buffer.from(view) : bufferOf(view)
    const hash = digestOf(data)
    chunks.push(hash)
    yield { hash, data }
  }
  return { size, chunks, shared }
}

const hashesIn = (bytes: Bytes): string[] => (typeof bytes === 'string' ? [] : bytes.chunks)

function* packPart({ entries }: CapturedPart, nameCount: number): Generator<Chunk, Part> {
  const room = Math.max(ALWAYS_INLINE_BYTES, INLINE_TOTAL_BYTES / nameCount)
  const packed: Entry[] = []
  for (const entry of entries) {
    const inline = sizeOf(entry) <= INLINE_ENTRY_BYTES
    const copy: Entry = { ...entry, batches: [], buffers: [] }
    for (const bytes of entry.batches) copy.batches.push(yield* store(bytes, inline))
    for (const bytes of entry.buffers) copy.buffers.push(yield* store(bytes, inline))
    packed.push(copy)
  }
  const list = Buffer.from(stringify(packed))
  const isInline = list.length <= Math.min(INLINE_PART_BYTES, room * entries.length)
  const page = isInline ? undefined : yield* store(list, false)
  const all = [...packed.flatMap(({ batches, buffers }) => [...batches, ...buffers]), page ?? '']
  const data = toBase64Json((page ? { page } : { entries: packed }) satisfies PartData)
  return { names: entries.map(({ name }) => name), data, chunks: [...new Set(all.flatMap(hashesIn))] }
}

/** Yields the chunks one by one, and returns the parts. */
export function* pack(parts: CapturedPart[], nameCount: number): Generator<Chunk, Part[]> {
  const packed: Part[] = []
  for (const part of parts) packed.push(yield* packPart(part, nameCount))
  return packed
}

/** The parts, if they are small enough to need no transfer. */
export function packInline(parts: CapturedPart[], nameCount: number): Part[] | undefined {
  const entries = parts.flatMap(part => part.entries)
  if (entries.reduce((sum, entry) => sum + sizeOf(entry) + 100, 0) > WITHOUT_TRANSFER_BYTES / 2) return undefined
  const step = pack(parts, nameCount).next()
  const fits = step.done && step.value.reduce((sum, { data }) => sum + data.length, 0) <= WITHOUT_TRANSFER_BYTES
  return fits ? step.value : undefined
}
