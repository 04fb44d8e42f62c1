// Changes the host's files: each one whole or not at all, and only if it is still the one that the sync knew.
import { createHash, hash } from 'node:crypto'
import * as fs from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { debugLog } from '../../support/log.ts'
import { ignore } from '../../support/waiting.ts'
import { CHEAP_BYTES, flushToDisk, looksMapped } from './digest.ts'
import { BYTECODE, CHANGED, childOf, codeOf, type Entry, type FileEntry, nameOf, parentOf } from './entries.ts'
import { attempt, systemError, temporaryName, toNative } from './entries.ts'
import { sameStamp } from './stamps.ts'
import type { HostTree } from './tree.ts'
import type { Folder, Rules, Workspace } from './workspace.ts'

/** The file system takes this name for another that is there. */
export const NAME_TAKEN = 'EEXIST'
/** A sync that lives writes to its temporary file more often than this. */
const ABANDONED_MS = 120_000
const LOCK_TRIES = 50
const LOCK_PAUSE_MS = 10

const append = promisify(fs.appendFile)

/** Each method rejects with a system error if that one path fails. The caller has checked the rules. */
export class HostWriter {
  readonly #workspace: Workspace
  readonly #tree: HostTree

  constructor(workspace: Workspace, tree: HostTree) {
    this.#workspace = workspace
    this.#tree = tree
  }

  putFile(path: string, entry: FileEntry, content: AsyncIterable<Buffer>): Promise<void> {
    return this.#replace(path, entry, async (folder, temporary) => {
      const fd = opened(folder, () => fs.openSync(temporary, 'wx+', 0o600))
      try {
        const digest = createHash('sha256')
        let size = 0
        for await (const data of content) {
          digest.update(data)
          size += data.length
          if (entry.size <= CHEAP_BYTES) fs.appendFileSync(fd, data)
          else await append(fd, data)
        }
        if (size !== entry.size || digest.digest('hex') !== entry.hash) throw systemError(CHANGED)
        // ext4 would otherwise write all of it during the rename, and the event loop would wait.
        if (entry.size > CHEAP_BYTES && this.#tree.get(path)) await flushToDisk(fd)
        setAttributes(fd, entry)
        keepOwner(fd, folder.at(nameOf(path)))
        return looksMapped(fd, fs.fstatSync(fd), path)
      } finally {
        fs.closeSync(fd)
      }
    })
  }

  putLink(path: string, entry: Extract<Entry, { kind: 'link' }>): Promise<void> {
    return this.#replace(path, entry, async (folder, temporary) => {
      opened(folder, () => fs.symlinkSync(toNative(entry.target), temporary))
      return false
    })
  }

  putFolder(path: string, entry: Entry): Promise<void> {
    return this.#inFolder(path, async folder => {
      const at = folder.at(nameOf(path))
      this.#check(folder, path)
      opened(folder, () => fs.mkdirSync(at, 0o700))
      this.#adjust(at, path, entry)
    })
  }

  adjust(path: string, entry: Entry): Promise<void> {
    return this.#inFolder(path, async folder => {
      if (!(await this.#tree.hasKnownContent(path))) throw systemError(CHANGED)
      this.#check(folder, path)
      this.#adjust(folder.at(nameOf(path)), path, entry)
    })
  }

  move(from: string, path: string, entry: FileEntry): Promise<void> {
    return this.#inFolder(from, source =>
      this.#inFolder(path, async folder => {
        const at = folder.at(nameOf(path))
        await this.#commit(source, from, () => {
          this.#check(folder, path)
          // Unlike a rename, this cannot replace a file that has just appeared.
          opened(folder, () => fs.linkSync(source.at(nameOf(from)), at))
          fs.unlinkSync(source.at(nameOf(from)))
          this.#tree.nodes.drop(this.#tree.nodes.get(from)!)
          this.#adjust(at, path, entry)
        })
      }),
    )
  }

  /** A folder goes only once it is empty, so nothing that the sync does not know can go with it. */
  remove(path: string, rules: Rules): Promise<void> {
    return this.#inFolder(path, async folder => {
      const at = folder.at(nameOf(path))
      const node = this.#tree.nodes.get(path)!
      if (node.children) this.#removeBytecode(childOf(path, BYTECODE), rules)
      await this.#commit(folder, path, () => {
        if (node.children) fs.rmdirSync(at)
        else fs.unlinkSync(at)
        this.#tree.nodes.drop(node)
      })
    })
  }

  /** Those of a sync whose process was killed. */
  async removeAbandoned(rules: Rules): Promise<void> {
    const paths = [...this.#tree.temporaries]
    this.#tree.temporaries.clear()
    for (const path of paths) {
      const remove = async (folder: Folder) => {
        const at = folder.at(nameOf(path))
        const stats = fs.lstatSync(at)
        if (Date.now() - stats.ctimeMs < ABANDONED_MS) return void this.#tree.temporaries.add(path)
        await rules.load()
        if (rules.of(parentOf(path), false) === 'writable') opened(folder, () => fs.unlinkSync(at))
      }
      await this.#inFolder(path, remove).catch(codeOf)
    }
  }

  /** `write` says whether the result looks like a file that programs map. */
  #replace(path: string, entry: Entry, write: (folder: Folder, temporary: string | Buffer) => Promise<boolean>) {
    return this.#inFolder(path, async folder => {
      const [at, temporary] = [folder.at(nameOf(path)), folder.at(temporaryName())]
      this.#check(folder, path)
      try {
        const mayBeMapped = await write(folder, temporary)
        await this.#commit(folder, path, () => {
          fs.renameSync(temporary, at)
          this.#tree.record(path, entry, fs.lstatSync(at), mayBeMapped)
        })
      } catch (error) {
        attempt(() => opened(folder, () => fs.unlinkSync(temporary)))
        throw error
      }
    })
  }

  async #inFolder(path: string, use: (folder: Folder) => Promise<void>): Promise<void> {
    // Otherwise its creation has failed. Where case is ignored, the name could lead into another folder.
    if (!this.#tree.nodes.get(parentOf(path))?.children) throw systemError('ENOTDIR')
    const folder = this.#workspace.folder(parentOf(path))
    await use(folder).finally(() => folder.close())
  }

  /** The lock keeps the sync of another process from coming between the check and the change. */
  async #commit(folder: Folder, path: string, change: () => void): Promise<void> {
    if (!(await this.#tree.hasKnownContent(path))) throw systemError(CHANGED)
    const lock = folder.at(temporaryName(hash('sha256', nameOf(path)).slice(0, 16)))
    // The blocks of a large file are freed when it is closed, which can then be left to the thread pool.
    const isLarge = (this.#tree.nodes.get(path)?.stamp?.size ?? 0) > CHEAP_BYTES
    const old = isLarge ? attempt(() => this.#workspace.open(path).fd) : undefined
    const tryOnce = () => {
      if (!takeLock(lock)) return false
      try {
        this.#check(folder, path)
        change()
        return true
      } finally {
        fs.unlinkSync(lock)
      }
    }
    try {
      for (let tries = 1; !opened(folder, tryOnce); tries++) {
        if (tries === LOCK_TRIES) throw systemError(CHANGED)
        await sleep(LOCK_PAUSE_MS)
      }
    } finally {
      if (old !== undefined) fs.close(old, ignore)
    }
  }

  #check(folder: Folder, path: string): void {
    const node = this.#tree.nodes.get(path)
    const stats = fs.lstatSync(folder.at(nameOf(path)), { throwIfNoEntry: false })
    if (node ? node.entry && (node.children ? stats?.isDirectory() : sameStamp(stats, node.stamp)) : !stats) return
    const isSpecial = stats && !stats.isFile() && !stats.isDirectory() && !stats.isSymbolicLink()
    const isTaken = !node && (isSpecial || !fs.readdirSync(folder.at('.'), 'latin1').includes(nameOf(path)))
    throw systemError(isTaken ? NAME_TAKEN : CHANGED)
  }

  #adjust(at: string | Buffer, path: string, entry: Entry): void {
    const fd = fs.openSync(at, fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK)
    try {
      setAttributes(fd, entry)
      const stats = fs.fstatSync(fd)
      this.#tree.record(path, entry, stats, stats.isFile() && looksMapped(fd, stats, path))
    } finally {
      fs.closeSync(fd)
    }
  }

  #removeBytecode(path: string, rules: Rules): void {
    const folder = attempt(() => this.#workspace.folder(path))
    if (!folder) return
    attempt(() => {
      for (const name of fs.readdirSync(folder.at('.'), 'latin1')) {
        if (name.endsWith('.pyc') && rules.of(childOf(path, name), false) === 'writable') fs.unlinkSync(folder.at(name))
      }
    })
    folder.close()
    const above = this.#workspace.folder(parentOf(path))
    if (rules.of(path, false) === 'writable') attempt(() => fs.rmdirSync(above.at(BYTECODE)))
    above.close()
  }
}

function takeLock(lock: string | Buffer): boolean {
  try {
    fs.closeSync(fs.openSync(lock, 'wx', 0o600))
    return true
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false
    throw error
  }
}

/** As a write in place would, as far as this user may. */
function keepOwner(fd: number, replaced: string | Buffer): void {
  const old = fs.lstatSync(replaced, { throwIfNoEntry: false })
  if (!old) return
  attempt(() => fs.fchownSync(fd, -1, old.gid))
  attempt(() => fs.fchownSync(fd, old.uid, -1))
}

function setAttributes(fd: number, entry: Entry): void {
  try {
    // A folder that a team shares keeps its group and sticky bits.
    if (entry.kind === 'folder') fs.fchmodSync(fd, entry.mode | (fs.fstatSync(fd).mode & 0o3000))
    if (entry.kind === 'file') fs.fchmodSync(fd, entry.mode)
  } catch (error) {
    // Some shares have no modes.
    if (!['ENOTSUP', 'ENOSYS'].includes(codeOf(error))) throw error
    debugLog.failure('set a mode')(error)
  }
  // The middle of the microsecond, since the number of seconds is not exact.
  if (entry.kind === 'file') fs.futimesSync(fd, Date.now() / 1000, (entry.mtime + 0.5) / 1e6)
}

/** Makes a read-only folder of this user writable for one step. */
function opened<Result>(folder: Folder, step: () => Result): Result {
  const self = folder.at('.')
  const { mode, uid } = fs.lstatSync(self)
  if (mode & 0o200 || uid !== process.geteuid?.()) return step()
  fs.chmodSync(self, (mode & 0o7777) | 0o200)
  try {
    return step()
  } finally {
    fs.chmodSync(self, mode & 0o7777)
  }
}
