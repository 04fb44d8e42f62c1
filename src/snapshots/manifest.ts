// The file that makes a set of chunks a snapshot. docs/snapshots.md describes it.
import { createHash } from 'node:crypto'
import { z } from 'zod'
import type { ManifestProblem } from '../output/restart-notice.ts'
import { snapshotFields } from '../protocol/frames.ts'

const FORMAT = 1
const HEADER = /^dsh-kernelbox snapshot (\d+) (\w+)\n/

const manifestSchema = z.object({ ...snapshotFields, savedAt: z.number() })
export type Manifest = z.output<typeof manifestSchema>

export function sha256(data: string | Buffer): string {
  return createHash('sha256').update(data).digest('hex')
}

export function encodeManifest(manifest: Manifest): string {
  const body = JSON.stringify(manifest)
  return `dsh-kernelbox snapshot ${FORMAT} ${sha256(body)}\n${body}`
}

/** Returns the manifest, or what is wrong with the snapshot. */
export function decodeManifest(text: string): Manifest | ManifestProblem {
  const [header = '', format, checksum] = HEADER.exec(text) ?? []
  if (Number(format) > FORMAT) return { kind: 'newer' }
  const body = text.slice(header.length)
  return (checksum === sha256(body) && manifestSchema.safeParse(JSON.parse(body)).data) || { kind: 'damaged' }
}
