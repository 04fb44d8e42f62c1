import { Mutex, Semaphore } from 'async-mutex'
import { giveWay } from '../../support/slices.ts'

/** The overlap that dsh allows its own sub-calls by default. */
const MAX_PARALLEL = 10

/** Starts calls in order. Parallel ones overlap, and an exclusive one runs alone. */
export class ToolCallScheduler {
  readonly #next = new Mutex()
  readonly #slots = new Semaphore(MAX_PARALLEL)

  /**
   * Resolves when the call may start, to the function that ends it. `isExclusive` is asked only when the call's turn
   * comes, because an earlier call may change the tools.
   */
  enter(isExclusive: () => boolean): Promise<() => void> {
    return this.#next.runExclusive(async () => {
      await this.#slots.waitForUnlock()
      // A tool that answers at once never leaves the event loop, and a cell can queue thousands of calls.
      await giveWay()
      const [, release] = await this.#slots.acquire(isExclusive() ? MAX_PARALLEL : 1)
      return release
    })
  }
}
