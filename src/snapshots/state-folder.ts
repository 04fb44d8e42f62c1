import { join } from 'node:path'
import { BackgroundFolder } from './background-folder.ts'
import { type CopyOutcome, copySnapshots } from './copy.ts'
import { listFolder, PRIVATE_FILE, PRIVATE_FOLDER, type StorageServices } from './file-system.ts'
import { FolderLock } from './lock.ts'
import { sha256 } from './manifest.ts'
import { ShellFolder } from './shell-folder.ts'
import { SnapshotStore } from './store.ts'

const ID = /^[\da-f]{32}$/

/** The folders whose entries go after `retentionMs`. */
export const EXPIRING = ['homes', 'forks', 'records', 'outputs', 'answers', 'locks', 'shells'] as const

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
  openStore(shellKey: string, maxBytes: number, log = this.#services.log, lock?: FolderLock): SnapshotStore {
    return new SnapshotStore(this.#shellFolder(shellKey), maxBytes, { ...this.#services, log }, lock)
  }

  /**
   * Gives a shell that has nothing stored the variables of another, as they were after its cell `count`, with the history
   * before that. Without `count`, as they are now. It reads only what is on disk, so a live source is `saved()` first.
   */
  copyShell(sourceKey: string, targetKey: string, count?: number): Promise<CopyOutcome> {
    const open = (key: string) => () => new ShellFolder(this.#shellFolder(key), this.#services)
    return copySnapshots(open(sourceKey), open(targetKey), count, this.#services)
  }

  backgroundOf(shellKey: string): BackgroundFolder {
    return new BackgroundFolder(this.#shellFolder(shellKey), this.#services)
  }

  keepsHome(home: string): boolean {
    return this.#services.fs.existsSync(this.#homeMark(home))
  }

  /** Starts `retentionMs` anew for this home and these shells. It never rejects. */
  async markUsed(home: string, shellKeys: string[]): Promise<void> {
    const { fs, clock, log } = this.#services
    const now = new Date(clock.date())
    const touch = (path: string) =>
      fs.promises.utimes(path, now, now).catch(log.failureUnlessMissing('mark state as used'))
    await fs.promises
      .mkdir(join(this.path, 'homes'), PRIVATE_FOLDER)
      .then(() => fs.promises.writeFile(this.#homeMark(home), '', PRIVATE_FILE))
      .catch(log.failure('mark a home as used'))
    await Promise.all([this.#homeMark(home), ...shellKeys.map(key => this.#shellFolder(key))].map(touch))
  }

  forgetHome(home: string): Promise<void> {
    return this.#services.fs.promises.rm(this.#homeMark(home), { force: true })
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
