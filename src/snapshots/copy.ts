// Copies a shell's snapshots for a fork. The source's owner may be changing its folder meanwhile.
import { join } from 'node:path'
import { PRIVATE_FOLDER, type StorageServices } from './file-system.ts'
import { History } from './history.ts'
import type { ShellFolder } from './shell-folder.ts'

/** A file that goes between the reading of a manifest and its use means that there is a newer manifest. */
const MAX_ATTEMPTS = 3

export type CopyOutcome =
  /** `asOf` is the cell whose snapshot the copy has. It is an earlier one if the wanted cell crashed or was not saved. */
  | { kind: 'copied'; asOf: number }
  /** The source has no snapshots, or no longer that one. */
  | { kind: 'expired' }
  /** The target has state of its own, and was left alone. */
  | { kind: 'target-exists' }

export async function copySnapshots(
  openSource: () => ShellFolder,
  openTarget: () => ShellFolder,
  count: number | undefined,
  services: StorageServices,
): Promise<CopyOutcome> {
  if (openTarget().exists) return { kind: 'target-exists' }
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const target = openTarget()
    let asOf: number | undefined
    try {
      asOf = await copyOnce(openSource(), target, count, services)
    } finally {
      if (asOf === undefined && target.exists) await target.remove()
    }
    if (asOf !== undefined) return { kind: 'copied', asOf }
  }
  return { kind: 'expired' }
}

async function copyOnce(
  source: ShellFolder,
  target: ShellFolder,
  wanted: number | undefined,
  { fs }: StorageServices,
): Promise<number | undefined> {
  const { manifest } = await source.read()
  if (!manifest) return undefined
  const { changes, stack } = manifest
  const own = wanted === undefined ? changes.length - 1 : changes.findIndex(change => change.count === wanted)
  const index = own >= 0 ? own : changes.findLastIndex(change => change.madeAfter < wanted!)
  if (index < 0) return undefined
  const kept = changes.slice(0, index + 1)
  const history = new History(Infinity, () => 0, kept)
  await fs.promises.mkdir(target.chunks.path, PRIVATE_FOLDER)
  for (const hash of new Set(kept.flatMap(change => change.parts.flatMap(part => part.chunks)))) {
    try {
      await fs.promises.link(join(source.chunks.path, hash), join(target.chunks.path, hash))
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
      if (history.newestChunks.has(hash)) return undefined
    }
  }
  const { count, madeAfter } = history.newest.summary
  const last = Math.max(wanted ?? stack.last, madeAfter)
  const cells = stack.cells.filter(cell => cell.count <= last)
  const copied = { last, top: wanted ?? stack.top, cells }
  await target.makeRoomFor(copied, history)
  await target.write(copied, history)
  if (last === madeAfter) target.markCurrent()
  return count
}
