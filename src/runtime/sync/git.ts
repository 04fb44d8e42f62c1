// What the sync must know of git, so that a repository stays sound while both sides use it.
import { createHash, hash } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import { type Entry, isInRepository, sameContent } from './entries.ts'
import type { Workspace } from './workspace.ts'

const INDEX = /(^|\/)\.git\/((modules|worktrees)\/.+\/)?index$/
const OBJECT = /\/objects\/([0-9a-f]{2}\/[0-9a-f]{38,}|pack\/pack-[0-9a-f]{40,}\.\w+)$/
const MAX_INDEX_BYTES = 32 << 20
const SHA1_BYTES = 20

/** Its name says what it holds, although two gits may compress that differently. */
export function isGitObject(path: string): boolean {
  return isInRepository(path) && OBJECT.test(path)
}

/** Such a file may name an object, so it is written after all objects. */
export function mayNameObjects(path: string): boolean {
  return isInRepository(path) && !isGitObject(path)
}

export function isGitIndex(path: string): boolean {
  return path.endsWith('/index') && INDEX.test(path)
}

/**
 * `git status` writes the index anew with the inode numbers of its side, and editors run it all the time. That must not
 * win over what a cell has staged or committed meanwhile.
 */
export class GitIndexes {
  readonly #workspace: Workspace
  /** By path: the content that both sides agreed on, and what was staged in it. */
  readonly #agreed = new Map<string, { entry: Entry; staged?: string }>()

  constructor(workspace: Workspace) {
    this.#workspace = workspace
  }

  paths(): Iterable<string> {
    return this.#agreed.keys()
  }

  async agree(path: string, entry: Entry | undefined): Promise<void> {
    if (!entry) this.#agreed.delete(path)
    else if (!sameContent(entry, this.#agreed.get(path)?.entry)) {
      this.#agreed.set(path, { entry, staged: await this.#staged(path, entry) })
    }
  }

  /** Whether the host's index has the same things staged as the one that was agreed on. */
  async isOnlyRefreshed(path: string, entry: Entry): Promise<boolean> {
    const staged = this.#agreed.get(path)?.staged
    return staged !== undefined && staged === (await this.#staged(path, entry))
  }

  async #staged(path: string, entry: Entry): Promise<string | undefined> {
    if (entry.kind !== 'file' || entry.size > MAX_INDEX_BYTES) return undefined
    const index = await buffer(this.#workspace.content(path, entry.size))
    return hash('sha256', index) === entry.hash ? stagedIn(index) : undefined
  }
}

/** A hash of the entries without their cached status, or nothing for another format. See gitformat-index(5). */
function stagedIn(index: Buffer): string | undefined {
  const end = index.length - SHA1_BYTES
  if (end < 12 || index.toString('latin1', 0, 4) !== 'DIRC') return undefined
  const checksum = index.subarray(end)
  if (checksum.some(Boolean) && !checksum.equals(hash('sha1', index.subarray(0, end), 'buffer'))) return undefined
  const version = index.readUInt32BE(4)
  const entries = Buffer.alloc(end)
  let at = 12
  for (let left = index.readUInt32BE(8); left > 0; left--) {
    if (at + 62 > end) return undefined
    let name = at + (index[at + 60]! & 0x40 ? 64 : 62)
    if (version === 4) while (index[name++]! & 0x80);
    const nameEnd = index.indexOf(0, name)
    if (nameEnd < 0) return undefined
    index.copy(entries, at + 24, at + 24, at + 28) // The mode.
    index.copy(entries, at + 40, at + 40, nameEnd) // The object, the flags and the name.
    at = version === 4 ? nameEnd + 1 : at + ((nameEnd - at + 8) & ~7)
  }
  const staged = createHash('sha256').update(entries.subarray(0, at)).digest('hex')
  // A split index keeps most of its entries in another file.
  for (; at + 8 <= end; at += 8 + index.readUInt32BE(at + 4)) {
    if (index.toString('latin1', at, at + 4) === 'link') return undefined
  }
  return at === end ? staged : undefined
}
