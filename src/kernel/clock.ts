/** A timeout that does not count while anyone holds it paused. */
export class Clock {
  readonly #onExpiry: () => void
  #remainingMs: number
  #startedAt = 0
  #pauses = 1
  #timer?: NodeJS.Timeout

  constructor(ms: number, onExpiry: () => void) {
    this.#remainingMs = ms
    this.#onExpiry = onExpiry
    this.#resume()
  }

  /** Returns the function that ends this pause. Calling that twice is harmless. */
  pause(): () => void {
    if (this.#pauses++ === 0) {
      clearTimeout(this.#timer)
      this.#remainingMs -= performance.now() - this.#startedAt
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
    this.#startedAt = performance.now()
    this.#timer = setTimeout(this.#onExpiry, Math.max(0, this.#remainingMs))
  }
}
