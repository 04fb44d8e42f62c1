/** The overlap that dsh allows its own sub-calls by default. */
const MAX_PARALLEL = 10

interface Waiter {
  exclusive: () => boolean
  start: (release: () => void) => void
  next?: Waiter
}

/** Starts calls in order. Parallel ones overlap, and an exclusive one runs alone. */
export class Lane {
  #first?: Waiter
  #last?: Waiter
  #running = 0
  #exclusive = false

  /** `exclusive` is asked when the call's turn comes, as the tools may have changed by then. */
  enter(exclusive: () => boolean): Promise<() => void> {
    return new Promise(start => {
      const waiter = { exclusive, start }
      if (this.#first) this.#last!.next = waiter
      else this.#first = waiter
      this.#last = waiter
      if (this.#first === waiter) this.#advance()
    })
  }

  #advance(): void {
    while (this.#first && !this.#exclusive && this.#running < MAX_PARALLEL) {
      const { exclusive, start, next } = this.#first
      const alone = exclusive()
      if (alone && this.#running > 0) return
      this.#first = next
      this.#running++
      this.#exclusive = alone
      start(() => {
        this.#running--
        this.#exclusive = false
        this.#advance()
      })
    }
  }
}
