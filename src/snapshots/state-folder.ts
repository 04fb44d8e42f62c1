import { join } from 'node:path'
import { BackgroundFolder } from './background-folder.ts'
import { SnapshotBudget } from './budget.ts'
import { type CopyOutcome, copySnapshots } from './copy.ts'
import { listFolder, PRIVATE_FILE, PRIVATE_FOLDER, type StorageServices } from './file-system.ts'
import { Ledger } from './ledger.ts'
import { FolderLock } from './lock.ts'
import { sha256 } from './manifest.ts'
import { OutputBudget } from './output-budget.ts'
import { ShellFolder } from './shell-folder.ts'
import { SnapshotStore } from './store.ts'

const ID = /^[\da-f]{32}$/

/** The folders whose entries go after `retentionMs`. */
export const EXPIRING = ['homes', 'forks', 'records', 'outputs', 'answers', 'ledgers', 'locks', 'shells'] as const

/** The mark of a fork's home, until something runs with it. */
export const UNUSED_HOME = '{"unused":true}'

/** The name of a shell's folder or of a home. Stored state is found by it, so it must never change. */
export function storageId(key: string): string {
  return sha256(JSON.stringify([key])).slice(0, 32)
}

/** The layout of `snapshotDir`: a folder and a lock for each shell, and a mark for each home that is worth keeping. */
export class StateFolder {
  readonly path: string
  readonly #services: StorageServices

  constructor(path: string, services: StorageServices) {
    this.path = path
    this.#services = services
  }

  /** It is not held yet. */
  lockOf(shellKey: string): FolderLock {
    return this.#lock(storageId(shellKey))
  }

  /** Without the shell's `lock`, the store changes no file, and is only to be looked at. */
  openStore(
    shellKey: string,
    maxBytes: number,
    log = this.#services.log,
    lock?: FolderLock,
    budget?: SnapshotBudget,
  ): SnapshotStore {
    return new SnapshotStore(this.#shellFolder(shellKey), maxBytes, { ...this.#services, log, budget }, lock)
  }

  /** For the conversation with that home, which makes them once. */
  budgetsOf(home: string, diskMb: number): { snapshots: SnapshotBudget; outputs: OutputBudget } {
    const ledger = new Ledger(this.path, this.#ledger(home), this.#services)
    const snapshots: SnapshotBudget = new SnapshotBudget(diskMb, ledger, id => this.#dropUndoStates(id, snapshots))
    return { snapshots, outputs: new OutputBudget(snapshots.shares.outputs, ledger) }
  }

  /** Counts the shell's folder in that budget. Resolves to false for a new shell for which there is no room. */
  admit(shellKey: string, budget: SnapshotBudget): Promise<boolean> {
    return budget.admit(storageId(shellKey), this.#services.fs.existsSync(this.#shellFolder(shellKey)))
  }

  /**
   * Gives a shell that has nothing stored the variables of another, as they were after its cell `count`, with the history
   * before that. Without `count`, as they are now. It reads only what is on disk, so a live source is `saved()` first.
   */
  copyShell(sourceKey: string, targetKey: string, count?: number): Promise<CopyOutcome> {
    const open = (key: string) => () => new ShellFolder(this.#shellFolder(key), this.#services)
    return copySnapshots(open(sourceKey), open(targetKey), count, this.#services)
  }

  backgroundOf(shellKey: string, budget?: SnapshotBudget): BackgroundFolder {
    return new BackgroundFolder(this.#shellFolder(shellKey), { ...this.#services, budget })
  }

  keepsHome(home: string): boolean {
    return this.#services.fs.existsSync(this.#homeMark(home))
  }

  /** Whether a cell or a command has run with that home, under any runtime. */
  async hasUsedHome(home: string): Promise<boolean> {
    const mark = await this.readHomeMark(home)
    return mark !== undefined && JSON.stringify(mark) !== UNUSED_HOME
  }

  /** The JSON that `markUsed` last wrote there, if any. */
  readHomeMark(home: string): Promise<unknown> {
    const { fs, log } = this.#services
    return fs.promises
      .readFile(this.#homeMark(home), 'utf8')
      .then((text): unknown => text && JSON.parse(text))
      .catch(log.failureUnlessMissing("read a home's mark"))
  }

  /** Starts `retentionMs` anew for this home and these shells, and puts `json` in the home's mark. It never rejects. */
  async markUsed(home: string, shellKeys: string[], json = ''): Promise<void> {
    const { fs, clock, log } = this.#services
    const now = new Date(clock.date())
    const touch = (path: string) =>
      fs.promises.utimes(path, now, now).catch(log.failureUnlessMissing('mark state as used'))
    await fs.promises
      .mkdir(join(this.path, 'homes'), PRIVATE_FOLDER)
      .then(() => fs.promises.writeFile(this.#homeMark(home), json, PRIVATE_FILE))
      .catch(log.failure('mark a home as used'))
    await Promise.all(
      [this.#homeMark(home), this.#ledger(home), ...shellKeys.map(key => this.#shellFolder(key))].map(touch),
    )
  }

  async forgetHome(home: string): Promise<void> {
    for (const path of [this.#homeMark(home), this.#ledger(home)])
      await this.#services.fs.promises.rm(path, { force: true })
  }

  /** Deletes what has not been used for `ms`, except shells that have an owner. Returns the ids of the shells that it deleted. */
  async expire(ms: number): Promise<string[]> {
    for (const kind of EXPIRING) if (kind !== 'shells') await this.#expire(kind, ms)
    return this.#expire('shells', ms)
  }

  async #expire(kind: (typeof EXPIRING)[number], ms: number): Promise<string[]> {
    const { fs, clock, log } = this.#services
    const expired: string[] = []
    for (const id of (await listFolder(this.#services, join(this.path, kind))).filter(name => ID.test(name))) {
      const path = join(this.path, kind, id)
      const found = await fs.promises.stat(path).catch(log.failureUnlessMissing('read the age of state'))
      if (!found || found.mtimeMs > clock.date() - ms) continue
      const lock = kind === 'locks' || kind === 'shells' ? this.#lock(id) : undefined
      if (lock && !(await lock.acquire())) continue
      await fs.promises.rm(path, { recursive: true, force: true }).finally(() => lock?.release())
      log.event('state.expired', { kind, id })
      expired.push(id)
    }
    return expired
  }

  async #dropUndoStates(id: string, budget: SnapshotBudget): Promise<boolean> {
    const lock = this.#lock(id)
    if (!(await lock.acquire())) return false
    const folder = new ShellFolder(join(this.path, 'shells', id), { ...this.#services, budget })
    await folder.dropUndoStates().catch(this.#services.log.failure('delete undo states'))
    lock.release()
    return true
  }

  #ledger(home: string): string {
    return join(this.path, 'ledgers', home)
  }

  #shellFolder(key: string): string {
    return join(this.path, 'shells', storageId(key))
  }

  #lock(id: string): FolderLock {
    return new FolderLock(join(this.path, 'locks', id), this.#services)
  }

  #homeMark(home: string): string {
    return join(this.path, 'homes', home)
  }
}
