import { execFileSync } from 'node:child_process'
import { mkdirSync, statfsSync } from 'node:fs'
import { appendFile, rm } from 'node:fs/promises'
import { join } from 'node:path'

const MIB = 2 ** 20
/** What the filler has to write. The disk first shrinks to this much free space, so that filling it is quick. */
const ROOM_BYTES = 64 * MIB

/** A file system in memory, which bounds what a run can store and which a fault can fill. */
export class Disk {
  /** An empty folder on it. */
  readonly folder: string
  readonly #top: string
  readonly #bytes: number

  constructor(top: string, megabytes: number) {
    this.folder = join(top, 'files')
    this.#top = top
    this.#bytes = megabytes * MIB
    mkdirSync(top)
    execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${this.#bytes},mode=755`, 'tmpfs', top])
    mkdirSync(this.folder)
  }

  get usedBytes(): number {
    const { blocks, bfree, bsize } = statfsSync(this.#top)
    return (blocks - bfree) * bsize
  }

  /** Others can still use what they free meanwhile, as on any full disk. */
  async whileFull<T>(meanwhile: () => Promise<T>): Promise<T> {
    const filler = join(this.#top, 'filler')
    this.#resize(this.usedBytes + ROOM_BYTES)
    try {
      await fill(filler)
      return await meanwhile()
    } finally {
      this.#resize(this.#bytes)
      await rm(filler, { force: true })
    }
  }

  remove(): void {
    execFileSync('umount', ['--lazy', this.#top])
  }

  #resize(bytes: number): void {
    execFileSync('mount', ['-o', `remount,size=${bytes}`, this.#top])
  }
}

async function fill(path: string): Promise<void> {
  const zeros = Buffer.alloc(16 * MIB)
  try {
    for (;;) await appendFile(path, zeros)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error
  }
}
