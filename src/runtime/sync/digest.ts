import { createHash } from 'node:crypto'
import { closeSync, fdatasync, fstatSync, readSync, type Stats } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { ignore } from '../../support/waiting.ts'
import { type FileEntry, LATEST_MICROSECONDS } from './entries.ts'
import type { Node } from './nodes.ts'
import type { Pace } from './pace.ts'
import { isSettled, LOCAL_STEP_MS, sameStamp, type Stamp } from './stamps.ts'
import { readStart, type Workspace } from './workspace.ts'

/** A larger file is read again only for a good reason. */
export const CHEAP_BYTES = 4 << 20
/** Linux writes a changed page to the disk well within this time. */
const DIRTY_MS = 60_000
const ARRAY_OR_DATABASE = /\.(npy|dat|bin|raw|mmap|memmap|arrow|mdb|db|sqlite3?)(-shm)?$/i
const COMPRESSED = /\.(png|jpe?g|gif|webp|ico|mp[34]|ogg|flac|pdf|woff2?|zip|t?gz|xz|zst|bz2|whl|jar|parquet)$/i

const sample = Buffer.alloc(512)

export const flushToDisk = promisify(fdatasync)

export interface Digest {
  entry: FileEntry
  stats: Stats
  /** Any later write will change its stamp. */
  isSettled: boolean
  /** It looks like the files that programs change through memory, which sends no event. */
  mayBeMapped: boolean
}

/** `amongMany` says that there is no time to wait for the disk with each file. */
export async function digest(workspace: Workspace, node: Node, pace: Pace, amongMany = false): Promise<Digest> {
  const { path, isLocal, stamp } = node
  const { fd, stats } = workspace.open(path)
  try {
    if (stats.size > CHEAP_BYTES && isLocal && !isSettled(stats.ctimeMs, true)) await sleep(LOCAL_STEP_MS + 2)
    // `mtimeMs` is rounded, and can lie in the next second.
    const microseconds = Number(fstatSync(fd, { bigint: true }).mtimeNs / 1000n)
    const settled = isSettled(stats.ctimeMs, isLocal)
    const mayBeMapped = looksMapped(fd, stats, path, stamp)
    const mayBeDirty = isLocal && !sameStamp(stats, stamp) && Date.now() - stats.ctimeMs < DIRTY_MS
    // This makes its pages clean, so that the next write through memory moves its time.
    if (mayBeMapped && mayBeDirty && (!amongMany || ARRAY_OR_DATABASE.test(path))) await flushToDisk(fd).catch(ignore)
    const hash = createHash('sha256')
    for await (const data of readStart(fd, stats.size)) {
      hash.update(data)
      if (pace.isDue) await pace.giveWay()
    }
    const mtime = Math.min(Math.max(microseconds, 0), LATEST_MICROSECONDS)
    const mode = (stats.mode & 0o777) | 0o400
    const entry: FileEntry = { kind: 'file', mode, size: stats.size, mtime, hash: hash.digest('hex') }
    return { entry, stats, isSettled: settled, mayBeMapped }
  } finally {
    closeSync(fd)
  }
}

/** `stamp` is the one that it had before. */
export function looksMapped(fd: number, stats: Stats, path: string, stamp?: Stamp): boolean {
  if ((stats.mode & 0o222) === 0 || stats.size === 0 || COMPRESSED.test(path)) return false
  const changedInPlace = stamp?.ino === stats.ino && stamp.size === stats.size && stamp.mtimeMs !== stats.mtimeMs
  if (changedInPlace || ARRAY_OR_DATABASE.test(path)) return true
  return sample.subarray(0, readSync(fd, sample, 0, sample.length, 0)).includes(0)
}
