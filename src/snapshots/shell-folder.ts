import { join } from 'node:path'
import type { KeptSnapshot, ManifestProblem } from '../output/restart-notice.ts'
import { messageOf } from '../support/errors.ts'
import type { SnapshotBudget, WriteKind } from './budget.ts'
import type { StoredStack } from './cell-stack.ts'
import { ChunkFolder } from './chunks.ts'
import { diskCost } from './disk-usage.ts'
import { listFolder, PRIVATE_FILE, PRIVATE_FOLDER, type StorageServices } from './file-system.ts'
import { History } from './history.ts'
import { decodeManifest, type EncodedRecord, encodeManifest, type Manifest } from './manifest.ts'

/** The newest `kept-N` folders stay. */
const MAX_KEPT_SNAPSHOTS = 5

/** With the budget of its conversation, under `diskMb`. */
export type FolderServices = StorageServices & { budget?: SnapshotBudget }

/** A manifest on disk, with the files that its newest snapshot needs. */
interface Written {
  generation: number
  chunks: ReadonlySet<string>
  records: ReadonlySet<string>
}

interface EncodedLog {
  manifest: string
  records: EncodedRecord[]
}

async function encodeLog(stack: StoredStack, log: History['log']): Promise<EncodedLog> {
  const records: EncodedRecord[] = []
  for (const record of log.records) records.push(await record.encode())
  return { manifest: encodeManifest(stack, records, log.prelude), records }
}

/** The files of one shell: its two newest manifests, their chunks and records, and what has been set aside. */
export class ShellFolder {
  readonly path: string
  readonly chunks: ChunkFolder
  readonly #records: ChunkFolder
  readonly #services: FolderServices
  /** Newest first. */
  #written: Written[] = []
  #generation = 0
  /** Set when a snapshot had to be set aside and could not be. Nothing may then replace it. */
  #frozen?: string

  constructor(path: string, services: FolderServices) {
    this.path = path
    this.#services = services
    this.chunks = new ChunkFolder(this.#path('chunks'), services)
    this.#records = new ChunkFolder(this.#path('records'), services)
  }

  get exists(): boolean {
    return this.#services.fs.existsSync(this.path)
  }

  /** Whether no cell has begun that the newest manifest does not cover. */
  get isCurrent(): boolean {
    return this.#services.fs.existsSync(this.#path('current'))
  }

  /** Returns the newest manifest that can be read, and the problem of a newer one. It changes no file. */
  async read(): Promise<{ manifest?: Manifest; problem?: ManifestProblem }> {
    const generations = await this.#numbered('snapshot')
    let manifest: Manifest | undefined
    let problem: ManifestProblem | undefined
    this.#generation = generations[0] ?? 0
    this.#written = []
    for (const generation of generations) {
      const found = await this.#services.fs.promises
        .readFile(this.#path(`snapshot-${generation}`), 'utf8')
        .then(text => decodeManifest(text, file => this.#records.read(file)))
        .catch((error: unknown) => ({ kind: 'unreadable', reason: messageOf(error) }) as const)
      if ('kind' in found) {
        if (!manifest) problem ??= found
        continue
      }
      manifest ??= found
      const chunks = new History(Infinity, () => 0, found.changes).newestChunks
      this.#written.push({ generation, chunks, records: new Set(found.files) })
    }
    const named = manifest?.changes.flatMap(change => change.parts.flatMap(part => part.chunks)) ?? []
    await this.chunks.adopt([...named, ...this.#written.flatMap(each => [...each.chunks])])
    await this.#records.adopt(this.#written.flatMap(each => [...each.records]))
    return { manifest, problem }
  }

  /** Whether the manifest before the newest is still there. */
  get hasFallback(): boolean {
    return this.#written.length > 1
  }

  /** Under `diskMb`, call it before `write`. */
  async makeRoomFor(stack: StoredStack, { log }: History): Promise<void> {
    const { budget } = this.#services
    await budget?.makeRoom(this.#costOf(await encodeLog(stack, log)), 'manifests')
  }

  /** Writes the history as it is at the moment of the call. When `freeing`, the manifest before it goes too. */
  async write(stack: StoredStack, history: History, kind: WriteKind = 'manifests'): Promise<void> {
    const { fs, budget } = this.#services
    if (this.#frozen) throw new Error(this.#frozen)
    const { log, newestChunks: chunks } = history
    const generation = this.#generation + 1
    await fs.promises.mkdir(this.path, PRIVATE_FOLDER)
    const { unknown } = await this.#records.compareWithDisk()
    const encoded = await encodeLog(stack, log)
    const write = async () => {
      for (const { file, json } of encoded.records)
        if (file && !this.#records.has(file)) await this.#records.write(file, json)
      await fs.writeFileAtomic(this.#path(`snapshot-${generation}`), encoded.manifest, PRIVATE_FILE)
    }
    await (budget?.spend(this.#costOf(encoded), kind, write) ?? write())
    this.#generation = generation
    const records = new Set(encoded.records.flatMap(record => record.file ?? []))
    this.#written = [{ generation, chunks, records }, ...this.#written.slice(0, kind === 'freeing' ? 0 : 1)]
    const wanted = this.#written.map(each => `snapshot-${each.generation}`)
    const stale = (await fs.promises.readdir(this.path)).filter(
      name => name.startsWith('snapshot-') && !wanted.includes(name),
    )
    await Promise.all(stale.map(name => this.remove(name)))
    await this.#records.removeUnwanted(file => this.#written.some(each => each.records.has(file)), unknown)
  }

  /** For a shell that nobody has open. One whose newest manifest cannot be read is left as it is. */
  async dropUndoStates(): Promise<void> {
    const { manifest, problem } = await this.read()
    if (!manifest || problem) return
    const history = new History(Infinity, hash => this.chunks.costOf(hash), manifest.changes)
    history.dropOldest(Infinity)
    if (manifest.changes.length > 1 || this.hasFallback) await this.write(manifest.stack, history, 'freeing')
    await this.removeChunks(() => false, (await this.chunks.compareWithDisk()).unknown)
  }

  markCurrent(): void {
    this.#services.fs.writeFileSync(this.#path('current'), '', PRIVATE_FILE)
  }

  /** Returns whether the folder had to be made. A removal works on a full disk. */
  unmarkCurrent(): boolean {
    const { fs } = this.#services
    const wasMissing = fs.mkdirSync(this.path, PRIVATE_FOLDER) !== undefined
    if (wasMissing) this.chunks.forgetAll()
    fs.rmSync(this.#path('current'), { force: true })
    return wasMissing
  }

  /** Spares the chunks of each manifest's newest snapshot too. */
  async removeChunks(isWanted: (hash: string) => boolean, unknown: string[]): Promise<void> {
    if (this.#frozen) return
    await this.chunks.removeUnwanted(
      hash => isWanted(hash) || this.#written.some(each => each.chunks.has(hash)),
      unknown,
    )
  }

  /** Links the snapshots into a `kept-N` folder, where no later snapshot replaces them. */
  async setAside(): Promise<KeptSnapshot> {
    const { fs, log } = this.#services
    const folder = this.#path(`kept-${this.#generation}`)
    const names = (await this.#numbered('snapshot')).map(generation => `snapshot-${generation}`)
    try {
      for (const inner of ['chunks', 'records']) {
        await fs.promises.mkdir(join(folder, inner), PRIVATE_FOLDER)
        for (const hash of await listFolder(this.#services, this.#path(inner))) names.push(join(inner, hash))
      }
      for (const name of names) {
        if (!fs.existsSync(join(folder, name))) await fs.promises.link(this.#path(name), join(folder, name))
      }
    } catch (error) {
      log.failure('set a snapshot aside')(error)
      this.#frozen = `an earlier snapshot could not be set aside (${messageOf(error)})`
      return { folder: this.path, setAside: false }
    }
    const others = (await this.#numbered('kept')).filter(number => number !== this.#generation)
    for (const number of others.slice(MAX_KEPT_SNAPSHOTS - 1)) {
      await this.remove(`kept-${number}`).catch(log.failure('remove an old kept snapshot'))
    }
    return { folder, setAside: true }
  }

  remove(name = '.'): Promise<void> {
    return this.#services.fs.promises.rm(this.#path(name), { recursive: true, force: true })
  }

  #costOf({ manifest, records }: EncodedLog): number {
    const missing = records.filter(({ file }) => file && !this.#records.has(file))
    return missing.reduce((sum, { bytes }) => sum + diskCost(bytes), diskCost(Buffer.byteLength(manifest)))
  }

  /** The N of each entry named `prefix-N`, highest first. */
  async #numbered(prefix: 'snapshot' | 'kept'): Promise<number[]> {
    const pattern = new RegExp(`^${prefix}-(\\d+)$`)
    const names = await listFolder(this.#services, this.path)
    return names.flatMap(name => pattern.exec(name)?.slice(1).map(Number) ?? []).sort((a, b) => b - a)
  }

  #path(name: string): string {
    return join(this.path, name)
  }
}
