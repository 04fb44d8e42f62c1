// The file that makes a set of chunks a shell's snapshots. docs/snapshot-format.md describes it.
import { createHash } from 'node:crypto'
import { z } from 'zod'
import type { ManifestProblem } from '../output/restart-notice.ts'
import type { Part } from '../protocol/frames.ts'
import { giveWay, inPieces } from '../support/slices.ts'
import type { StoredStack } from './cell-stack.ts'
import { applyChange, BEFORE_FIRST_CELL, type Bindings, type Change, Snapshot } from './snapshot.ts'

const FORMAT = 2
const HEADER = /^dsh-kernelbox snapshot (\d+) (\w+)\n/
/** A larger record is a file of its own, so that it is written only once. */
const MAX_INLINE_RECORD_BYTES = 4096

const LARGE_RECORD_BYTES = 2 ** 19
/** What JSON writes as it is, in one byte a character. */
const PLAIN = /^[ !#-[\]-~]*$/
const EMPTY_PART_BYTES = '{"names":[],"data":,"chunks":[]}'.length

const count = z.int().min(0)
const hash = z.string().regex(/^[\da-f]{64}$/)
const names = z.array(z.string())
const skipped = z.array(z.object({ name: z.string(), reason: z.string(), asOf: count.optional() }))

const version1 = z.object({ count, savedAt: z.number(), head: z.string(), chunks: z.array(hash), names, skipped })
const recordSchema = z.object({
  count,
  madeAfter: count,
  savedAt: z.number(),
  head: z.string().optional(),
  skipped: skipped.optional(),
  legacy: z.boolean().optional(),
  parts: z.array(z.object({ names, data: z.string(), chunks: z.array(hash) })),
  removed: names,
})
const version2 = z.object({
  stack: z.object({ last: count, top: count, cells: z.array(z.object({ count, below: count, before: count })) }),
  prelude: count.min(1),
  records: z.array(z.union([hash, recordSchema])).min(1),
})

/** With a `file`, the manifest has only that name. */
export interface EncodedRecord {
  json: string
  bytes: number
  file?: string
}

/** One change, as it is stored. It is encoded only for a write, since a commit cannot pause. */
export interface LogRecord {
  bytes: number
  encode(): Promise<EncodedRecord>
}

export interface Manifest {
  stack: StoredStack
  /** Oldest first. The first one has all of its snapshot. */
  changes: Change[]
  /** The records that it has in files. */
  files: string[]
}

export function sha256(data: string | Buffer): string {
  return createHash('sha256').update(data).digest('hex')
}

/** The size of its JSON, without making that. */
export function bytesOfPart({ names, data, chunks }: Part): number {
  const bytesOf = (text: string) => (PLAIN.test(text) ? text.length + 2 : Buffer.byteLength(JSON.stringify(text)))
  const listed = (texts: string[]) => texts.reduce((sum, text) => sum + bytesOf(text), Math.max(0, texts.length - 1))
  return EMPTY_PART_BYTES + listed(names) + bytesOf(data) + listed(chunks)
}

/** Leaves out the head and the skipped names where they are those of the change before. */
export function recordOf(change: Change, bytesOfParts: number, previous?: Change): LogRecord {
  const stored = {
    ...change,
    head: change.head === previous?.head ? undefined : change.head,
    skipped: change.skipped === previous?.skipped ? undefined : change.skipped,
  }
  const commas = Math.max(0, change.parts.length - 1)
  const bytes = Buffer.byteLength(JSON.stringify({ ...stored, parts: [] })) + bytesOfParts + commas
  let encoded: Promise<EncodedRecord> | undefined
  return { bytes, encode: () => (encoded ??= encode(stored, bytes)) }
}

async function encode(record: object, bytes: number): Promise<EncodedRecord> {
  if (bytes > LARGE_RECORD_BYTES) await giveWay()
  const json = JSON.stringify(record)
  if (bytes <= MAX_INLINE_RECORD_BYTES) return { json, bytes }
  const hash = createHash('sha256')
  for await (const piece of bytes > LARGE_RECORD_BYTES ? inPieces(json) : [json]) hash.update(piece)
  return { json, bytes, file: hash.digest('hex') }
}

export function encodeManifest(stack: StoredStack, records: EncodedRecord[], prelude: number): string {
  const listed = records.map(({ json, file }) => (file ? `"${file}"` : json))
  const body = `{"stack":${JSON.stringify(stack)},"prelude":${prelude},"records":[${listed.join()}]}`
  return `dsh-kernelbox snapshot ${FORMAT} ${sha256(body)}\n${body}`
}

/** Returns the manifest, or what is wrong with it. `readRecord` returns nothing for a file that is gone or damaged. */
export async function decodeManifest(
  text: string,
  readRecord: (file: string) => Promise<Buffer | undefined>,
): Promise<Manifest | ManifestProblem> {
  const [header = '', format, checksum] = HEADER.exec(text) ?? []
  if (Number(format) > FORMAT) return { kind: 'newer' }
  const body = text.slice(header.length)
  if (checksum !== sha256(body)) return { kind: 'damaged' }
  const json: unknown = JSON.parse(body)
  return (format === '1' ? fromVersion1(json) : await fromVersion2(json, readRecord)) ?? { kind: 'damaged' }
}

function fromVersion1(json: unknown): Manifest | undefined {
  const { data } = version1.safeParse(json)
  if (!data) return undefined
  const { names, chunks, ...summary } = data
  // The hidden name keeps the chunks even when there is no variable.
  const parts = [{ names: [...names, '#version 1'], data: '', chunks }]
  const change = { ...summary, madeAfter: data.count, legacy: true, parts, removed: [] }
  return { stack: { last: data.count, top: data.count, cells: [] }, changes: [change], files: [] }
}

async function fromVersion2(
  json: unknown,
  readRecord: (file: string) => Promise<Buffer | undefined>,
): Promise<Manifest | undefined> {
  const { data } = version2.safeParse(json)
  if (!data || data.prelude > data.records.length) return undefined
  const changes: Change[] = []
  for (const listed of data.records) {
    const file = typeof listed === 'string' && (await readRecord(listed))
    const record =
      typeof listed === 'string' ? file && recordSchema.safeParse(JSON.parse(file.toString())).data : listed
    if (!record) return undefined
    const previous = changes.at(-1) ?? BEFORE_FIRST_CELL
    changes.push({ head: previous.head, skipped: previous.skipped, ...record })
  }
  const bindings: Bindings = new Map()
  const prelude = changes.splice(0, data.prelude)
  for (const change of prelude) applyChange(bindings, change)
  const { summary, parts } = new Snapshot(prelude.at(-1)!, bindings)
  const files = data.records.filter(listed => typeof listed === 'string')
  return { stack: data.stack, changes: [{ ...summary, parts, removed: [] }, ...changes], files }
}
