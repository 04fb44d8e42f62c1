// Finds what globs match, and finds it again at the cost of what has changed since.
import {
  accessSync,
  type BigIntStats,
  constants,
  type Dirent,
  type FSWatcher,
  readdirSync,
  statfsSync,
  watch,
} from 'node:fs'
import { readdir } from 'node:fs/promises'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { Mutex } from 'async-mutex'
import { RuntimeError } from '../../support/errors.ts'
import { debugLog } from '../../support/log.ts'
import { entryAt, isDenied, unreachable } from './paths.ts'

const MAX_FOLDERS = 200_000
/** Leaves room for one more name in the longest path that the system takes. */
const MAX_PATH_BYTES = (process.platform === 'linux' ? 4096 : 1024) - 300
/** The longest that the search keeps the event loop. */
const SLICE_MS = 2
/** A folder that changed so recently could change again and keep its time. */
const CLOCK_STEP_MS = 2000
/** Linux drops events once 16,384 are waiting, and Node does not say so. After so many, every folder is looked at. */
const FLOOD_EVENTS = 1000
/** The watchers of other code share that queue, and their events cannot be counted here. */
const AUDIT_MS = 30_000
/** ext4, XFS, Btrfs, tmpfs, ZFS, F2FS, bcachefs and overlayfs: every change moves a folder's time and sends an event. */
export const LOCAL_ON_LINUX = new Set([
  0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x2fc12fc1, 0xf2f52010, 0xca451a4e, 0x794c7630,
])

/** Of all searches, since they have one queue. */
let events = 0

export interface Query {
  /** Equal for equal queries. */
  key: string
  /** Real paths of the folders to begin in. */
  roots: string[]
  matches(path: string): boolean
  mayHoldMatches(folder: string): boolean
}

export interface Findings {
  matches: string[]
  /** Folders that cannot be listed now, although a cell could open their files or change their mode. */
  closed: string[]
}

interface Folder {
  path: string
  /** Only if the path is not UTF-8. */
  bytes?: Buffer
  children: Map<string, Folder>
  /** While this stays the same, so does the listing. Absent where that cannot be relied on. */
  stamp?: string
  watcher?: FSWatcher
}

/**
 * A folder is listed again only if it may have changed. Events tell that on a local disk of Linux, and the folder's
 * time on a local disk that cannot be watched. On any other file system, every folder is listed every time.
 */
export class Search {
  readonly #queue = new Mutex()
  readonly #folders = new Set<Folder>()
  /** Those that have had an event, or have no watcher. */
  readonly #doubted = new Set<Folder>()
  readonly #findings = new Map<Folder, Findings>()
  readonly #localDevices = new Map<bigint, boolean>()
  #roots: Folder[] = []
  #key?: string
  #users = 0
  #canWatch = process.platform === 'linux'
  #eventsSeen = events
  #auditedAt = 0
  #sliceEnd = 0

  /** Watches the folders from the next search on, until the returned function is called. */
  keepWatching(): () => void {
    this.#users++
    return () => {
      if (--this.#users === 0) void this.#queue.runExclusive(() => this.#unwatchAll())
    }
  }

  /** `thorough` does not rely on events, which say nothing of a file system that was mounted. */
  find(query: Query, thorough: boolean): Promise<Findings> {
    return this.#queue.runExclusive(async () => {
      if (query.key !== this.#key) await this.#begin(query)
      // An event is queued before the change returns. Two turns of the loop have one poll between them.
      await nextTurn().then(() => nextTurn())
      const isFlooded = events - this.#eventsSeen >= FLOOD_EVENTS
      this.#eventsSeen = events
      if (thorough) this.#localDevices.clear()
      if (thorough || isFlooded) this.#auditedAt = performance.now()
      const pending = new Set([...this.#roots, ...(thorough || isFlooded ? this.#folders : this.#doubted)])
      await this.#update(pending, query).catch((error: unknown) => {
        this.#key = undefined // What is half updated cannot be relied on.
        throw error
      })
      if (performance.now() - this.#auditedAt > AUDIT_MS) this.#audit().catch(debugLog.failure('look at folders'))
      const all = [...this.#findings.values()]
      return { matches: all.flatMap(({ matches }) => matches), closed: all.flatMap(({ closed }) => closed) }
    })
  }

  async #begin({ key, roots }: Query): Promise<void> {
    await this.#unwatchAll()
    for (const each of [this.#folders, this.#doubted, this.#findings]) each.clear()
    this.#roots = roots.map(path => this.#add(path))
    this.#key = key
  }

  async #update(pending: Set<Folder>, query: Query): Promise<void> {
    const couldWatch = this.#canWatch
    this.#sliceEnd = performance.now() + SLICE_MS
    for (const folder of pending) {
      if (performance.now() > this.#sliceEnd) await this.#giveWay()
      if (!this.#folders.has(folder)) continue
      const listing = this.#look(folder, query)
      if (listing === 'unchanged') continue
      await listing
      // Another folder may have taken the name of any of them.
      for (const child of folder.children.values()) pending.add(child)
    }
    // The table of watches is full, and the user's other programs need it too.
    if (couldWatch && !this.#canWatch) await this.#unwatchAll()
  }

  #look(folder: Folder, query: Query): 'unchanged' | Promise<void> {
    let stats = entryAt(folder.bytes ?? folder.path)
    const isLocal = !!stats?.isDirectory() && this.#isLocal(folder, stats)
    if (!folder.watcher || !stats || stampOf(stats) !== folder.stamp) {
      this.#unwatch(folder)
      // Any change from here on sends an event, so the time is read again.
      if (isLocal && this.#watch(folder)) stats = entryAt(folder.bytes ?? folder.path)
    }
    if (folder.watcher) this.#doubted.delete(folder)
    if (stats && stampOf(stats) === folder.stamp) return 'unchanged'
    const isSettled = isLocal && Date.now() - Number(stats?.ctimeMs) > CLOCK_STEP_MS
    folder.stamp = isSettled ? stampOf(stats!) : undefined
    return this.#list(folder, stats, isLocal, query)
  }

  async #list(folder: Folder, stats: BigIntStats | undefined, isLocal: boolean, query: Query): Promise<void> {
    const found: Findings = { matches: [], closed: [] }
    const before = folder.children
    let entries: Dirent<string | Buffer>[] = []
    try {
      if (stats?.isDirectory()) {
        // A folder that can be listed and not entered would keep its subfolders from the search.
        if ((stats.mode & 0o111n) !== 0o111n) accessSync(folder.bytes ?? folder.path, constants.X_OK)
        entries = await entriesOf(folder, isLocal)
      }
    } catch (error) {
      unreachable(error)
      if (isDenied(error) && couldBeOpened(folder.bytes ?? folder.path)) found.closed.push(folder.path)
    }
    const children = new Map<string, Folder>()
    const prefix = folder.path === '/' ? '/' : `${folder.path}/`
    for (const [index, entry] of entries.entries()) {
      if (index % 256 === 255 && performance.now() > this.#sliceEnd) await this.#giveWay()
      const path = prefix + entry.name.toString()
      const bytes = typeof entry.name === 'string' ? undefined : bytesOf(folder, entry.name, path)
      if (query.matches(path)) {
        if (bytes) throw notUtf8(path)
        found.matches.push(path)
      } else if (entry.isDirectory() && query.mayHoldMatches(path)) {
        if (path.length > MAX_PATH_BYTES / 4 && Buffer.byteLength(path) > MAX_PATH_BYTES) {
          // A cell could still get there step by step.
          found.closed.push(path)
          continue
        }
        const key = bytes?.toString('hex') ?? path
        children.set(key, before.get(key) ?? this.#add(path, bytes))
      }
    }
    if (folder.bytes && found.closed.length > 0) throw notUtf8(folder.path)
    for (const [key, child] of before) if (!children.has(key)) this.#drop(child)
    folder.children = children
    if (found.matches.length + found.closed.length > 0) this.#findings.set(folder, found)
    else this.#findings.delete(folder)
  }

  /** No cell waits for this. What it finds counts from the next search. */
  async #audit(): Promise<void> {
    this.#auditedAt = performance.now()
    for (const folder of this.#folders) {
      if (performance.now() > this.#sliceEnd) await this.#giveWay()
      const stats = folder.watcher && entryAt(folder.bytes ?? folder.path)
      if (!stats || stampOf(stats) !== folder.stamp) this.#doubt(folder)
    }
  }

  #isLocal({ path, bytes }: Folder, { dev }: BigIntStats): boolean {
    if (!this.#localDevices.has(dev)) {
      const { type } = statfsSync(bytes ?? path)
      // Other systems do not give a file system a fixed number.
      const isLocal = process.platform === 'linux' ? LOCAL_ON_LINUX.has(type) : type === statfsSync('/').type
      this.#localDevices.set(dev, isLocal)
    }
    return this.#localDevices.get(dev)!
  }

  #watch(folder: Folder): boolean {
    if (!this.#canWatch || this.#users === 0) return false
    try {
      folder.watcher = watch(folder.bytes ?? folder.path, { persistent: false }, kind => {
        events++
        if (kind !== 'rename') return
        folder.stamp = undefined
        this.#doubt(folder)
      }).on('error', () => this.#unwatch(folder))
    } catch (error) {
      if (['ENOSPC', 'EMFILE'].includes((error as NodeJS.ErrnoException).code ?? '')) this.#canWatch = false
    }
    return !!folder.watcher
  }

  #unwatch(folder: Folder): void {
    folder.watcher?.close()
    folder.watcher = undefined
    this.#doubt(folder)
  }

  async #unwatchAll(): Promise<void> {
    for (const folder of this.#folders) {
      if (performance.now() > this.#sliceEnd) await this.#giveWay()
      this.#unwatch(folder)
    }
  }

  #doubt(folder: Folder): void {
    if (this.#folders.has(folder)) this.#doubted.add(folder)
  }

  #add(path: string, bytes?: Buffer): Folder {
    if (this.#folders.size >= MAX_FOLDERS) {
      throw new RuntimeError(
        `The patterns in \`hide\` reach more than ${MAX_FOLDERS} folders, which is the limit. ` +
          'Begin them with a folder, as in config/**/.env, or choose a smaller workspace.',
      )
    }
    const folder = { path, bytes, children: new Map() }
    this.#folders.add(folder)
    this.#doubted.add(folder)
    return folder
  }

  #drop(folder: Folder): void {
    folder.watcher?.close()
    for (const each of [this.#folders, this.#doubted, this.#findings]) each.delete(folder)
    for (const child of folder.children.values()) this.#drop(child)
  }

  async #giveWay(): Promise<void> {
    await nextTurn()
    this.#sliceEnd = performance.now() + SLICE_MS
  }
}

function stampOf({ dev, ino, ctimeNs }: BigIntStats): string {
  return `${dev}/${ino}/${ctimeNs}`
}

/** A share may take long to answer, so it is asked in the thread pool. */
async function entriesOf({ path, bytes }: Folder, isLocal: boolean): Promise<Dirent<string | Buffer>[]> {
  const options = { withFileTypes: true } as const
  const entries = bytes ? undefined : isLocal ? readdirSync(path, options) : await readdir(path, options)
  if (entries?.every(({ name }) => !name.includes('\uFFFD'))) return entries
  return readdir(bytes ?? path, { ...options, encoding: 'buffer' })
}

function bytesOf(parent: Folder, name: Buffer, path: string): Buffer | undefined {
  const bytes = Buffer.concat([parent.bytes ?? Buffer.from(parent.path), Buffer.from('/'), name])
  return bytes.equals(Buffer.from(path)) ? undefined : bytes
}

/** Cells run as this user. */
export function couldBeOpened(folder: string | Buffer): boolean {
  try {
    accessSync(folder, constants.X_OK)
    return true
  } catch {
    return Number(entryAt(folder)?.uid) === process.getuid?.()
  }
}

function notUtf8(path: string): RuntimeError {
  return new RuntimeError(`${JSON.stringify(path)} cannot be hidden, because its path is not UTF-8. Rename it.`)
}
