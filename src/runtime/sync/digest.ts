import { createHash } from 'node:crypto'
import { closeSync, fdatasync, type Stats } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { ignore } from '../../support/waiting.ts'
import { type FileEntry, LATEST_MICROSECONDS } from './entries.ts'
import type { Pace } from './pace.ts'
import { isSettled, LOCAL_STEP_MS } from './stamps.ts'
import { readStart, type Workspace } from './workspace.ts'

/** A larger file is read again only for a good reason. */
export const CHEAP_BYTES = 4 << 20
/** Linux writes a changed page to the disk well within this time. */
const DIRTY_MS = 60_000
/** Arrays and databases, which programs keep mapped. */
const MAPPED_NAME = /\.(npy|dat|bin|raw|mmap|memmap|arrow|mdb|db|sqlite3?)(-shm)?$/i

export const flushToDisk = promisify(fdatasync)

export interface Digest {
  entry: FileEntry
  stats: Stats
  /** Any later write will change its stamp. */
  isSettled: boolean
  /** It is binary and writable, as the files are that programs change through memory, which sends no event. */
  mayBeMapped: boolean
}

export function mayBeMapped(start: Buffer, mode: number, path: string): boolean {
  return (mode & 0o222) !== 0 && (start.includes(0) || MAPPED_NAME.test(path))
}

export async function digest(workspace: Workspace, path: string, isLocal: boolean, pace: Pace): Promise<Digest> {
  const { fd, stats } = workspace.open(path)
  try {
    if (stats.size > CHEAP_BYTES && isLocal && !isSettled(stats.ctimeMs, true)) await sleep(LOCAL_STEP_MS + 2)
    const settled = isSettled(stats.ctimeMs, isLocal)
    // This makes its pages clean, so that the next write through memory moves its time.
    if (isLocal && MAPPED_NAME.test(path) && Date.now() - stats.ctimeMs < DIRTY_MS) await flushToDisk(fd).catch(ignore)
    const hash = createHash('sha256')
    let mapped: boolean | undefined
    for await (const data of readStart(fd, stats.size)) {
      mapped ??= mayBeMapped(data, stats.mode, path)
      hash.update(data)
      if (pace.isDue) await pace.giveWay()
    }
    const mtime = Math.min(Math.max(Math.floor(stats.mtimeMs * 1000), 0), LATEST_MICROSECONDS)
    const mode = (stats.mode & 0o777) | 0o400
    const entry: FileEntry = { kind: 'file', mode, size: stats.size, mtime, hash: hash.digest('hex') }
    return { entry, stats, isSettled: settled, mayBeMapped: mapped ?? false }
  } finally {
    closeSync(fd)
  }
}
