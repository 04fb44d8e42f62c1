import { createHash } from 'node:crypto'
import type { Loss, SnapshotLimits } from '../../../src/protocol/frames.ts'
import { MAX_CHUNK_BYTES } from '../../../src/protocol/limits.ts'
import { captureDirectories, type Directories } from '../directory.ts'
import { savedOrigin } from '../project/bindings.ts'
import { briefly } from '../traceback.ts'
import { propertyOf, variableNames } from '../variables.ts'
import { Encoder } from './encode.ts'
import { FORMAT, Unsupported, VERSION } from './format.ts'
import type { Bytes, Entry, Head } from './format.ts'

const INLINE_BYTES = 32 * 1024
/** Bytes of JSON. In base64 the head stays under 1 MiB. */
const HEAD_BYTES = 700 * 1024
const PAGE_BYTES = 400 * 1024

export interface Capture {
  entries: Entry<Uint8Array>[]
  skipped: Loss[]
  directories: Directories
}

export interface Chunk {
  hash: string
  data: Buffer
}

/** Symbols and classes go first, so that they never depend on a large value that holds them too. */
function rank(value: unknown): number {
  return typeof value === 'symbol' ? 0 : typeof value === 'function' ? 1 : 2
}

export function capture(limits: SnapshotLimits): Capture {
  const encoder = new Encoder(limits)
  const result: Capture = { entries: [], skipped: [], directories: captureDirectories() }
  const variables = variableNames().map(name => ({ name, property: propertyOf(name) }))
  for (const { name, property } of variables.sort((a, b) => rank(a.property.value) - rank(b.property.value))) {
    try {
      if (!('value' in property)) throw new Unsupported('a getter')
      result.entries.push({ ...encoder.encode(name, property.value), origin: savedOrigin(name, property.value) })
    } catch (error) {
      result.skipped.push({ name, reason: briefly(error) })
    }
  }
  return result
}

const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)

function* store(bytes: Uint8Array, inline: boolean): Generator<Chunk, Bytes> {
  if (inline) return bufferOf(bytes).toString('base64')
  const chunks: string[] = []
  for (let start = 0; start < bytes.length; start += MAX_CHUNK_BYTES) {
    // Hashed only now: this may be a view of a live array, and what is sent must match its name.
    const data = bufferOf(bytes.subarray(start, start + MAX_CHUNK_BYTES))
    const hash = createHash('sha256').update(data).digest('hex')
    chunks.push(hash)
    yield { hash, data }
  }
  return { size: bytes.length, chunks }
}

function sizeOf({ batches, buffers }: Entry<Uint8Array>): number {
  return [...batches, ...buffers].reduce((sum, bytes) => sum + bytes.length, 0)
}

/** Whether `pack` could yield a chunk. It errs towards yes. */
export function needsChunks({ entries }: Capture): boolean {
  if (entries.some(entry => sizeOf(entry) > INLINE_BYTES)) return true
  const overhead = ({ name, modules, origin, buffers }: Entry<Uint8Array>): number =>
    Buffer.byteLength(JSON.stringify([name, modules, origin])) + 80 + 8 * buffers.length
  return entries.reduce((sum, entry) => sum + sizeOf(entry) * 1.34 + overhead(entry), 0) > HEAD_BYTES
}

/** Yields the chunks one by one, and returns the head. */
export function* pack({ entries, directories }: Capture): Generator<Chunk, string> {
  const stored: Entry[] = []
  for (const entry of entries) {
    const inline = sizeOf(entry) <= INLINE_BYTES
    const packed: Entry = { ...entry, batches: [], buffers: [] }
    for (const bytes of entry.batches) packed.batches.push(yield* store(bytes, inline))
    for (const bytes of entry.buffers) packed.buffers.push(yield* store(bytes, inline))
    stored.push(packed)
  }

  const groups: Entry[][] = [[]]
  let room = HEAD_BYTES
  for (const entry of stored) {
    const size = Buffer.byteLength(JSON.stringify(entry)) + 1
    if (size > room) {
      groups.push([])
      room = PAGE_BYTES
    }
    groups.at(-1)!.push(entry)
    room -= size
  }
  const head: Head = { format: FORMAT, version: VERSION, ...directories, entries: groups.shift()!, pages: [] }
  for (const page of groups) head.pages.push(yield* store(Buffer.from(JSON.stringify(page)), false))
  return Buffer.from(JSON.stringify(head)).toString('base64')
}
