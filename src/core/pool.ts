import { cellRefusals } from '../output/refusals.ts'
import type { Clock } from '../support/clock.ts'
import { onAbort } from '../support/waiting.ts'

/** A container, or one that is about to start. */
export interface PoolMember {
  /** When its last cell ended. Absent while it is starting, running a cell or ending. */
  readonly idleSince: number | undefined
  readonly ending: boolean
  evict(): void
}

interface Waiter {
  member: PoolMember
  max: number
  admit(): void
}

/** Holds the number of containers to `maxContainers`. The idlest is evicted, and waiters are served in order. */
export class ContainerPool {
  readonly #clock: Clock
  readonly #members = new Set<PoolMember>()
  readonly #waiters = new Set<Waiter>()

  constructor(clock: Clock) {
    this.#clock = clock
  }

  hasRoom(max: number): boolean {
    return this.#waiters.size === 0 && this.#members.size < max
  }

  async enter(member: PoolMember, max: number, waitMs: number, signal: AbortSignal): Promise<void> {
    const { promise, resolve, reject } = Promise.withResolvers<void>()
    const waiter = { member, max, admit: resolve }
    const giveUp = (error: unknown) => {
      if (!this.#waiters.delete(waiter)) return
      reject(error)
      this.review()
    }
    this.#waiters.add(waiter)
    const timer = this.#clock.after(waitMs, () => giveUp(cellRefusals.allContainersBusy(max, waitMs)))
    const stopListening = onAbort(signal, () => giveUp(cellRefusals.couldNotStart({ kind: 'start-cancelled' })))
    this.review()
    try {
      await promise
    } finally {
      timer.cancel()
      stopListening()
    }
  }

  leave(member: PoolMember): void {
    this.#members.delete(member)
    this.review()
  }

  /** Admits the waiters that fit, and evicts idle members for the others. Call it when a member becomes idle. */
  review(): void {
    for (const waiter of this.#waiters) {
      if (this.#members.size >= waiter.max) break
      this.#waiters.delete(waiter)
      this.#members.add(waiter.member)
      waiter.admit()
    }
    const [first] = this.#waiters
    if (!first) return
    const staying = [...this.#members].filter(member => !member.ending)
    const idlest = staying.filter(member => member.idleSince !== undefined).sort((a, b) => a.idleSince! - b.idleSince!)
    for (const member of idlest.slice(0, Math.max(0, staying.length + this.#waiters.size - first.max))) member.evict()
  }
}
