/** Loads a snapshot: into a new shell after a restart, or into a live one for an undo or from a background cell. */
import type { Loss, Merge, Part, Request } from '../../../src/protocol/frames.ts'
import { LARGE_PART_BYTES } from '../../../src/protocol/limits.ts'
import { recordWords, wasMentioned } from '../cell-code.ts'
import { type Cell, type Ending, resume } from '../cell.ts'
import { send } from '../channel.ts'
import { restoreDirectories } from '../directory.ts'
import { loadModule } from '../modules.ts'
import { listOf } from '../notes.ts'
import { forgetOrigin, restoreOrigin } from '../project/bindings.ts'
import { briefly } from '../traceback.ts'
import { declare, propertyOf, undeclare } from '../variables.ts'
import { groupOf, sizeOf } from './capture.ts'
import { Decoder } from './decode.ts'
import { Fetcher } from './fetcher.ts'
import { FORMAT, Unsupported, VERSION } from './format.ts'
import type { Bytes, Entry, FirstHead, Head, PartData } from './format.ts'
import { identityOf, stateWasReplaced, stored, track, unknownGroup, variables } from './ledger.ts'
import { hasRoomFor } from './memory.ts'
import { takeActivity } from './outside.ts'
import { digestOf } from './pack.ts'
import { bindRoot, isOwnName, listRoots, SETTINGS, STATE_ORDER } from './roots.ts'
import { clearForUndo } from './undo.ts'

/** A part that is being loaded. */
interface Loading {
  digest?: string
  /** The entries of the other names are there only for the objects that these share with them. */
  names: Set<string>
  entries: Entry[]
  /** Those of each entry that has been read. */
  objects: Map<string, unknown[]>
}

type Source = Pick<Request<'restore'>, 'parts' | 'skip' | 'undo' | 'onlyFor'>

const fromBase64Json = (text: string): unknown => JSON.parse(Buffer.from(text, 'base64').toString())

function parseHead(text: string): Head | FirstHead | string {
  let head: Head | FirstHead
  try {
    head = fromBase64Json(text) as Head
  } catch {
    return 'The snapshot is damaged: its head is not JSON.'
  }
  if (head?.format !== FORMAT) return 'This is not a snapshot of a JavaScript session.'
  if ([1, VERSION].includes(head.version)) return head
  return `The snapshot has format version ${head.version}, and this dsh-kernelbox reads up to version ${VERSION}. Upgrade it.`
}

function neededEntries({ names, entries }: Loading): Entry[] {
  const needed = new Set(names)
  for (const { name, needs = [] } of entries.toReversed()) if (needed.has(name)) needs.forEach(one => needed.add(one))
  return entries.filter(({ name }) => needed.has(name))
}

/** A module may read the settings as it loads, and data refers to functions and symbols by their names. */
function turnOf({ name, isEarly }: Entry): number {
  return name === SETTINGS ? 0 : isEarly ? 1 : name === STATE_ORDER ? 3 : 2
}

function chunkBytes({ batches, buffers }: Entry): number {
  return [...batches, ...buffers].reduce((sum, bytes) => sum + (typeof bytes === 'string' ? 0 : bytes.size), 0)
}

/** Whether it is large, and no code of the shell can name it so far. Other parts may need its functions. */
function canStayOut({ names, entries }: Loading): boolean {
  const isLarge = entries.reduce((sum, entry) => sum + chunkBytes(entry), 0) >= LARGE_PART_BYTES
  // A name that is not in ASCII is not recorded as a word.
  const isNamed = (name: string): boolean => !/^[\w$.]+$/.test(name) || wasMentioned(name.split('.', 1)[0]!)
  return isLarge && !entries.some(entry => entry.isEarly) && ![...names, 'globalThis', 'global', 'eval'].some(isNamed)
}

class Restore {
  readonly lost: Loss[] = []
  readonly notes: string[] = []
  private readonly frame: Source
  private readonly cell: Cell
  private readonly memoryBytes: number | undefined
  private readonly fetcher: Fetcher
  private readonly failed = new Set<string>()
  private readonly sizes = new Map<string, number>()
  /** The variables that took their value from an edited module. */
  private readonly updated = new Set<string>()
  /** In a merge: where a value goes, if not to its own name. */
  private spares?: Map<string, string>

  constructor(frame: Source, cell: Cell, memoryBytes: number | undefined) {
    this.frame = frame
    this.cell = cell
    this.memoryBytes = memoryBytes
    this.fetcher = new Fetcher(cell)
  }

  async run(head: Head | FirstHead): Promise<void> {
    const { parts: all, undo } = this.frame
    const unsaved = head.version === 1 ? [] : head.unsaved
    try {
      const parts = undo ? clearForUndo(all, [...undo.leave, ...unsaved]) : all
      this.notes.push(...restoreDirectories(head))
      const loadings = head.version === 1 ? [await this.openFirstVersion(head)] : []
      for (const part of parts) loadings.push(await this.open(part))
      for (const { names } of loadings) undo?.leave.forEach(name => names.delete(name))
      await this.loadWhatIsReached(loadings)
      this.adopt(loadings)
    } finally {
      this.fetcher.close()
    }
    if (unsaved.length > 0 && !undo) this.notes.push(`not restored: ${listOf(unsaved.map(name => name.slice(1)))}`)
  }

  /** The next save sees these as it sees a cell's assignments. */
  async merge({ clashes }: Merge): Promise<void> {
    this.spares = new Map(clashes.map(({ name, spare }) => [name, spare]))
    try {
      const loadings: Loading[] = []
      for (const part of this.frame.parts) loadings.push(await this.open(part))
      await this.load(loadings)
    } finally {
      this.fetcher.close()
    }
  }

  private async loadWhatIsReached(loadings: Loading[]): Promise<void> {
    const { onlyFor } = this.frame
    if (onlyFor === undefined) return this.load(loadings)
    recordWords(onlyFor)
    // A function that is loaded may name more.
    for (let waiting = loadings; ;) {
      const { reached, others = [] } = Object.groupBy(waiting, each => (canStayOut(each) ? 'others' : 'reached'))
      if (!reached) return
      await this.load(reached)
      waiting = others
    }
  }

  private async readPage(page: Bytes): Promise<Entry[]> {
    return JSON.parse(String((await this.fetcher.load([page]))[0]))
  }

  private async openFirstVersion({ entries, pages }: FirstHead): Promise<Loading> {
    for (const page of pages) {
      try {
        entries.push(...(await this.readPage(page)))
      } catch (error) {
        resume(this.cell, this.notes.push(`a part of the snapshot is lost: ${briefly(error)}`))
      }
    }
    return { names: new Set(entries.map(({ name }) => name)), entries, objects: new Map() }
  }

  private async open({ names, data }: Part): Promise<Loading> {
    const loading: Loading = { digest: digestOf(data), names: new Set(names), entries: [], objects: new Map() }
    try {
      const contents = fromBase64Json(data) as PartData
      loading.entries = 'page' in contents ? await this.readPage(contents.page) : contents.entries
    } catch (error) {
      for (const name of resume(this.cell, names)) this.fail(name, error)
    }
    return loading
  }

  private fail(name: string, error: unknown): void {
    this.failed.add(name)
    if (isOwnName(name)) this.notes.push(`not restored: ${name.slice(1)} (${briefly(error)})`)
    else this.lost.push({ name, reason: briefly(error) })
  }

  private async load(loadings: Loading[]): Promise<void> {
    // Functions are compiled to see a variable that hides a built-in only if it is declared by then.
    for (const { names } of loadings) for (const name of names) declare(name, false)
    const steps = loadings.flatMap(loading => neededEntries(loading).map(entry => ({ loading, entry })))
    for (const { loading, entry } of steps.sort((a, b) => turnOf(a.entry) - turnOf(b.entry))) {
      try {
        await this.loadEntry(entry, loading)
      } catch (error) {
        if (resume(this.cell, loading).names.has(entry.name)) this.fail(entry.name, error)
      }
    }
    for (const name of this.failed) undeclare(name)
  }

  private async loadEntry(entry: Entry, { names, objects }: Loading): Promise<void> {
    const { name, batches, buffers } = entry
    if (this.frame.skip.includes(name)) throw new Unsupported('restoring it ended the kernel')
    send({ type: 'restoring', cell: this.cell.id, name })
    const modules: unknown[] = []
    for (const source of entry.modules) modules.push((await loadModule(source)).exports)
    const size = chunkBytes(entry)
    // This frees the value that an undo has just dropped, if there is no room for both.
    if (this.frame.undo && size > LARGE_PART_BYTES) hasRoomFor(size, this.memoryBytes)
    const data = await this.fetcher.load([...batches, ...buffers])
    const loaded = { ...entry, batches: data.splice(0, batches.length), buffers: data }
    const loadedSize = sizeOf(loaded)
    const decoder = resume(this.cell, new Decoder(loaded, modules, objects, used => this.variable(used)))
    const target = this.spares?.get(name) ?? name
    // The shell's instances of a class must stay its instances.
    const saved = decoder.decode(this.spares && names.has(name) ? propertyOf(target).value : undefined)
    objects.set(name, decoder.objects)
    if (!names.has(name)) return
    const { value } = resume(this.cell, await this.upToDate({ ...entry, name: target }, saved))
    if (!Object.is(value, saved)) this.updated.add(name)
    bindRoot(target, value)
    this.sizes.set(name, loadedSize)
  }

  private variable(name: string): unknown {
    const { value } = propertyOf(this.spares?.get(name) ?? name)
    if (!this.failed.has(name) && ['function', 'symbol'].includes(typeof value)) return value
    throw new Unsupported(`it needs ${name}, which was lost`)
  }

  /** The wrapper keeps a value with a `then` from being awaited. */
  private async upToDate({ name, origin }: Entry, saved: unknown): Promise<{ value: unknown }> {
    forgetOrigin(name)
    try {
      return { value: origin ? restoreOrigin(name, saved, origin, (await loadModule(origin.source)).exports) : saved }
    } catch (error) {
      const { specifier } = origin!.source
      this.notes.push(`${name} keeps its saved value, because ${specifier} does not load: ${briefly(error)}`)
      return { value: saved }
    }
  }

  /** Tells the ledger what the host has, and that the loaded variables equal it. */
  private adopt(loadings: Loading[]): void {
    stored.clear()
    for (const { names, data } of this.frame.parts) {
      const digest = digestOf(data)
      for (const name of names) stored.set(name, digest)
    }
    // The host keeps its newest copy of these.
    for (const name of this.frame.undo?.leave ?? []) stored.set(name, undefined)
    const roots = new Map(listRoots().map(root => [root.name, root]))
    for (const { digest, names, entries } of loadings) {
      const isExact = entries.every(({ name }) => names.has(name) && this.sizes.has(name) && !this.updated.has(name))
      const group = digest && isExact ? { ...groupOf(entries), digest } : unknownGroup()
      for (const name of names) {
        if (!digest) stored.set(name, undefined)
        const [root, size] = [roots.get(name), this.sizes.get(name)]
        if (root && size !== undefined) track(root, group).saved = { identity: identityOf(root.property.value), size }
      }
    }
    // What was loaded refers to `state` as it is now.
    stateWasReplaced()
    if (this.frame.undo) return
    // Loading modules gave them nothing that was restored. What `preload` made may be theirs.
    takeActivity()
    const unknown = unknownGroup()
    for (const root of roots.values()) if (!variables.has(root.name)) track(root, unknown)
  }
}

export async function restore(
  frame: Request<'restore'>,
  cell: Cell,
  memoryBytes: number | undefined,
): Promise<Ending & { traceback?: string }> {
  const head = parseHead(frame.head)
  if (typeof head === 'string') return { outcome: 'exception', traceback: head }
  const job = new Restore(frame, cell, memoryBytes)
  await job.run(head)
  return { outcome: 'ok', lost: job.lost, notes: job.notes }
}

export async function merge(frame: Merge, cell: Cell): Promise<Ending> {
  const job = new Restore({ parts: frame.parts, skip: [] }, cell, undefined)
  await job.merge(frame)
  return { outcome: 'ok', lost: job.lost, notes: job.notes }
}
