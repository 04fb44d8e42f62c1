// The only way to the host's files. A folder or a file is opened first, and used only if no link led to it.
import * as fs from 'node:fs'
import { promisify } from 'node:util'
import { RuntimeError } from '../../support/errors.ts'
import type { Access, AccessRules } from '../types.ts'
import { type Pin, pin } from '../visibility/pin.ts'
import { CHANGED, codeOf, fromText, parentOf, systemError, toNative, toText } from './entries.ts'

const CHUNK_BYTES = 256 << 10
const GONE = new Set(['ENOENT', 'ENOTDIR', 'ELOOP'])

const read = promisify(fs.read)

export interface Folder {
  /** Leads to the entry of that name in this very folder. `.` is the folder itself. */
  at(name: string): string | Buffer
  close(): void
}

export class Workspace {
  readonly source: string
  readonly #prefix: string
  readonly #identity: string | undefined

  constructor(source: string) {
    this.source = source
    this.#prefix = `${fromText(source)}/`
    this.#identity = this.#identify()
  }

  /** Otherwise an unmounted disk would look as if everything had been deleted, or would be filled again. */
  checkIdentity(): void {
    if (this.#identity && this.#identify() === this.#identity) return
    throw new RuntimeError(`The workspace ${this.source} is gone, or another folder has taken its place.`)
  }

  /** Only for a look at a stamp, since it may lead through a link. */
  unpinned(path: string): string | Buffer {
    return toNative(this.#prefix + path)
  }

  folder(path: string): Folder {
    const pinned = this.#pin(path)
    const prefix = `${fromText(pinned.path)}/`
    return { at: name => toNative(prefix + name), close: pinned.close }
  }

  /** The caller closes `fd`. */
  open(path: string): { fd: number; stats: fs.Stats } {
    const pinned = this.#pin(path)
    try {
      if (!fs.statSync(pinned.path).isFile()) throw systemError(CHANGED)
      const fd = fs.openSync(pinned.path, 'r')
      return { fd, stats: fs.fstatSync(fd) }
    } finally {
      pinned.close()
    }
  }

  /** What cannot be read is left off, which the agent sees by the hash. */
  async *content(path: string, size: number): AsyncGenerator<Buffer> {
    let fd: number | undefined
    try {
      fd = this.open(path).fd
      yield* readStart(fd, size)
    } catch (error) {
      codeOf(error)
    } finally {
      if (fd !== undefined) fs.closeSync(fd)
    }
  }

  #pin(path: string): Pin {
    let pinned: Pin
    try {
      pinned = pin(this.unpinned(path))
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      throw !code || GONE.has(code) ? systemError(CHANGED) : error
    }
    if (pinned.real === (path ? `${this.source}/${toText(path)}` : this.source)) return pinned
    pinned.close()
    throw systemError(CHANGED)
  }

  #identify(): string | undefined {
    const stats = fs.lstatSync(this.source, { bigint: true, throwIfNoEntry: false })
    return stats?.isDirectory() ? `${stats.dev}/${stats.ino}` : undefined
  }
}

/** Only `size` bytes, so that a log which grows all the time still gives the same content twice. */
export async function* readStart(fd: number, size: number): AsyncGenerator<Buffer> {
  for (let position = 0; position < size;) {
    const buffer = Buffer.allocUnsafe(Math.min(size - position, CHUNK_BYTES))
    const length =
      size <= CHUNK_BYTES
        ? fs.readSync(fd, buffer, 0, buffer.length, position)
        : (await read(fd, buffer, 0, buffer.length, position)).bytesRead
    if (length === 0) return
    position += length
    yield buffer.subarray(0, length)
  }
}

/** The rules for one round. They cost milliseconds, so a round that finds no change does without. */
export class Rules {
  readonly #load: () => Promise<AccessRules>
  readonly #source: string
  readonly #known = new Map<string, Access>()
  #rules?: AccessRules

  constructor(source: string, load: () => Promise<AccessRules>) {
    this.#source = source
    this.#load = load
  }

  async load(): Promise<void> {
    this.#rules ??= await this.#load()
  }

  /** Of the entry itself. The rules follow a link, so all that they tell of one is whether it is hidden. */
  of(path: string, isLink: boolean): Access {
    const access = this.#following(path)
    return isLink && access !== 'hidden' ? this.#following(parentOf(path)) : access
  }

  #following(path: string): Access {
    let access = this.#known.get(path)
    if (!access) this.#known.set(path, (access = this.#rules!(`${this.#source}/${toText(path)}`)))
    return access
  }
}
