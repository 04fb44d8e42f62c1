import { join } from 'node:path'
import { listFolder, type StorageServices } from './file-system.ts'

const BLOCK_BYTES = 4096

/** What a file of that size takes on most file systems. A folder counts as one block. */
export function diskCost(bytes: number): number {
  return Math.max(1, Math.ceil(bytes / BLOCK_BYTES)) * BLOCK_BYTES
}

/** What these files and folders take together. A file counts once, however many links it has. */
export async function diskUsage(paths: string[], services: StorageServices): Promise<number> {
  const { fs, log } = services
  const costs = new Map<number, number>()
  const visit = async (path: string): Promise<void> => {
    const found = await fs.promises.lstat(path).catch(log.failureUnlessMissing('measure snapshotDir'))
    if (!found) return
    costs.set(found.ino, diskCost(found.size))
    if (found.isDirectory()) await Promise.all((await listFolder(services, path)).map(name => visit(join(path, name))))
  }
  await Promise.all(paths.map(visit))
  return [...costs.values()].reduce((sum, cost) => sum + cost, 0)
}
