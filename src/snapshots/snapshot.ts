// A snapshot, and the changes that lead from one to the next.
import { createHash } from 'node:crypto'
import type { Loss, Part } from '../protocol/frames.ts'

/** A variable that a snapshot lacks. With `asOf`, it has an earlier copy, from that cell. */
export type Skipped = Loss & { asOf?: number }

/** All that a snapshot has beside its parts. */
export interface Summary {
  /** The cell that it follows. */
  count: number
  /** The last cell that had begun when it was made. It is above `count` in a snapshot that an undo made. */
  madeAfter: number
  savedAt: number
  /** Empty in the snapshot before the first cell. */
  head: string
  skipped: Skipped[]
  /** Of format 1: its head describes all of its values, and one part stands for them. */
  legacy?: boolean
}

export interface Change extends Summary {
  parts: Part[]
  removed: string[]
}

/** The part of each name, oldest name first. */
export type Bindings = Map<string, Part>

export const BEFORE_FIRST_CELL: Change = {
  count: 0,
  madeAfter: 0,
  savedAt: 0,
  head: '',
  skipped: [],
  parts: [],
  removed: [],
}

export function isVariable(name: string): boolean {
  return !name.startsWith('#')
}

export function applyChange(bindings: Bindings, { parts, removed }: Change): void {
  for (const name of removed) bindings.delete(name)
  for (const part of parts) for (const name of part.names) bindings.set(name, part)
}

/** A view of `bindings`, which must not change while it is used. */
export class Snapshot {
  readonly summary: Summary
  readonly #bindings: Bindings

  constructor({ count, madeAfter, savedAt, head, skipped, legacy }: Summary, bindings: Bindings) {
    this.summary = { count, madeAfter, savedAt, head, skipped, legacy }
    this.#bindings = bindings
  }

  /** Whether it stands for a shell in which no cell has run. */
  get isBlank(): boolean {
    return this.summary.count === 0
  }

  get variables(): string[] {
    return [...this.#bindings.keys()].filter(isVariable)
  }

  get skippedVariables(): Skipped[] {
    return this.summary.skipped.filter(({ name }) => isVariable(name))
  }

  /** Each has only the names that still belong to it. */
  get parts(): Part[] {
    const copies = new Map<Part, Part>()
    this.#bindings.forEach((part, name) => {
      const copy = copies.get(part)
      if (copy) copy.names.push(name)
      else copies.set(part, { names: [name], data: part.data, chunks: part.chunks })
    })
    return [...copies.values()]
  }

  get chunks(): string[] {
    const chunked = new Set([...this.#bindings.values()].filter(part => part.chunks.length > 0))
    return [...new Set([...chunked].flatMap(part => part.chunks))]
  }

  /** By name. Two snapshots have the same stored copy of a value if these agree. */
  get fingerprints(): Map<string, string> {
    return new Map(
      this.parts.flatMap(({ names, data, chunks }) => {
        const fingerprint = createHash('sha256').update(data).update(chunks.join()).digest('hex')
        return names.map(name => [name, fingerprint] as const)
      }),
    )
  }

  /** The parts that hold these names, with only these names. */
  partsOf(wanted: ReadonlySet<string>): Part[] {
    return this.parts
      .map(part => ({ ...part, names: part.names.filter(name => wanted.has(name)) }))
      .filter(part => part.names.length > 0)
  }

  has(name: string): boolean {
    return this.#bindings.has(name)
  }

  /** Whether both have the same stored copy of that name. */
  agreesWith(other: Snapshot, name: string): boolean {
    const [mine, theirs] = [this.#bindings.get(name), other.#bindings.get(name)]
    if (!mine || !theirs || mine === theirs) return mine === theirs
    return mine.data === theirs.data && mine.chunks.join() === theirs.chunks.join()
  }

  /** The change that turns `other` into this one, except for the names in `leave`. */
  changeFrom(other: Snapshot, leave: Set<string>): Change {
    const differs = (name: string) => this.#bindings.get(name) !== other.#bindings.get(name)
    // A part comes back with all of its names, so that they still share their objects.
    const { parts: all } = this
    if (leave.size > 0) for (const part of all) part.names = part.names.filter(name => !leave.has(name))
    const parts = all.filter(part => part.names.some(differs))
    const removed = [...other.#bindings.keys()].filter(name => !this.has(name) && !leave.has(name))
    const skipped = [
      ...this.summary.skipped.filter(({ name }) => !leave.has(name)),
      ...other.summary.skipped.filter(({ name }) => leave.has(name)),
    ]
    return { ...this.summary, parts, removed, skipped }
  }
}
