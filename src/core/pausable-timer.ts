import type { Clock, Timer } from '../support/clock.ts'

/** A timeout that does not count while anyone has paused it. */
export class PausableTimer {
  readonly #clock: Clock
  readonly #onExpiry: () => void
  #remainingMs: number
  #resumedAt = 0
  #pauses = 1
  #timer?: Timer

  /** It is paused until `start`. */
  constructor(clock: Clock, ms: number, onExpiry: () => void) {
    this.#clock = clock
    this.#remainingMs = ms
    this.#onExpiry = onExpiry
  }

  start(): void {
    this.#resume()
  }

  /** Returns the function that ends this pause. Calling that twice is harmless. */
  pause(): () => void {
    if (this.#pauses++ === 0) {
      this.#timer?.cancel()
      this.#remainingMs -= this.#clock.now() - this.#resumedAt
    }
    let ended = false
    return () => {
      if (!ended) this.#resume()
      ended = true
    }
  }

  stop(): void {
    this.pause()
  }

  #resume(): void {
    if (--this.#pauses > 0) return
    this.#resumedAt = this.#clock.now()
    this.#timer = this.#clock.after(Math.max(0, this.#remainingMs), this.#onExpiry)
  }
}
