import { isDeepStrictEqual } from 'node:util'
import { MAX_CHUNK_BYTES, MAX_NAMES } from '../protocol/limits.ts'
import { MAX_UNDO_CELLS } from './cell-stack.ts'
import { ChunkUsage, type SizedPart } from './chunk-usage.ts'
import { bytesOfPart, type LogRecord, recordOf } from './manifest.ts'
import { applyChange, BEFORE_FIRST_CELL, type Bindings, type Change, Snapshot } from './snapshot.ts'

/** Kernels hold the values to `snapshotMaxBytes`. Their stored form can be larger: small ones are in base64. */
const SNAPSHOT_ALLOWANCE = 1.5
/** For what the host holds in memory: once for the newest snapshot's parts, and once for the changes. */
const MAX_INLINE_BYTES = 32 * 2 ** 20
/** Each cell can have a snapshot, and an undo. */
const MAX_CHANGES = 2 * MAX_UNDO_CELLS

export type Excess = 'too-many' | 'too-large'

interface Entry {
  change: Change
  record: LogRecord
  /** The parts that the snapshot before it was the last to have. */
  retired: SizedPart[]
}

/** A part of the newest snapshot, and how many of its names that has. */
interface HeldPart extends SizedPart {
  names: number
  /** Of the change that is being applied. */
  isNew: boolean
}

/** One shell's recent snapshots, in the order in which they were made. A change costs only its own size. */
export class History {
  readonly #maxBytes: number
  /** Oldest first, and never empty. */
  readonly #entries: Entry[] = []
  readonly #oldest: Bindings = new Map()
  readonly #newest: Bindings = new Map()
  /** For each name of `#newest`. */
  readonly #held = new Map<string, HeldPart>()
  readonly #newestUsage: ChunkUsage
  readonly #usage: ChunkUsage
  /** Records that lead from nothing to the oldest snapshot. They are merged into one from time to time. */
  #prelude: LogRecord[]

  constructor(maxBytes: number, costOf: (hash: string) => number, [oldest = BEFORE_FIRST_CELL, ...later]: Change[]) {
    this.#maxBytes = maxBytes
    this.#newestUsage = new ChunkUsage(costOf)
    this.#usage = new ChunkUsage(costOf)
    for (const change of [oldest, ...later]) this.#append(change)
    applyChange(this.#oldest, oldest)
    this.#prelude = [this.#entries[0]!.record]
  }

  /** It is valid until the next change. */
  get newest(): Snapshot {
    return new Snapshot(this.#entries.at(-1)!.change, this.#newest)
  }

  get newestChunks(): ReadonlySet<string> {
    return this.#newestUsage.hashes
  }

  get newestChunkBytes(): number {
    return this.#newestUsage.chunkBytes
  }

  /** Oldest first. */
  get changes(): Change[] {
    return this.#entries.map(entry => entry.change)
  }

  /** What a manifest stores. The first `prelude` records make the oldest snapshot. */
  get log(): { records: LogRecord[]; prelude: number } {
    const later = this.#entries.slice(1).map(entry => entry.record)
    return { records: [...this.#prelude, ...later], prelude: this.#prelude.length }
  }

  needs(hash: string): boolean {
    return this.#usage.uses(hash)
  }

  /** The snapshot that `changes[index]` made. */
  at(index: number): Snapshot {
    const bindings = new Map(this.#oldest)
    for (const { change } of this.#entries.slice(1, index + 1)) applyChange(bindings, change)
    return new Snapshot(this.#entries[index]!.change, bindings)
  }

  /** The names of the newest snapshot, the kernel's own included. */
  names(): Iterable<string> {
    return this.#newest.keys()
  }

  chunksOf(name: string): string[] {
    return this.#newest.get(name)?.chunks ?? []
  }

  /** Makes a new snapshot, or returns which limit that would pass. */
  add(change: Change): Excess | undefined {
    const excess = this.#append(change, () => {
      const { chunkBytes, inlineBytes } = this.#newestUsage
      if (this.#held.size > 2 * MAX_NAMES || inlineBytes > MAX_INLINE_BYTES) return 'too-many'
      return chunkBytes > SNAPSHOT_ALLOWANCE * this.#maxBytes + MAX_CHUNK_BYTES ? 'too-large' : undefined
    })
    this.#trim()
    return excess
  }

  /** Goes back to an earlier snapshot, which fitted when it was made. */
  revert(change: Change): void {
    this.#append(change)
    this.#trim()
  }

  /** Forgets the oldest snapshots, until about so many bytes are no longer needed, or only the newest is left. */
  dropOldest(bytes: number): void {
    const entries = this.#entries
    const size = () => this.#usage.chunkBytes + this.#usage.inlineBytes
    const wanted = size() - bytes
    while (entries.length > 1 && size() > wanted) this.#dropFirst()
    const merged = this.#mergedPrelude()
    // The merged record is written before the others are deleted, so it must be worth its space.
    if (2 * merged.bytes < bytesOf(this.#prelude)) this.#prelude = [merged]
  }

  #append(proposed: Change, findExcess?: () => Excess | undefined): Excess | undefined {
    const offered = proposed.parts.map(part => ({ part, bytes: bytesOfPart(part), names: 0, isNew: true }))
    const replaced: { name: string; earlier?: HeldPart }[] = []
    const retired: HeldPart[] = []
    const bind = (name: string, held?: HeldPart) => {
      const earlier = this.#bind(name, held)
      replaced.push({ name, earlier })
      if (earlier?.names === 0 && !earlier.isNew) retired.push(earlier)
    }
    for (const name of proposed.removed) bind(name)
    for (const held of offered) for (const name of held.part.names) bind(name, held)
    for (const held of offered) held.isNew = false
    const added = offered.filter(held => held.names > 0)
    this.#newestUsage.add(added)
    this.#newestUsage.remove(retired)
    const excess = findExcess?.()
    if (excess) {
      this.#newestUsage.add(retired)
      this.#newestUsage.remove(added)
      for (const { name, earlier } of replaced.reverse()) this.#bind(name, earlier)
      return excess
    }
    const previous = this.#entries.at(-1)?.change
    const removed = proposed.removed.filter(name => this.#newest.has(name))
    // A record does not count what it repeats, so that must take no memory either.
    const head = previous?.head === proposed.head ? previous.head : proposed.head
    const skipped =
      previous && isDeepStrictEqual(previous.skipped, proposed.skipped) ? previous.skipped : proposed.skipped
    const change = { ...proposed, head, skipped, parts: added.map(held => held.part), removed }
    this.#usage.add(added)
    applyChange(this.#newest, change)
    this.#entries.push({ change, retired, record: recordOf(change, bytesOf(added), previous) })
    return undefined
  }

  /** Returns the part that had the name. */
  #bind(name: string, held: HeldPart | undefined): HeldPart | undefined {
    const earlier = this.#held.get(name)
    if (earlier) earlier.names--
    if (held) held.names++
    if (held) this.#held.set(name, held)
    else this.#held.delete(name)
    return earlier
  }

  #trim(): void {
    const entries = this.#entries
    const firstWanted = entries.at(-1)!.change.madeAfter - MAX_UNDO_CELLS
    const isOverBudget = () =>
      entries.length > MAX_CHANGES + 1 ||
      this.#usage.chunkBytes - this.#newestUsage.chunkBytes > this.#maxBytes ||
      bytesOf(entries.slice(1).map(entry => entry.record)) > MAX_INLINE_BYTES
    while (entries.length > 1 && (entries[1]!.change.madeAfter <= firstWanted || isOverBudget())) this.#dropFirst()
    const [first, ...rest] = this.#prelude
    if (rest.length < MAX_UNDO_CELLS && bytesOf(rest) <= first!.bytes) return
    this.#prelude = [this.#mergedPrelude()]
  }

  #dropFirst(): void {
    this.#entries.shift()
    const { change, record, retired } = this.#entries[0]!
    applyChange(this.#oldest, change)
    this.#usage.remove(retired.splice(0))
    this.#prelude.push(record)
  }

  #mergedPrelude(): LogRecord {
    const { summary, parts } = this.at(0)
    const bytes = parts.reduce((sum, part) => sum + bytesOfPart(part), 0)
    return recordOf({ ...summary, parts, removed: [] }, bytes)
  }
}

function bytesOf(items: { bytes: number }[]): number {
  return items.reduce((sum, { bytes }) => sum + bytes, 0)
}
