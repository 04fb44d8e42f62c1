import { setImmediate as nextTurn } from 'node:timers/promises'

const SLICE_MS = 5

/** Most file calls of the sync are synchronous, since a trip to the thread pool costs more. This shares the event loop. */
export class Pace {
  readonly #closed: AbortSignal
  #sliceEnd = 0

  constructor(closed: AbortSignal) {
    this.#closed = closed
  }

  get isDue(): boolean {
    return performance.now() > this.#sliceEnd
  }

  /** Rejects once the sync is closed. */
  async giveWay(): Promise<void> {
    await nextTurn()
    this.#closed.throwIfAborted()
    this.#sliceEnd = performance.now() + SLICE_MS
  }

  async each<Item>(items: Iterable<Item>, visit: (item: Item) => Promise<void> | void): Promise<void> {
    for (const item of items) {
      if (this.isDue) await this.giveWay()
      const visiting = visit(item)
      if (visiting) await visiting
    }
  }
}
