import type { UserStop } from '../output/causes.ts'
import { onAbort } from '../support/waiting.ts'

/** A conversation's calls that have no result yet, wherever they wait: before a shell's queue, in it, or in a kernel. */
export class OpenCalls {
  readonly #open = new Map<AbortController, Promise<unknown>>()

  /** The signal that `work` gets fires with the caller's, or at `stop`. */
  async run<T>(signal: AbortSignal | undefined, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const abort = new AbortController()
    const stopListening = onAbort(signal, () => abort.abort())
    try {
      const running = work(abort.signal)
      this.#open.set(abort, running)
      return await running
    } finally {
      this.#open.delete(abort)
      stopListening()
    }
  }

  /** Interrupts them at once. Resolves to their number when all have ended. */
  async stop(cause: UserStop): Promise<number> {
    // The newest come first: a nested call must learn the cause before its caller's end cancels it.
    const open = [...this.#open].reverse()
    for (const [abort] of open) abort.abort(cause)
    await Promise.allSettled(open.map(([, running]) => running))
    return open.length
  }
}
