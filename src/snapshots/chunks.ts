import { join } from 'node:path'
import { LOSS_REASONS } from '../output/restart-notice.ts'
import { listFolder, PRIVATE_FILE, PRIVATE_FOLDER, type StorageServices } from './file-system.ts'
import { sha256 } from './manifest.ts'

/** However small, a chunk costs a file. */
const MIN_CHUNK_BYTES = 512

export function chunkCost(bytes: number): number {
  return Math.max(bytes, MIN_CHUNK_BYTES)
}

/** The chunks of one shell: files named by the SHA-256 of their content. */
export class ChunkFolder {
  readonly #path: string
  readonly #services: StorageServices
  /** Of the chunks that are on disk and sound, as far as is known. */
  readonly #costs = new Map<string, number>()

  constructor(path: string, services: StorageServices) {
    this.#path = path
    this.#services = services
  }

  has(hash: string): boolean {
    return this.#costs.has(hash)
  }

  /** The space that these chunks take together. */
  costOf(hashes: Iterable<string>): number {
    let total = 0
    for (const hash of new Set(hashes)) total += this.#costs.get(hash) ?? 0
    return total
  }

  /** The space that all other chunks take. */
  costBeyond(hashes: string[]): number {
    return this.costOf(this.#costs.keys()) - this.costOf(hashes)
  }

  /** Takes note of chunks that an earlier process wrote. */
  async adopt(hashes: string[]): Promise<void> {
    const { fs, log } = this.#services
    const measure = async (hash: string) => {
      const found = await fs.promises.stat(join(this.#path, hash)).catch(log.failure('find a chunk'))
      if (found) this.#costs.set(hash, chunkCost(found.size))
    }
    await Promise.all(hashes.map(measure))
  }

  async write(hash: string, data: Buffer): Promise<void> {
    const { fs } = this.#services
    await fs.promises.mkdir(this.#path, PRIVATE_FOLDER)
    await fs.writeFileAtomic(join(this.#path, hash), data, PRIVATE_FILE)
    this.#costs.set(hash, chunkCost(data.length))
  }

  async read(hash: string): Promise<Buffer> {
    const { fs, log } = this.#services
    const data =
      this.has(hash) &&
      (await fs.promises.readFile(join(this.#path, hash)).catch(log.failureUnlessMissing('read a chunk')))
    if (data && sha256(data) === hash) return data
    this.#costs.delete(hash)
    throw new Error(LOSS_REASONS.damagedChunk)
  }

  /** `wanted` is asked after the folder has been listed, since the answer may change meanwhile. */
  async removeUnwanted(wanted: () => Set<string>): Promise<void> {
    const names = await listFolder(this.#services, this.#path)
    const keep = wanted()
    for (const hash of this.#costs.keys()) if (!keep.has(hash)) this.#costs.delete(hash)
    for (const name of names) {
      if (!keep.has(name)) await this.#services.fs.promises.rm(join(this.#path, name), { force: true })
    }
  }
}
