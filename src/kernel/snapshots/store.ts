import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { link, mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { ignore } from '../../runtime/waiting.ts'
import { messageOf } from '../types.ts'
import { decodeManifest, encodeManifest, type Manifest, sha256 } from './manifest.ts'

/** Cells that come faster than this share a write. */
const WRITE_INTERVAL_MS = 250
const PRIVATE_FILE = { mode: 0o600 }
const PRIVATE_FOLDER = { recursive: true, mode: 0o700 }

/** What an earlier process left. */
export interface Found {
  /** Whether any cell had begun. */
  used: boolean
  /** Whether a cell had begun that the newest readable snapshot does not cover. */
  behind: boolean
  /** What was wrong with a newer one, and where it is kept. */
  problem?: string
}

/** One shell's snapshots on disk: the newest, the one before it, and their chunks. */
export class SnapshotStore {
  /** The newest complete snapshot. It reaches the disk within moments. */
  latest?: Manifest
  /** Why the last write failed. */
  failure?: string
  /** The chunks that a snapshot on its way may rely on. */
  pinned = new Set<string>()
  readonly #folder: string
  readonly #chunks = new Set<string>()
  #written: { generation: number; manifest: Manifest }[] = []
  #generation = 0
  #begun = 0
  #markedCurrent = true
  #wroteAt = -Infinity
  #untidy = true
  /** Set when a snapshot had to be kept and could not be: nothing may then replace it. */
  #frozen?: string
  #timer?: NodeJS.Timeout
  #queue: Promise<unknown> = Promise.resolve()

  constructor(folder: string) {
    this.#folder = folder
  }

  /** The chunks that are on disk and sound, as far as is known. */
  get chunks(): ReadonlySet<string> {
    return this.#chunks
  }

  async load(): Promise<Found> {
    const generations = await this.#generations()
    const problems: string[] = []
    this.#generation = generations[0] ?? 0
    for (const generation of generations) {
      const manifest = await readFile(this.#path(generation), 'utf8')
        .then(decodeManifest)
        .catch((error: unknown) => `cannot be read (${messageOf(error)})`)
      if (typeof manifest !== 'string') this.#written.push({ generation, manifest })
      else if (this.#written.length === 0) problems.push(manifest)
    }
    this.latest = this.#written[0]?.manifest
    for (const hash of this.latest?.chunks ?? []) this.#chunks.add(hash)
    const problem = problems[0] && `the newest snapshot ${problems[0]}, and ${await this.keep()}`
    return { used: existsSync(this.#folder), behind: !!problem || !existsSync(this.#path('current')), problem }
  }

  /**
   * Records that a cell is about to change the namespace. It is synchronous, so that no crash can come between, and it
   * is a removal, which works on a full disk.
   */
  begin(count: number): void {
    this.#begun = count
    if (!this.#markedCurrent) return
    this.#markedCurrent = false
    try {
      mkdirSync(this.#folder, PRIVATE_FOLDER)
      rmSync(this.#path('current'), { force: true })
    } catch (error) {
      this.failure = messageOf(error)
    }
  }

  commit(manifest: Manifest): void {
    this.latest = manifest
    this.#timer ??= setTimeout(() => void this.flush(), Math.max(0, this.#wroteAt + WRITE_INTERVAL_MS - Date.now()))
  }

  /** Resolves when the newest snapshot is on disk, or `failure` says why not. */
  flush(): Promise<void> {
    return this.#inTurn(async () => {
      clearTimeout(this.#timer)
      this.#timer = undefined
      this.#wroteAt = Date.now()
      await this.#write().catch((error: unknown) => (this.failure = messageOf(error)))
      await this.#tidy().catch(ignore)
    })
  }

  writeChunk(data: Buffer): Promise<string> {
    const hash = sha256(data)
    this.pinned.add(hash)
    return this.#inTurn(async () => {
      this.#untidy = true
      await mkdir(this.#path('chunks'), PRIVATE_FOLDER)
      await writeFileAtomic(join(this.#path('chunks'), hash), data, PRIVATE_FILE)
      this.#chunks.add(hash)
      return hash
    })
  }

  async readChunk(hash: string): Promise<Buffer> {
    const data = this.#chunks.has(hash) && (await readFile(join(this.#path('chunks'), hash)).catch(ignore))
    if (data && sha256(data) === hash) return data
    this.#chunks.delete(hash)
    throw new Error('its stored copy is damaged')
  }

  /** Sets the snapshots aside, where no later one replaces them. Returns words that say where. */
  keep(): Promise<string> {
    return this.#inTurn(async () => {
      const kept = this.#path(`kept-${this.#generation}`)
      const manifests = (await this.#generations()).map(generation => `snapshot-${generation}`)
      const chunks = await readdir(this.#path('chunks')).catch(() => [])
      try {
        await mkdir(join(kept, 'chunks'), PRIVATE_FOLDER)
        for (const name of [...manifests, ...chunks.map(hash => join('chunks', hash))]) {
          if (!existsSync(join(kept, name))) await link(this.#path(name), join(kept, name))
        }
        return `is kept on the host in ${kept}`
      } catch (error) {
        this.#frozen = `an earlier snapshot could not be set aside (${messageOf(error)})`
        return `is left on the host in ${this.#folder}`
      }
    })
  }

  /** Deletes everything. The store is not used again. */
  destroy(): Promise<void> {
    this.latest = undefined
    clearTimeout(this.#timer)
    return this.#inTurn(() => rm(this.#folder, { recursive: true, force: true }))
  }

  async #write(): Promise<void> {
    const manifest = this.latest
    if (!manifest || manifest === this.#written[0]?.manifest) return
    if (this.#frozen) throw new Error(this.#frozen)
    const generation = this.#generation + 1
    await mkdir(this.#folder, PRIVATE_FOLDER)
    await writeFileAtomic(this.#path(generation), encodeManifest(manifest), PRIVATE_FILE)
    this.#generation = generation
    this.#untidy ||= this.#written.some(earlier => earlier.manifest.chunks.length > 0)
    this.#written = [{ generation, manifest }, ...this.#written.slice(0, 1)]
    this.failure = undefined
    if (manifest.count >= this.#begun) {
      writeFileSync(this.#path('current'), '', PRIVATE_FILE)
      this.#markedCurrent = true
    }
    const wanted = this.#written.map(each => `snapshot-${each.generation}`)
    const stale = (await readdir(this.#folder)).filter(name => name.startsWith('snapshot-') && !wanted.includes(name))
    await Promise.all(stale.map(name => rm(this.#path(name), { force: true })))
  }

  async #tidy(): Promise<void> {
    if (!this.#untidy || this.#frozen) return
    this.#untidy = this.pinned.size > 0
    const files = await readdir(this.#path('chunks'))
    const manifests = [this.latest, ...this.#written.map(each => each.manifest)]
    const wanted = new Set([...this.pinned, ...manifests.flatMap(manifest => manifest?.chunks ?? [])])
    const unwanted = files.filter(name => !wanted.has(name))
    for (const name of unwanted) this.#chunks.delete(name)
    for (const name of unwanted) await rm(join(this.#path('chunks'), name), { force: true })
  }

  /** Newest first. */
  async #generations(): Promise<number[]> {
    const names = await readdir(this.#folder).catch(() => [])
    return names.flatMap(name => /^snapshot-(\d+)$/.exec(name)?.slice(1).map(Number) ?? []).sort((a, b) => b - a)
  }

  #path(name: string | number): string {
    return join(this.#folder, typeof name === 'number' ? `snapshot-${name}` : name)
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#queue.then(work)
    this.#queue = turn.catch(ignore)
    return turn
  }
}
