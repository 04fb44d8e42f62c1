import { join } from 'node:path'
import { z } from 'zod'
import { type CopyOutcome, copySnapshots } from './copy.ts'
import { diskCost } from './disk-usage.ts'
import { listFolder, PRIVATE_FILE, PRIVATE_FOLDER } from './file-system.ts'
import type { FolderLock } from './lock.ts'
import { type FolderServices, ShellFolder } from './shell-folder.ts'
import { SnapshotStore } from './store.ts'

/** A cell's own folder, and those of its snapshots. */
const FOLDERS = 4

const resultsSchema = z.object({
  /** What it bound or changed. `before` is the fingerprint of that name in the snapshot that it began with. */
  changed: z.array(z.object({ name: z.string(), before: z.string().optional() })),
  unsaved: z.array(z.object({ name: z.string(), reason: z.string() })),
})
const recordSchema = z.object({
  version: z.literal(1),
  title: z.string(),
  /** When it began, or when it ended if it has results. */
  at: z.number(),
  /** Absent until it has finished. */
  results: resultsSchema.optional(),
})

export type BackgroundResults = z.output<typeof resultsSchema>
export type BackgroundRecord = Omit<z.output<typeof recordSchema>, 'version'>

/** The background cells of one shell, until that shell has their variables. Only the shell's owner changes it. */
export class BackgroundFolder {
  readonly #shellFolder: string
  readonly #services: FolderServices

  constructor(shellFolder: string, services: FolderServices) {
    this.#shellFolder = shellFolder
    this.#services = services
  }

  /** Oldest first. One whose record cannot be read counts as unfinished. */
  async list(): Promise<(BackgroundRecord & { id: string })[]> {
    const { fs, log } = this.#services
    const read = async (id: string) => {
      const record = await fs.promises
        .readFile(this.#path(id, 'cell.json'), 'utf8')
        .then(text => recordSchema.parse(JSON.parse(text)))
        .catch(log.failure("read a background cell's record"))
      return { id, title: '', at: 0, ...record }
    }
    const records = await Promise.all((await listFolder(this.#services, this.#path())).map(read))
    return records.sort((a, b) => a.at - b.at)
  }

  async write(id: string, record: BackgroundRecord): Promise<void> {
    const { fs, budget } = this.#services
    const text = JSON.stringify({ version: 1, ...record })
    const write = async () => {
      await fs.promises.mkdir(this.#path(id), PRIVATE_FOLDER)
      await fs.writeFileAtomic(this.#path(id, 'cell.json'), text, PRIVATE_FILE)
    }
    if (!budget) return write()
    const cost = diskCost(Buffer.byteLength(text)) + FOLDERS * diskCost(0)
    await budget.makeRoom(cost, 'manifests')
    await budget.spend(cost, 'manifests', write)
  }

  /** Gives a background cell the shell's snapshot of cell `count`. */
  copyVariables(id: string, count: number): Promise<CopyOutcome> {
    const open = (path: string) => () => new ShellFolder(path, this.#services)
    return copySnapshots(open(this.#shellFolder), open(this.#path(id, 'snapshots')), count, this.#services)
  }

  /** Without the shell's `lock`, the store is only to be read. */
  openStore(id: string, maxBytes: number, lock?: FolderLock): SnapshotStore {
    return new SnapshotStore(this.#path(id, 'snapshots'), maxBytes, this.#services, lock)
  }

  /** It never rejects. */
  async remove(id: string): Promise<void> {
    const { fs, log } = this.#services
    await fs.promises
      .rm(this.#path(id), { recursive: true, force: true })
      .catch(log.failure("remove a background cell's files"))
  }

  #path(...names: string[]): string {
    return join(this.#shellFolder, 'background', ...names)
  }
}
