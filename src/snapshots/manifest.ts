// The file that makes a set of chunks a shell's snapshots. docs/snapshot-format.md describes it.
import { createHash } from 'node:crypto'
import { z } from 'zod'
import type { ManifestProblem } from '../output/restart-notice.ts'
import type { StoredStack } from './cell-stack.ts'
import { applyChange, BEFORE_FIRST_CELL, type Bindings, type Change, Snapshot } from './snapshot.ts'

const FORMAT = 2
const HEADER = /^dsh-kernelbox snapshot (\d+) (\w+)\n/
/** A larger record is a file of its own, so that it is written only once. */
const MAX_INLINE_RECORD_BYTES = 4096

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

/** One change, as it is stored. With a `file`, the manifest has only that name. */
export interface LogRecord {
  json: string
  bytes: number
  file?: string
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

/** Leaves out the head and the skipped names where they are those of the change before. */
export function encodeRecord(change: Change, previous?: Change): LogRecord {
  const json = JSON.stringify({
    ...change,
    head: change.head === previous?.head ? undefined : change.head,
    skipped: change.skipped === previous?.skipped ? undefined : change.skipped,
  })
  const bytes = Buffer.byteLength(json)
  return { json, bytes, file: bytes > MAX_INLINE_RECORD_BYTES ? sha256(json) : undefined }
}

export function encodeManifest(stack: StoredStack, { records, prelude }: { records: LogRecord[]; prelude: number }) {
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
