// Tells from a file's status, without reading it, whether it may have changed.
import { type PathLike, type Stats, statfsSync } from 'node:fs'
import { LOCAL_ON_LINUX } from '../visibility/search.ts'

export type Stamp = Pick<Stats, 'ino' | 'size' | 'mtimeMs' | 'ctimeMs' | 'mode'>

export const LOCAL_STEP_MS = 25
const COARSE_STEP_MS = 2000

export function stampOf({ ino, size, mtimeMs, ctimeMs, mode }: Stats): Stamp {
  return { ino, size, mtimeMs, ctimeMs, mode }
}

export function sameStamp(a: Stamp | undefined, b: Stamp | undefined): boolean {
  if (!a || !b) return false
  return a.ctimeMs === b.ctimeMs && a.mtimeMs === b.mtimeMs && a.size === b.size && a.ino === b.ino && a.mode === b.mode
}

/** Until the clock of the file system has moved on, a file can change again and keep this time. */
export function isSettled(timeMs: number, isLocal: boolean): boolean {
  return Math.abs(Date.now() - timeMs) > (isLocal && timeMs % 1000 !== 0 ? LOCAL_STEP_MS : COARSE_STEP_MS)
}

/** On any other file system, a folder can change with no event and no new time. */
export function isLocalDisk(path: PathLike): boolean {
  const { type } = statfsSync(path)
  return process.platform === 'linux' ? LOCAL_ON_LINUX.has(type) : type === statfsSync('/').type
}
