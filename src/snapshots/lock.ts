// The operating system holds the lock, so it ends with its owner, however that dies.
import { dirname } from 'node:path'
import { PRIVATE_FILE, PRIVATE_FOLDER, type StorageServices } from './file-system.ts'

const RETRY_MS = 50

/** The right to change one shell's folder. Its file is outside that folder, which a reset deletes. */
export class FolderLock {
  readonly #path: string
  readonly #services: StorageServices
  #fd?: number

  constructor(path: string, services: StorageServices) {
    this.#path = path
    this.#services = services
  }

  /**
   * Resolves to false only when another owner has it for all of `waitMs`. Where no lock can be made, as on a disk that
   * cannot be written, work goes on without one. Its owner calls this again in case the file has been deleted.
   */
  async acquire(waitMs = 0): Promise<boolean> {
    const { clock, log } = this.#services
    const deadline = clock.now() + waitMs
    try {
      while (!(await this.#tryOnce())) {
        if (clock.now() >= deadline) return false
        await new Promise<void>(resolve => clock.after(RETRY_MS, resolve))
      }
    } catch (error) {
      log.failure('lock a snapshot folder')(error)
    }
    return true
  }

  release(): void {
    const { fs, log } = this.#services
    try {
      if (this.#isInPlace) fs.rmSync(this.#path)
    } catch (error) {
      log.failure('remove a lock')(error)
    }
    this.#close()
  }

  /** The last owner removes the file, so a lock may have been taken on one that is gone. */
  get #isInPlace(): boolean {
    const { fs } = this.#services
    return (
      this.#fd !== undefined && fs.fstatSync(this.#fd).ino === fs.statSync(this.#path, { throwIfNoEntry: false })?.ino
    )
  }

  async #tryOnce(): Promise<boolean> {
    const { fs } = this.#services
    if (this.#isInPlace) return true
    this.#close()
    fs.mkdirSync(dirname(this.#path), PRIVATE_FOLDER)
    const fd = fs.openSync(this.#path, 'a', PRIVATE_FILE.mode)
    try {
      if (await fs.tryLock(fd)) this.#fd = fd
    } finally {
      if (this.#fd !== fd) fs.closeSync(fd)
    }
    return this.#isInPlace
  }

  #close(): void {
    if (this.#fd !== undefined) this.#services.fs.closeSync(this.#fd)
    this.#fd = undefined
  }
}
