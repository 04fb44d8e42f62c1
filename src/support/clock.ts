export interface Timer {
  cancel(): void
}

/** The core's only source of time, so that tests can replace it. */
export interface Clock {
  /** Milliseconds from an arbitrary start. It never goes back. */
  now(): number
  /** Milliseconds since 1970. */
  date(): number
  /** A `background` timer does not keep the process alive. */
  after(ms: number, callback: () => void, options?: { background?: boolean }): Timer
}

export const systemClock: Clock = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(ms, callback, options) {
    const timer = setTimeout(callback, ms)
    if (options?.background) timer.unref()
    return { cancel: () => clearTimeout(timer) }
  },
}
