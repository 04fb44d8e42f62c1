import { join } from 'node:path'
import { ignore } from '../support/waiting.ts'
import { listFolder, PRIVATE_FILE, PRIVATE_FOLDER, type StorageServices } from './file-system.ts'
import { sha256 } from './manifest.ts'

/** However small, a chunk costs a file. */
const MIN_CHUNK_BYTES = 512

export function chunkCost(bytes: number): number {
  return Math.max(bytes, MIN_CHUNK_BYTES)
}

/** Files that are named by the SHA-256 of their content. */
export class ChunkFolder {
  readonly path: string
  readonly #services: StorageServices
  /** Of the chunks that are on disk and sound, as far as is known. */
  readonly #costs = new Map<string, number>()
  /** The last write or removal of each file that has one going on. */
  readonly #busy = new Map<string, Promise<void>>()
  #bytes = 0
  /** When the folder had last changed, as of its last listing. */
  #listedAt?: number

  constructor(path: string, services: StorageServices) {
    this.path = path
    this.#services = services
  }

  /** The space that its chunks take, with those that are being written. */
  get bytes(): number {
    return this.#bytes
  }

  has(hash: string): boolean {
    return this.#costs.has(hash)
  }

  costOf(hash: string): number {
    return this.#costs.get(hash) ?? 0
  }

  /** Takes note of chunks that an earlier process wrote. */
  async adopt(hashes: Iterable<string>): Promise<void> {
    const { fs, log } = this.#services
    const measure = async (hash: string) => {
      const found = await fs.promises.stat(join(this.path, hash)).catch(log.failureUnlessMissing('find a chunk'))
      if (found) this.#note(hash, chunkCost(found.size))
    }
    await Promise.all([...new Set(hashes)].map(measure))
  }

  /** Does nothing for a chunk that it has. */
  async write(hash: string, data: Buffer | string): Promise<void> {
    const { fs } = this.#services
    const cost = chunkCost(Buffer.byteLength(data))
    this.#bytes += cost
    await this.#inTurn(hash, async () => {
      try {
        if (this.has(hash)) return
        await fs.promises.mkdir(this.path, PRIVATE_FOLDER)
        // An atomic write costs many more system calls, and no manifest names a file before it is whole.
        const path = join(this.path, hash)
        // A damaged file of that name may have other links.
        if (fs.existsSync(path)) await fs.promises.rm(path, { force: true })
        await fs.promises.writeFile(path, data, { ...PRIVATE_FILE, flush: true })
        this.#note(hash, cost)
      } catch (error) {
        // The next listing finds what was written in part.
        this.#listedAt = undefined
        throw error
      } finally {
        this.#bytes -= cost
      }
    })
  }

  /** Returns nothing for a chunk that is gone or damaged. With `room`, it reads into that buffer. */
  async read(hash: string, room?: Buffer): Promise<Buffer | undefined> {
    const { fs, log } = this.#services
    const path = join(this.path, hash)
    const reading = room ? this.#readInto(path, room) : fs.promises.readFile(path)
    const data = await reading.catch(log.failureUnlessMissing('read a chunk'))
    if (data && sha256(data) === hash) return data
    this.#note(hash, undefined)
    return undefined
  }

  /** Resolves when the writes that have begun are over. */
  async settled(): Promise<void> {
    await Promise.all(this.#busy.values())
  }

  /** For when the folder has been deleted. */
  forgetAll(): void {
    for (const hash of this.#costs.keys()) this.#note(hash, undefined)
  }

  /** Forgets the chunks that somebody has deleted, and returns them with the files that it does not know. */
  async compareWithDisk(): Promise<{ gone: string[]; unknown: string[] }> {
    const { fs, log } = this.#services
    const found = await fs.promises.stat(this.path).catch(log.failureUnlessMissing('find the chunks'))
    if (found && found.mtimeMs === this.#listedAt) return { gone: [], unknown: [] }
    this.#listedAt = found?.mtimeMs
    const expected = [...this.#costs.keys()]
    const names = new Set(found && (await listFolder(this.#services, this.path)))
    const gone = expected.filter(hash => !names.has(hash))
    for (const hash of gone) this.#note(hash, undefined)
    return { gone, unknown: [...names].filter(name => !this.has(name)) }
  }

  /** Removes those of its chunks, and of `others`, that are not wanted at the moment of their removal. */
  async removeUnwanted(isWanted: (hash: string) => boolean, others: string[]): Promise<void> {
    for (const name of [...this.#costs.keys(), ...others]) {
      if (isWanted(name) || this.#busy.has(name)) continue
      this.#note(name, undefined)
      await this.#inTurn(name, () => this.#services.fs.promises.rm(join(this.path, name), { force: true }))
    }
  }

  async #readInto(path: string, room: Buffer): Promise<Buffer> {
    const file = await this.#services.fs.promises.open(path, 'r')
    try {
      let filled = 0
      while (filled < room.length) {
        const { bytesRead } = await file.read(room, filled, room.length - filled, filled)
        if (bytesRead === 0) break
        filled += bytesRead
      }
      return room.subarray(0, filled)
    } finally {
      await file.close()
    }
  }

  #inTurn(hash: string, work: () => Promise<void>): Promise<void> {
    const result = this.#busy.get(hash)?.then(work) ?? work()
    const turn = result.catch(ignore).then(() => {
      if (this.#busy.get(hash) === turn) this.#busy.delete(hash)
    })
    this.#busy.set(hash, turn)
    return result
  }

  #note(hash: string, cost: number | undefined): void {
    this.#bytes += (cost ?? 0) - this.costOf(hash)
    if (cost === undefined) this.#costs.delete(hash)
    else this.#costs.set(hash, cost)
  }
}
