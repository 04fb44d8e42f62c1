import { Cell, type CellOptions } from './cell.ts'
import type { Loss } from './protocol.ts'
import { resultOf } from './result.ts'
import type { Seat } from './seat.ts'
import { restartNotice } from './snapshots/notice.ts'
import type { Found, SnapshotStore } from './snapshots/store.ts'
import { KernelError } from './types.ts'

/** Each attempt leaves out the value that killed the one before. */
const MAX_FATAL_VALUES = 3

/** What the host knows of a shell's past. */
export interface Past extends Found {
  /** Why the last interpreter ended. */
  cause?: string
  /** The variables as of the last finished cell. */
  names: string[]
  /** That cell's count, if this process ran it. */
  finished?: number
  /** Why that cell has no snapshot, if that is known. */
  unsaved?: string
  /** The values that killed the kernel when it restored them. */
  fatal: string[]
}

export interface Recovered {
  names: string[]
  lost: Loss[]
  notice?: string
}

/**
 * Runs `preload` and then the restore in a new seat. Returns nothing when the seat died or the caller gave up, and
 * then another seat may try again.
 */
export async function recover(
  seat: Seat,
  past: Past,
  source: { preload?: string; store?: SnapshotStore; remarks: string[] },
  options: CellOptions,
): Promise<Recovered | undefined> {
  const preloaded = source.preload ? await preload(seat, source.preload, options) : []
  if (!preloaded) return undefined
  if (!past.used) return { names: preloaded, lost: [] }
  const { store } = source
  const manifest = store?.latest
  const remarks = past.problem ? [past.problem] : []
  const reasons = new Map(manifest?.skipped.map(({ name, reason }) => [name, reason]))
  let names = preloaded
  let restored: string[] = []
  if (store && manifest) {
    let failure = past.fatal.length > MAX_FATAL_VALUES ? 'restoring it killed the interpreter again and again' : ''
    if (!failure) {
      const job = { type: 'restore', head: manifest.head, skip: past.fatal } as const
      const cell = new Cell(seat, job, { ...options, fetch: hash => store.readChunk(hash) })
      await cell.finished
      const { done } = cell
      if (!done || done.outcome === 'interrupted') {
        // Only the kernel's own death, or a hang, speaks against the value.
        const toBlame = cell.interruption === 'timeout' || cell.death?.reached?.includes(cell.id)
        if (toBlame || cell.death?.cause.includes('out of memory')) past.fatal.push(cell.restoring ?? '')
        return undefined
      }
      if (done.outcome !== 'ok') failure = resultOf(cell).traceback.split('\n').at(-1)!.slice(0, 200)
      for (const { name, reason } of done.lost ?? []) reasons.set(name, reason)
      remarks.push(...cell.notes)
      names = done.names ?? names
      const present = new Set(names)
      if (!failure) restored = manifest.names.filter(name => present.has(name) && !reasons.has(name))
    }
    if (failure) remarks.push(`the snapshot could not be read: ${failure}`)
    if (failure || restored.length < manifest.names.length) {
      await store.flush()
      remarks.push(`the snapshot ${await store.keep()}`)
    }
    if (past.finished !== undefined && past.finished > manifest.count) {
      remarks.push(`the snapshot is older than the last cell: what cells after ${manifest.count} changed is lost`)
    } else if (past.finished === undefined && past.behind) {
      remarks.push(`the snapshot is older than the last cell: a cell after ${manifest.count} had begun`)
    }
  }
  if (past.unsaved) remarks.push(`the last save failed: ${past.unsaved}`)
  const back = new Set([...restored, ...preloaded.filter(name => !reasons.has(name))])
  const saved = new Set(manifest?.names)
  const unexplained = (name: string) =>
    store ? (saved.has(name) ? 'not restored' : 'not in the snapshot') : 'snapshots are off'
  const lost = [...new Set([...past.names, ...saved, ...reasons.keys()])]
    .filter(name => !back.has(name))
    .map(name => ({
      name,
      reason: preloaded.includes(name) ? 'preload made it anew' : (reasons.get(name) ?? unexplained(name)),
    }))
  const restart = { cause: past.cause, restored, lost, asOf: manifest?.count, remarks: [...remarks, ...source.remarks] }
  return { names, lost, notice: restartNotice(restart) }
}

async function preload(seat: Seat, code: string, options: CellOptions): Promise<string[] | undefined> {
  const cell = new Cell(seat, { type: 'run', code, count: 0, value: 'repr' }, options)
  await cell.finished
  if (cell.done?.outcome === 'ok') return cell.done.names ?? []
  if (cell.neverBegan || cell.interruption === 'abort') return undefined
  const { stderr, traceback } = resultOf(cell)
  const details = [stderr, traceback].filter(Boolean).join('\n')
  throw new KernelError(`The preload code failed, so the cell was not run. Correct the preload key.\n${details}`)
}
