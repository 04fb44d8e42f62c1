import { join } from 'node:path'
import { Mutex } from 'async-mutex'
import type { KeptSnapshot, ManifestProblem, Restart } from '../output/restart-notice.ts'
import { MAX_CHUNK_BYTES } from '../protocol/limits.ts'
import type { Timer } from '../support/clock.ts'
import { messageOf } from '../support/errors.ts'
import { chunkCost, ChunkFolder } from './chunks.ts'
import { listFolder, PRIVATE_FILE, PRIVATE_FOLDER, type StorageServices } from './file-system.ts'
import { decodeManifest, encodeManifest, type Manifest, sha256 } from './manifest.ts'

/** Cells that come faster than this share a write. */
const WRITE_INTERVAL_MS = 250
/** The newest `kept-N` folders stay. */
const MAX_KEPT_SNAPSHOTS = 5
/** Kernels hold the values to `snapshotMaxBytes`. Their stored form can be larger: small ones are in base64. */
const SNAPSHOT_ALLOWANCE = 1.5
/** For chunks that no manifest on disk names. A value that failed late has sent chunks that its snapshot omits. */
const LOOSE_ALLOWANCE = 2

/** What an earlier process left. */
export interface StoredHistory extends Pick<Restart, 'passedOver'> {
  /** Whether any cell had begun. */
  used: boolean
  /** Whether a cell had begun that the newest readable snapshot does not cover. */
  behind: boolean
}

/** One shell's snapshots on disk: the newest, the one before it, and their chunks. It enforces `snapshotMaxBytes`. */
export class SnapshotStore {
  readonly #folder: string
  readonly #maxBytes: number
  readonly #services: StorageServices
  readonly #chunks: ChunkFolder
  readonly #writing = new Mutex()
  #latest?: Manifest
  #failure?: string
  /** Newest first. */
  #written: { generation: number; manifest: Manifest }[] = []
  #generation = 0
  /** The count of the last cell that was sent to the kernel. */
  #begun = 0
  /** The chunks that the snapshot which is being received may rely on. */
  #pinned = new Set<string>()
  /** At least the space of the chunks that no manifest on disk names. */
  #looseBytes = 0
  #mayHaveCurrentMark = true
  #mayHaveUnwantedChunks = true
  /** Set when a snapshot had to be set aside and could not be. Nothing may then replace it. */
  #frozen?: string
  #flushedAt = -Infinity
  #flushTimer?: Timer

  constructor(folder: string, maxBytes: number, services: StorageServices) {
    this.#folder = folder
    this.#maxBytes = maxBytes
    this.#services = services
    this.#chunks = new ChunkFolder(this.#path('chunks'), services)
  }

  /** The newest complete snapshot. It reaches the disk within moments. */
  get latest(): Manifest | undefined {
    return this.#latest
  }

  /** Why the last write failed. */
  get failure(): string | undefined {
    return this.#failure
  }

  async load(): Promise<StoredHistory> {
    const { fs } = this.#services
    const generations = await this.#numbered('snapshot')
    let problem: ManifestProblem | undefined
    this.#generation = generations[0] ?? 0
    for (const generation of generations) {
      const manifest = await fs.promises
        .readFile(this.#path(`snapshot-${generation}`), 'utf8')
        .then(decodeManifest)
        .catch((error: unknown) => ({ kind: 'unreadable', reason: messageOf(error) }) as const)
      if (!('kind' in manifest)) this.#written.push({ generation, manifest })
      else if (this.#written.length === 0) problem ??= manifest
    }
    this.#latest = this.#written[0]?.manifest
    await this.#chunks.adopt(this.#latest?.chunks ?? [])
    const passedOver = problem && { problem, kept: await this.setAside() }
    return { used: fs.existsSync(this.#folder), behind: !!problem || !fs.existsSync(this.#path('current')), passedOver }
  }

  /**
   * Records that a cell is about to change the namespace. It is synchronous, so that no crash can come between, and it
   * is a removal, which works on a full disk.
   */
  cellBegins(count: number): void {
    this.#begun = count
    if (!this.#mayHaveCurrentMark) return
    this.#mayHaveCurrentMark = false
    try {
      this.#services.fs.mkdirSync(this.#folder, PRIVATE_FOLDER)
      this.#services.fs.rmSync(this.#path('current'), { force: true })
    } catch (error) {
      this.#fail(error)
    }
  }

  /** Returns the chunks that need not be sent. They, and each new chunk, stay until `endTransfer`. */
  beginTransfer(): string[] {
    const known = this.#latest?.chunks.filter(hash => this.#chunks.has(hash)) ?? []
    this.#pinned = new Set(known)
    return known
  }

  endTransfer(): void {
    this.#pinned = new Set()
    this.#flushSoon()
  }

  /** Resolves to a refusal when the chunk would take too much space. Rejects when the disk fails. */
  writeChunk(data: Buffer): Promise<'too-large' | undefined> {
    const hash = sha256(data)
    const fits = () => this.#looseBytes + chunkCost(data.length) <= this.#allowance(LOOSE_ALLOWANCE)
    this.#pinned.add(hash)
    return this.#writing.runExclusive(async () => {
      this.#mayHaveUnwantedChunks = true
      if (!fits()) await this.#flush()
      if (!fits()) return 'too-large'
      this.#looseBytes += chunkCost(data.length)
      this.#mayHaveUnwantedChunks = true
      await this.#chunks.write(hash, data)
      return undefined
    })
  }

  readChunk(hash: string): Promise<Buffer> {
    return this.#chunks.read(hash)
  }

  /** Makes this the newest snapshot, or returns why not. */
  commit(contents: Omit<Manifest, 'savedAt'>): 'chunks-missing' | 'too-large' | undefined {
    if (!contents.chunks.every(hash => this.#chunks.has(hash))) return 'chunks-missing'
    if (this.#chunks.costOf(contents.chunks) > this.#allowance(SNAPSHOT_ALLOWANCE)) return 'too-large'
    this.#latest = { ...contents, savedAt: this.#services.clock.date() }
    this.#flushSoon()
    return undefined
  }

  /** Resolves when the newest snapshot is on disk, or `failure` says why not. */
  flush(): Promise<void> {
    return this.#writing.runExclusive(() => this.#flush())
  }

  /** Links the snapshots into a `kept-N` folder, where no later snapshot replaces them. */
  setAside(): Promise<KeptSnapshot> {
    const { fs, log } = this.#services
    return this.#writing.runExclusive(async () => {
      const folder = this.#path(`kept-${this.#generation}`)
      const manifests = (await this.#numbered('snapshot')).map(generation => `snapshot-${generation}`)
      const chunks = (await listFolder(this.#services, this.#path('chunks'))).map(hash => join('chunks', hash))
      try {
        await fs.promises.mkdir(join(folder, 'chunks'), PRIVATE_FOLDER)
        for (const name of [...manifests, ...chunks]) {
          if (!fs.existsSync(join(folder, name))) await fs.promises.link(this.#path(name), join(folder, name))
        }
      } catch (error) {
        log.failure('set a snapshot aside')(error)
        this.#frozen = `an earlier snapshot could not be set aside (${messageOf(error)})`
        return { folder: this.#folder, setAside: false }
      }
      const others = (await this.#numbered('kept')).filter(number => number !== this.#generation)
      for (const number of others.slice(MAX_KEPT_SNAPSHOTS - 1)) {
        await this.#remove(`kept-${number}`).catch(log.failure('remove an old kept snapshot'))
      }
      return { folder, setAside: true }
    })
  }

  /** Deletes everything. The store is not used again. */
  destroy(): Promise<void> {
    this.#latest = undefined
    this.#flushTimer?.cancel()
    return this.#writing.runExclusive(() => this.#remove('.'))
  }

  #allowance(factor: number): number {
    return factor * this.#maxBytes + MAX_CHUNK_BYTES
  }

  #flushSoon(): void {
    const { clock } = this.#services
    const delay = Math.max(0, this.#flushedAt + WRITE_INTERVAL_MS - clock.now())
    this.#flushTimer ??= clock.after(delay, () => void this.flush())
  }

  async #flush(): Promise<void> {
    this.#flushTimer?.cancel()
    this.#flushTimer = undefined
    this.#flushedAt = this.#services.clock.now()
    await this.#writeLatest().catch((error: unknown) => this.#fail(error))
    await this.#removeUnwantedChunks().catch(this.#services.log.failure('remove unused chunks'))
  }

  async #writeLatest(): Promise<void> {
    const { fs } = this.#services
    const manifest = this.#latest
    if (!manifest || manifest === this.#written[0]?.manifest) return
    if (this.#frozen) throw new Error(this.#frozen)
    const generation = this.#generation + 1
    await fs.promises.mkdir(this.#folder, PRIVATE_FOLDER)
    await fs.writeFileAtomic(this.#path(`snapshot-${generation}`), encodeManifest(manifest), PRIVATE_FILE)
    this.#generation = generation
    this.#mayHaveUnwantedChunks ||= this.#written.some(earlier => earlier.manifest.chunks.length > 0)
    this.#written = [{ generation, manifest }, ...this.#written.slice(0, 1)]
    this.#failure = undefined
    if (manifest.count >= this.#begun) {
      fs.writeFileSync(this.#path('current'), '', PRIVATE_FILE)
      this.#mayHaveCurrentMark = true
    }
    const wanted = this.#written.map(each => `snapshot-${each.generation}`)
    const names = await fs.promises.readdir(this.#folder)
    const stale = names.filter(name => name.startsWith('snapshot-') && !wanted.includes(name))
    await Promise.all(stale.map(name => this.#remove(name)))
  }

  async #removeUnwantedChunks(): Promise<void> {
    if (!this.#mayHaveUnwantedChunks || this.#frozen) return
    this.#mayHaveUnwantedChunks = this.#pinned.size > 0
    const onDisk = this.#written.flatMap(each => each.manifest.chunks)
    await this.#chunks.removeUnwanted(() => new Set([...onDisk, ...this.#pinned, ...(this.#latest?.chunks ?? [])]))
    this.#looseBytes = this.#chunks.costBeyond(onDisk)
  }

  #fail(error: unknown): void {
    this.#services.log.failure('write a snapshot')(error)
    this.#failure = messageOf(error)
  }

  /** The N of each entry named `prefix-N`, highest first. */
  async #numbered(prefix: 'snapshot' | 'kept'): Promise<number[]> {
    const pattern = new RegExp(`^${prefix}-(\\d+)$`)
    const names = await listFolder(this.#services, this.#folder)
    return names.flatMap(name => pattern.exec(name)?.slice(1).map(Number) ?? []).sort((a, b) => b - a)
  }

  #remove(name: string): Promise<void> {
    return this.#services.fs.promises.rm(this.#path(name), { recursive: true, force: true })
  }

  #path(name: string): string {
    return join(this.#folder, name)
  }
}
