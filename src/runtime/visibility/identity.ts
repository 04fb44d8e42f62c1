import { type BigIntStats, closeSync, constants, openSync } from 'node:fs'
import { entryAt } from './paths.ts'

export function isSameInode(before: BigIntStats, now: BigIntStats | undefined): now is BigIntStats {
  return now?.ino === before.ino && now.dev === before.dev
}

/**
 * A file or folder of the host on which a container has a mount. Linux takes the mount off when the host deletes or
 * replaces it, and may give its inode number to the next file.
 */
export class MountPoint {
  readonly path: string
  #seen?: BigIntStats
  #descriptor?: number

  constructor(path: string) {
    this.path = path
    this.#seen = entryAt(path)
  }

  get exists(): boolean {
    return !!this.#seen
  }

  /** Keeps a folder's inode number from being used again, until `release`. An open file would show up on NFS. */
  hold(): void {
    try {
      // The engine makes one that is missing.
      this.#seen ??= entryAt(this.path)
      if (this.#seen?.isDirectory()) this.#descriptor = openSync(this.path, constants.O_RDONLY | constants.O_DIRECTORY)
    } catch {
      // Its times must do, as for a file.
    }
  }

  release(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor)
    this.#descriptor = undefined
  }

  /** Whatever comes after `gone` is `replaced`. */
  check(): 'same' | 'gone' | 'replaced' {
    const [before, now] = [this.#seen, entryAt(this.path)]
    const isSame = !!before && isSameInode(before, now) && this.#isStillLinked(before, now)
    this.#seen = isSame ? now : undefined
    return isSame ? 'same' : now ? 'replaced' : 'gone'
  }

  #isStillLinked(before: BigIntStats, now: BigIntStats): boolean {
    if (this.#descriptor !== undefined || now.ctimeNs === before.ctimeNs) return true
    // A write in place keeps the mount. It sets both times, whereas a link or a rename sets only one.
    return now.birthtimeNs > 0 && now.birthtimeNs === before.birthtimeNs && now.ctimeNs === now.mtimeNs
  }
}
