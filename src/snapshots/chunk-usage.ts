import type { Part } from '../protocol/frames.ts'

/** A part, with the size of its JSON. */
export interface SizedPart {
  part: Part
  bytes: number
}

/** Counts what a changing set of parts takes, at a cost that follows the change. */
export class ChunkUsage {
  readonly #costOf: (hash: string) => number
  readonly #chunks = new Map<string, { users: number; cost: number }>()
  #chunkBytes = 0
  #inlineBytes = 0
  #hashes?: ReadonlySet<string>

  constructor(costOf: (hash: string) => number) {
    this.#costOf = costOf
  }

  get chunkBytes(): number {
    return this.#chunkBytes
  }

  /** Of the parts' names, data and lists of chunks. */
  get inlineBytes(): number {
    return this.#inlineBytes
  }

  /** The set does not change afterwards. */
  get hashes(): ReadonlySet<string> {
    return (this.#hashes ??= new Set(this.#chunks.keys()))
  }

  uses(hash: string): boolean {
    return this.#chunks.has(hash)
  }

  add(parts: SizedPart[]): void {
    for (const part of parts) this.#count(part, 1)
  }

  remove(parts: SizedPart[]): void {
    for (const part of parts) this.#count(part, -1)
  }

  #count({ part, bytes }: SizedPart, step: 1 | -1): void {
    this.#inlineBytes += step * bytes
    for (const hash of part.chunks) {
      const chunk = this.#chunks.get(hash) ?? { users: 0, cost: this.#costOf(hash) }
      const isFirstOrLast = chunk.users === (step === 1 ? 0 : 1)
      chunk.users += step
      if (!isFirstOrLast) continue
      if (step === 1) this.#chunks.set(hash, chunk)
      else this.#chunks.delete(hash)
      this.#chunkBytes += step * chunk.cost
      this.#hashes = undefined
    }
  }
}
